/// The snapshot that a diffable data source shows, indexed both ways.
///
/// Tables and collections share it. Their two classes only forward, since `open` members must stand in each.
@MainActor
final class DiffableContent<Section: Hashable, Item: Hashable> {
    private(set) var snapshot: NSDiffableDataSourceSnapshot<Section, Item> = NSDiffableDataSourceSnapshot()
    private(set) var paths: [Item: IndexPath] = [:]
    private var rows: [[Item]] = []
    private weak var list: ListData?

    init(showingIn list: ListData) { self.list = list }

    func count(in section: Int) -> Int { rows.indices.contains(section) ? rows[section].count : 0 }

    func section(at index: Int) -> Section? { rows.indices.contains(index) ? snapshot.sectionIdentifiers[index] : nil }

    func item(at path: IndexPath) -> Item? {
        (0..<count(in: path.section)).contains(path.item) ? rows[path.section][path.item] : nil
    }

    /// The cell that a provider makes for an item.
    func cell<Cell>(at path: IndexPath, from provider: (Item) -> Cell?) -> Cell {
        guard let cell = item(at: path).flatMap(provider) else {
            RuntimeLog.raise(
                ListUpdates.inconsistency, reason: "The diffable data source's cell provider returned nil for \(path).")
        }
        return cell
    }

    /// Shows a new snapshot in the list, which keeps the views of the items that stay unless it is `reloading`.
    func apply(_ new: NSDiffableDataSourceSnapshot<Section, Item>, reloading: Bool, completion: (() -> Void)?) {
        let (old, oldRows, oldPaths) = (snapshot, rows, paths)
        snapshot = new
        snapshot.reloadedSectionIdentifiers = []
        snapshot.reloadedItemIdentifiers = []
        snapshot.reconfiguredItemIdentifiers = []
        (rows, paths) = (new.sectionIdentifiers.map(new.itemIdentifiers), [:])
        for (section, items) in rows.enumerated() {
            for (index, item) in items.enumerated() { paths[item] = IndexPath(item: index, section: section) }
        }
        let mapping = ListMapping(
            section: { oldRows.indices.contains($0) ? new.indexOfSection(old.sectionIdentifiers[$0]) : nil },
            item: { [paths] path in
                guard oldRows.indices.contains(path.section), oldRows[path.section].indices.contains(path.item) else {
                    return nil
                }
                return paths[oldRows[path.section][path.item]]
            },
            reloadedItems: Set(new.reloadedItemIdentifiers.compactMap { oldPaths[$0] }),
            reloadedSections: Set(new.reloadedSectionIdentifiers.compactMap(old.indexOfSection)),
            reconfiguredItems: Set(new.reconfiguredItemIdentifiers.compactMap { oldPaths[$0] }))
        list?.apply(reloading ? nil : mapping)
        if let completion { UpdateCycle.afterCommit { completion() } }
    }
}
