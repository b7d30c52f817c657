/// Remembers the items that a prefetching data source has been told about, so that each is reported once.
struct Prefetcher {
    private var requested: Set<IndexPath> = []

    /// - Parameter upcoming: The items that are near the visible ones, and have no cell yet.
    /// - Parameter isVisible: A request for an item that has appeared was used, and is not cancelled.
    mutating func update(upcoming: Set<IndexPath>, isVisible: (IndexPath) -> Bool) -> (
        new: [IndexPath], cancelled: [IndexPath]
    ) {
        let old = exchange(&requested, with: upcoming)
        return (upcoming.subtracting(old).sorted(), old.subtracting(upcoming).filter { !isVisible($0) }.sorted())
    }
}
