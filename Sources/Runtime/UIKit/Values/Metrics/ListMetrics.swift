/// The metrics of a table view, and of a collection view's list layout.
struct ListMetrics {
    /// The height of a row with one line of text.
    var rowHeight: CGFloat
    var cellVerticalMargin: CGFloat
    /// Of a section in the inset grouped style.
    var groupCornerRadius: CGFloat
    /// Whether that radius is at most half of the cell's height.
    var limitsCornerRadius: Bool
    /// Nil means one pixel.
    var separatorThickness: CGFloat?
    /// Whether a separator stops at the trailing margin.
    var insetsSeparatorEnd: Bool
    var uppercasesHeaders: Bool

    static let table: VersionTable<Self> = VersionTable(
        upTo18: Self(
            rowHeight: 44, cellVerticalMargin: 11, groupCornerRadius: 10, limitsCornerRadius: false,
            separatorThickness: nil, insetsSeparatorEnd: false, uppercasesHeaders: true),
        from26: Self(
            rowHeight: 51, cellVerticalMargin: 15, groupCornerRadius: 26, limitsCornerRadius: true,
            separatorThickness: 1, insetsSeparatorEnd: true, uppercasesHeaders: false)
    )
    .before(11) { $0.cellVerticalMargin = 8 }
}
