/// The metrics of `readableContentGuide`.
struct ReadableWidthMetrics {
    /// Multiplies the maximum widths of iOS 18. At the default Dynamic Type size, 672 became 920.
    var scale: CGFloat

    static let table: VersionTable<Self> = VersionTable(
        upTo18: Self(scale: 1),
        from26: Self(scale: 920.0 / 672))
}
