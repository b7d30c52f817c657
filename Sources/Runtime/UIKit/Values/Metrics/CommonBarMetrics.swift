/// The metrics that navigation bars, toolbars and tab bars share.
package struct CommonBarMetrics: Sendable {
    /// Heights that were the same on every device that was measured.
    struct Heights {
        var navigationBar: CGFloat
        var toolbar: CGFloat
        var minimumTabBar: CGFloat
    }

    var itemSpacing: CGFloat
    /// If false, the items float, and only a colour or an image that the app set is drawn behind them.
    package var drawsSystemBackground: Bool
    /// Whether a bottom bar's background fills the bottom safe area.
    var extendsUnderHomeIndicator: Bool
    /// Whether a bar without a `scrollEdgeAppearance` is transparent while no content is under it.
    var isClearAtScrollEdge: Bool
    /// Nil where the heights come from the device table.
    var fixedHeights: Heights?

    package static let table: VersionTable<Self> = VersionTable(
        upTo18: Self(
            itemSpacing: 16, drawsSystemBackground: true, extendsUnderHomeIndicator: true, isClearAtScrollEdge: true,
            fixedHeights: nil),
        from26: Self(
            itemSpacing: 8, drawsSystemBackground: false, extendsUnderHomeIndicator: false, isClearAtScrollEdge: true,
            fixedHeights: Heights(navigationBar: 54, toolbar: 52, minimumTabBar: 83))
    )
    .before(15) { $0.isClearAtScrollEdge = false }
}
