/// The look of a menu. The figures for iOS 26 are estimated.
struct MenuMetrics {
    static let table: VersionTable<Self> = VersionTable(
        upTo18: Self(),
        from26: Self(cornerRadius: 32, padding: 10, hasLeadingImages: true, separatesRows: false, groupGap: 20))

    var width: CGFloat = 250
    var rowHeight: CGFloat = 44
    var cornerRadius: CGFloat = 13
    /// Above the first row and below the last.
    var padding: CGFloat = 0
    var hasLeadingImages: Bool = false
    var separatesRows: Bool = true
    var groupGap: CGFloat = 8
}
