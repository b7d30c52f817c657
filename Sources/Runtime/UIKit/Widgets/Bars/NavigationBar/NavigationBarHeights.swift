/// The heights of the parts of a navigation bar, from the top. A missing part has a height of 0.
@MainActor
struct NavigationBarHeights {
    let prompt: CGFloat
    let row: CGFloat
    /// Before any of it has been scrolled away.
    let largeTitle: CGFloat
    let search: CGFloat

    var total: CGFloat { prompt + row + largeTitle + search }

    init(of bar: UINavigationBar) {
        let isShort = bar.traitCollection.verticalSizeClass == .compact
        let isInSheet = bar.manager?.nearestIncoming?.controller is UISheetPresentationController && !isShort
        // An item with `.automatic` inherits the mode of the previous item.
        let mode = bar.stack.last { $0.largeTitleDisplayMode != .automatic }?.largeTitleDisplayMode
        prompt = bar.topItem?.prompt == nil ? 0 : isShort ? 22 : 30
        row = (isInSheet ? bar.metrics.heightInSheet : nil) ?? UIScreen.main.metrics.navigationBarHeight
        largeTitle = bar.prefersLargeTitles && mode != .never && !isShort ? 52 : 0
        search = bar.topItem?.searchController.map { 52 + $0.searchBar.scopeHeight } ?? 0
    }
}
