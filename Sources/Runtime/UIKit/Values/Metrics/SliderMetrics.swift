/// The metrics of `UISlider`.
struct SliderMetrics {
    var height: CGFloat
    var trackHeight: CGFloat
    var thumbSize: CGSize
    var alignmentRectInsets: UIEdgeInsets

    static let table: VersionTable<Self> = VersionTable(
        upTo18: Self(
            height: 33, trackHeight: 4, thumbSize: CGSize(width: 27, height: 27),
            alignmentRectInsets: UIEdgeInsets(top: 0, left: 2, bottom: 1, right: 2)),
        from26: Self(height: 34, trackHeight: 6, thumbSize: CGSize(width: 37, height: 24), alignmentRectInsets: .zero)
    )
    .before(18) { $0.height = 30 }
}
