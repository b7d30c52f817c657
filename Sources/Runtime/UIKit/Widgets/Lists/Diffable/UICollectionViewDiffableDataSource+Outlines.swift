/// What a collection view's cells ask of a data source that has section snapshots.
@MainActor
protocol CollectionOutline: AnyObject {
    func isExpanded(at path: IndexPath) -> Bool
    func indent(_ cell: UIView, at path: IndexPath)
    /// Expands or collapses an item. Returns whether it is part of an outline.
    @discardableResult func toggle(at path: IndexPath) -> Bool
}

extension UICollectionViewDiffableDataSource: CollectionOutline {
    public struct ReorderingHandlers {
        public var canReorderItem: ((ItemIdentifierType) -> Bool)?
        public var willReorder: ((NSDiffableDataSourceTransaction<SectionIdentifierType, ItemIdentifierType>) -> Void)?
        public var didReorder: ((NSDiffableDataSourceTransaction<SectionIdentifierType, ItemIdentifierType>) -> Void)?
    }

    public struct SectionSnapshotHandlers<Item: Hashable> {
        public var shouldExpandItem: ((Item) -> Bool)?
        public var willExpandItem: ((Item) -> Void)?
        public var shouldCollapseItem: ((Item) -> Bool)?
        public var willCollapseItem: ((Item) -> Void)?
        public var snapshotForExpandingParent:
            ((Item, NSDiffableDataSourceSectionSnapshot<Item>) -> NSDiffableDataSourceSectionSnapshot<Item>)?
    }

    /// An outline lasts while the section shows the items that it says.
    public func snapshot(for section: SectionIdentifierType) -> NSDiffableDataSourceSectionSnapshot<ItemIdentifierType>
    {
        let items =
            content.snapshot.indexOfSection(section) == nil ? [] : content.snapshot.itemIdentifiers(inSection: section)
        if let outline = outlines[section], outline.visibleItems == items { return outline }
        return Self.flat(items)
    }

    public func apply(
        _ snapshot: NSDiffableDataSourceSectionSnapshot<ItemIdentifierType>, to section: SectionIdentifierType,
        animatingDifferences: Bool = true, completion: (() -> Void)? = nil
    ) {
        var whole = content.snapshot
        if whole.indexOfSection(section) == nil { whole.appendSections([section]) }
        whole.deleteItems(whole.itemIdentifiers(inSection: section))
        whole.appendItems(snapshot.visibleItems, toSection: section)
        outlines[section] = snapshot
        content.apply(whole, reloading: false, animated: animatingDifferences, completion: completion)
        for (path, cell) in view?.tiler.views(ofKind: nil) ?? [] {
            indent(cell, at: path)
            (cell as? UICollectionViewCell)?.setNeedsUpdateConfiguration()
        }
    }

    public func apply(
        _ snapshot: NSDiffableDataSourceSectionSnapshot<ItemIdentifierType>, to section: SectionIdentifierType,
        animatingDifferences: Bool = true
    ) async {
        apply(snapshot, to: section, animatingDifferences: animatingDifferences, completion: nil)
    }

    func isExpanded(at path: IndexPath) -> Bool { place(of: path).map { $0.outline.isExpanded($0.item) } == true }

    func indent(_ cell: UIView, at path: IndexPath) {
        if let (_, outline, item) = place(of: path) {
            (cell as? UICollectionViewListCell)?.indentationLevel = outline.level(of: item)
        }
    }

    func toggle(at path: IndexPath) -> Bool {
        guard let (section, current, item) = place(of: path) else { return false }
        var outline = current
        let handlers = sectionSnapshotHandlers
        if outline.isExpanded(item) {
            guard handlers.shouldCollapseItem?(item) != false else { return true }
            handlers.willCollapseItem?(item)
            outline.collapse([item])
        } else {
            guard handlers.shouldExpandItem?(item) != false else { return true }
            handlers.willExpandItem?(item)
            if let children = handlers.snapshotForExpandingParent?(item, outline.snapshot(of: item)) {
                outline.replace(childrenOf: item, using: children)
            }
            outline.expand([item])
        }
        apply(outline, to: section, animatingDifferences: true, completion: nil)
        return true
    }

    func reorder(from start: IndexPath, to end: IndexPath) {
        guard let item = content.item(at: start), let from = content.section(at: start.section),
            let to = content.section(at: end.section)
        else { return }
        let initial = content.snapshot
        var final = initial
        final.deleteItems([item])
        let next = final.itemIdentifiers(inSection: to).dropFirst(end.item).first
        if let next { final.insertItems([item], beforeItem: next) } else { final.appendItems([item], toSection: to) }
        let parts = (from == to ? [from] : [from, to]).map { section in
            var outline = snapshot(for: section)
            let moved = snapshot(for: from).snapshot(of: item, includingParent: true)
            outline.delete([item])
            if section == to, let next, outline.contains(next) {
                outline.insert(moved, before: next)
            } else if section == to {
                if let last = outline.rootItems.last { outline.insert(moved, after: last) } else { outline = moved }
            }
            return NSDiffableDataSourceSectionTransaction(
                sectionIdentifier: section, initialSnapshot: snapshot(for: section), finalSnapshot: outline)
        }
        let transaction = NSDiffableDataSourceTransaction(
            initialSnapshot: initial, finalSnapshot: final, sectionTransactions: parts)
        reorderingHandlers.willReorder?(transaction)
        for part in parts {
            apply(part.finalSnapshot, to: part.sectionIdentifier, animatingDifferences: true, completion: nil)
        }
        reorderingHandlers.didReorder?(transaction)
    }

    private static func flat(_ items: [ItemIdentifierType]) -> NSDiffableDataSourceSectionSnapshot<ItemIdentifierType> {
        var snapshot = NSDiffableDataSourceSectionSnapshot<ItemIdentifierType>()
        snapshot.append(items)
        return snapshot
    }

    private func place(of path: IndexPath) -> (
        section: SectionIdentifierType, outline: NSDiffableDataSourceSectionSnapshot<ItemIdentifierType>,
        item: ItemIdentifierType
    )? {
        guard !outlines.isEmpty, let section = content.section(at: path.section), let outline = outlines[section],
            let item = content.item(at: path), outline.contains(item)
        else { return nil }
        return (section, outline, item)
    }
}
