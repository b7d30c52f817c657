/// The items of one section as an outline, in which an item's children show while it is expanded.
public struct NSDiffableDataSourceSectionSnapshot<ItemIdentifierType: Hashable> {
    /// The root items are the children of nil.
    private var children: [ItemIdentifierType?: [ItemIdentifierType]] = [:]
    private var parents: [ItemIdentifierType: ItemIdentifierType?] = [:]
    private var expanded: Set<ItemIdentifierType> = []

    public init() {}
    public init(_ snapshot: Self) { self = snapshot }

    public var rootItems: [ItemIdentifierType] { children[nil] ?? [] }
    public var items: [ItemIdentifierType] { descendants(of: nil) { _ in true } }
    public var visibleItems: [ItemIdentifierType] { descendants(of: nil, entering: expanded.contains) }

    public func contains(_ item: ItemIdentifierType) -> Bool { parents[item] != nil }
    public func parent(of child: ItemIdentifierType) -> ItemIdentifierType? { parents[known(child)] ?? nil }
    public func index(of item: ItemIdentifierType) -> Int? { items.firstIndex(of: item) }
    public func level(of item: ItemIdentifierType) -> Int { parent(of: item).map { level(of: $0) + 1 } ?? 0 }
    public func isExpanded(_ item: ItemIdentifierType) -> Bool { expanded.contains(known(item)) }
    public func isVisible(_ item: ItemIdentifierType) -> Bool {
        parent(of: item).map { isExpanded($0) && isVisible($0) } ?? true
    }

    public func snapshot(of parent: ItemIdentifierType, includingParent: Bool = false) -> Self {
        var part = Self()
        part.graft(self, from: includingParent ? [known(parent)] : children[known(parent)] ?? [], under: nil, at: 0)
        return part
    }

    public mutating func append(_ items: [ItemIdentifierType], to parent: ItemIdentifierType? = nil) {
        add(items, under: parent.map(known), at: children[parent]?.count ?? 0)
    }

    public mutating func insert(_ items: [ItemIdentifierType], before item: ItemIdentifierType) {
        add(items, under: parent(of: item), at: position(of: item))
    }
    public mutating func insert(_ items: [ItemIdentifierType], after item: ItemIdentifierType) {
        add(items, under: parent(of: item), at: position(of: item) + 1)
    }
    public mutating func insert(_ snapshot: Self, before item: ItemIdentifierType) {
        graft(snapshot, from: snapshot.rootItems, under: parent(of: item), at: position(of: item))
    }
    public mutating func insert(_ snapshot: Self, after item: ItemIdentifierType) {
        graft(snapshot, from: snapshot.rootItems, under: parent(of: item), at: position(of: item) + 1)
    }

    public mutating func replace(childrenOf parent: ItemIdentifierType, using snapshot: Self) {
        delete(children[known(parent)] ?? [])
        graft(snapshot, from: snapshot.rootItems, under: parent, at: 0)
    }

    /// Their children go with them.
    public mutating func delete(_ items: [ItemIdentifierType]) {
        for item in items {
            guard let parent = parents.removeValue(forKey: item) else { continue }
            children[parent]?.removeAll { $0 == item }
            expanded.remove(item)
            delete(children.removeValue(forKey: item) ?? [])
        }
    }

    public mutating func deleteAll() { self = Self() }
    public mutating func expand(_ items: [ItemIdentifierType]) { expanded.formUnion(items.map(known)) }
    public mutating func collapse(_ items: [ItemIdentifierType]) { expanded.subtract(items.map(known)) }

    private func descendants(of parent: ItemIdentifierType?, entering enters: (ItemIdentifierType) -> Bool)
        -> [ItemIdentifierType]
    {
        (children[parent] ?? []).flatMap { [$0] + (enters($0) ? descendants(of: $0, entering: enters) : []) }
    }

    private func position(of item: ItemIdentifierType) -> Int { children[parent(of: item)]?.firstIndex(of: item) ?? 0 }

    private func known(_ item: ItemIdentifierType) -> ItemIdentifierType {
        guard contains(item) else {
            RuntimeLog.raise(
                ListUpdates.inconsistency, reason: "Item identifier does not exist in section snapshot: \(item)")
        }
        return item
    }

    private mutating func add(_ items: [ItemIdentifierType], under parent: ItemIdentifierType?, at index: Int) {
        for item in items where parents.updateValue(parent, forKey: item) != nil {
            RuntimeLog.raise(
                ListUpdates.inconsistency,
                reason: "Identifiers in a section snapshot must be unique. Duplicate item identifier: \(item)")
        }
        children[parent, default: []].insert(contentsOf: items, at: index)
    }

    private mutating func graft(
        _ other: Self, from items: [ItemIdentifierType], under parent: ItemIdentifierType?, at index: Int
    ) {
        add(items, under: parent, at: index)
        expanded.formUnion(items.filter(other.expanded.contains))
        for item in items { graft(other, from: other.children[item] ?? [], under: item, at: 0) }
    }
}

extension NSDiffableDataSourceSectionSnapshot: Sendable where ItemIdentifierType: Sendable {}
