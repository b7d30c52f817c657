/// The heights of the parts of a navigation bar, from the top. A missing part has a height of 0.
@MainActor
struct NavigationBarHeights {
    let prompt: CGFloat
    let row: CGFloat
    /// Before any of it has been scrolled away.
    let largeTitle: CGFloat
    let search: CGFloat
    /// How much of the search bar scrolls away, which it does before the large title.
    let hidingSearch: CGFloat

    var total: CGFloat { prompt + row + largeTitle + search }
    var collapsible: CGFloat { largeTitle + hidingSearch }

    init(of bar: UINavigationBar) {
        let isShort = bar.traitCollection.verticalSizeClass == .compact
        let isInSheet = bar.manager?.nearestIncoming?.controller is UISheetPresentationController && !isShort
        // An item with `.automatic` inherits the mode of the previous item.
        let mode = bar.stack.last { $0.largeTitleDisplayMode != .automatic }?.largeTitleDisplayMode
        let searcher = bar.topItem?.searchBarPlacement == .stacked ? bar.topItem?.searchController : nil
        let isTakenOver = searcher.map { $0.isActive && $0.hidesNavigationBarDuringPresentation } == true
        prompt = bar.topItem?.prompt == nil || isTakenOver ? 0 : isShort ? 22 : 30
        row =
            isTakenOver ? 0 : (isInSheet ? bar.metrics.heightInSheet : nil) ?? UIScreen.main.metrics.navigationBarHeight
        largeTitle = bar.prefersLargeTitles && mode != .never && !isShort && !isTakenOver ? 52 : 0
        search = searcher.map { 52 + $0.searchBar.scopeHeight } ?? 0
        hidingSearch = bar.topItem?.hidesSearchBarWhenScrolling == true && searcher?.isActive == false ? search : 0
    }
}
