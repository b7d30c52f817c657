import OnionWebEngine

/// The pages that a web view has visited.
@preconcurrency @MainActor
open class WKBackForwardList: NSObject {
    /// The oldest first.
    open private(set) var backList: [WKBackForwardListItem] = []
    open private(set) var currentItem: WKBackForwardListItem?
    /// The nearest first.
    open private(set) var forwardList: [WKBackForwardListItem] = []

    open var backItem: WKBackForwardListItem? { backList.last }
    open var forwardItem: WKBackForwardListItem? { forwardList.first }

    private var items: [WKBackForwardListItem] { backList + [currentItem].compactMap { $0 } + forwardList }

    open func item(at index: Int) -> WKBackForwardListItem? { items.first { distance(to: $0) == index } }

    final func distance(to item: WKBackForwardListItem) -> Int? {
        items.firstIndex { $0 === item }.map { $0 - backList.count }
    }

    /// An item stays the same object for as long as it is in the list.
    final func follow(_ state: PageState) {
        let old: [WKBackForwardListItem] = items
        func item(for entry: PageState.Entry) -> WKBackForwardListItem {
            let item: WKBackForwardListItem = old.first { $0.entry.id == entry.id } ?? WKBackForwardListItem(entry)
            item.entry = entry
            return item
        }
        (backList, currentItem, forwardList) = (state.back.map(item), state.current.map(item), state.forward.map(item))
    }
}

@preconcurrency @MainActor
open class WKBackForwardListItem: NSObject {
    open var url: URL { URL(address: entry.address) }
    open var initialURL: URL { URL(address: entry.initialAddress) }
    open var title: String? { entry.title }

    fileprivate var entry: PageState.Entry

    fileprivate init(_ entry: PageState.Entry) {
        self.entry = entry
        super.init()
    }
}
