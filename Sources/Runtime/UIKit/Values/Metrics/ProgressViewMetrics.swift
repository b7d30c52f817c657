/// The metrics of `UIProgressView`.
struct ProgressViewMetrics {
    var height: CGFloat
    var barStyleHeight: CGFloat

    static let table: VersionTable<Self> = VersionTable(
        upTo18: Self(height: 4, barStyleHeight: 2.5),
        from26: Self(height: 4, barStyleHeight: 2.5)
    )
    .before(13) { $0.height = 2 }
}
