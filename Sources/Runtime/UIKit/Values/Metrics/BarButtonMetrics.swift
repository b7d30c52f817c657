/// The metrics of a bar button item.
struct BarButtonMetrics {
    var hasCapsule: Bool
    /// Added to the width of a button with a title.
    var titlePadding: CGFloat
    /// Added to the width of a button with only an image.
    var imagePadding: CGFloat
    var minimumWidth: CGFloat
    /// The colour of an item without its own `tintColor`. Nil means the bar's tint colour.
    var color: UIColor?

    static let table: VersionTable<Self> = VersionTable(
        upTo18: Self(hasCapsule: false, titlePadding: 0, imagePadding: 0, minimumWidth: 0, color: nil),
        from26: Self(hasCapsule: true, titlePadding: 32, imagePadding: 16, minimumWidth: 44, color: .label))
}
