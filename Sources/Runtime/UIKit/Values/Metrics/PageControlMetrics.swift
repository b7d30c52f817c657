/// The metrics of `UIPageControl`.
struct PageControlMetrics {
    var height: CGFloat
    /// Added to the width of the dots.
    var padding: CGFloat

    static let table: VersionTable<Self> = VersionTable(
        upTo18: Self(height: 26, padding: 79),
        from26: Self(height: 26, padding: 79)
    )
    .before(14) {
        $0.height = 37
        $0.padding = 0
    }
}
