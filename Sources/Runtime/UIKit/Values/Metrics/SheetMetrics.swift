/// The metrics of a sheet presentation.
struct SheetMetrics {
    /// Between the top safe area and a sheet at its large detent.
    var topGap: CGFloat
    /// The minimum distance of that sheet from the top of the screen.
    var minimumTop: CGFloat
    var cornerRadius: CGFloat
    var roundsBottomCorners: Bool
    /// The distance from the edges of the screen at a smaller detent.
    var floatingInset: CGFloat
    var shrinksPresentingView: Bool

    static let table: VersionTable<Self> = VersionTable(
        upTo18: Self(
            topGap: 10, minimumTop: 40, cornerRadius: 10, roundsBottomCorners: false, floatingInset: 0,
            shrinksPresentingView: true),
        from26: Self(
            topGap: 0, minimumTop: 30, cornerRadius: 38, roundsBottomCorners: true, floatingInset: 8,
            shrinksPresentingView: false))
}
