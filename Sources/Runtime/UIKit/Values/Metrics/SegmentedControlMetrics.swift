/// The metrics of `UISegmentedControl`.
struct SegmentedControlMetrics {
    var height: CGFloat
    /// Added to the width of a segment's title or image.
    var segmentPadding: CGFloat
    /// Infinity makes a capsule.
    var maximumCornerRadius: CGFloat
    var hasDividers: Bool

    static let table: VersionTable<Self> = VersionTable(
        upTo18: Self(height: 31, segmentPadding: 18.5, maximumCornerRadius: 9, hasDividers: true),
        from26: Self(height: 31, segmentPadding: 18.5, maximumCornerRadius: .infinity, hasDividers: false)
    )
    .before(13) {
        $0.height = 28
        $0.segmentPadding = 13.5
    }
}
