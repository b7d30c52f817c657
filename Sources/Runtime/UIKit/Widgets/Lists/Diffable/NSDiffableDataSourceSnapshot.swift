/// The sections and items of a list at one moment, each named by an identifier that is unique.
public struct NSDiffableDataSourceSnapshot<SectionIdentifierType: Hashable, ItemIdentifierType: Hashable> {
    public private(set) var sectionIdentifiers: [SectionIdentifierType] = []
    public internal(set) var reloadedSectionIdentifiers: [SectionIdentifierType] = []
    public internal(set) var reloadedItemIdentifiers: [ItemIdentifierType] = []
    public internal(set) var reconfiguredItemIdentifiers: [ItemIdentifierType] = []

    private var items: [SectionIdentifierType: [ItemIdentifierType]] = [:]
    private var homes: [ItemIdentifierType: SectionIdentifierType] = [:]

    public init() {}

    public var numberOfSections: Int { sectionIdentifiers.count }
    public var numberOfItems: Int { homes.count }
    public var itemIdentifiers: [ItemIdentifierType] { sectionIdentifiers.flatMap(itemIdentifiers) }

    public func numberOfItems(inSection identifier: SectionIdentifierType) -> Int {
        itemIdentifiers(inSection: identifier).count
    }

    public func itemIdentifiers(inSection identifier: SectionIdentifierType) -> [ItemIdentifierType] {
        guard let items = items[identifier] else { Self.fail("Section identifier \(identifier) was not found.") }
        return items
    }

    public func sectionIdentifier(containingItem identifier: ItemIdentifierType) -> SectionIdentifierType? {
        homes[identifier]
    }

    public func indexOfItem(_ identifier: ItemIdentifierType) -> Int? { itemIdentifiers.firstIndex(of: identifier) }

    public func indexOfSection(_ identifier: SectionIdentifierType) -> Int? {
        sectionIdentifiers.firstIndex(of: identifier)
    }

    // MARK: Items

    public mutating func appendItems(
        _ identifiers: [ItemIdentifierType], toSection sectionIdentifier: SectionIdentifierType? = nil
    ) {
        guard let section = sectionIdentifier ?? sectionIdentifiers.last else {
            Self.fail("There are currently no sections in the data source. Please add a section first.")
        }
        deleteItems(identifiers)
        insert(identifiers, in: section, at: numberOfItems(inSection: section))
    }

    public mutating func insertItems(
        _ identifiers: [ItemIdentifierType], beforeItem beforeIdentifier: ItemIdentifierType
    ) {
        insert(identifiers, beside: beforeIdentifier, offset: 0)
    }

    public mutating func insertItems(_ identifiers: [ItemIdentifierType], afterItem afterIdentifier: ItemIdentifierType)
    {
        insert(identifiers, beside: afterIdentifier, offset: 1)
    }

    public mutating func moveItem(_ identifier: ItemIdentifierType, beforeItem toIdentifier: ItemIdentifierType) {
        insert(known([identifier]), beside: toIdentifier, offset: 0)
    }

    public mutating func moveItem(_ identifier: ItemIdentifierType, afterItem toIdentifier: ItemIdentifierType) {
        insert(known([identifier]), beside: toIdentifier, offset: 1)
    }

    public mutating func deleteItems(_ identifiers: [ItemIdentifierType]) {
        let doomed = Set(identifiers)
        for section in Set(doomed.compactMap { homes.removeValue(forKey: $0) }) {
            items[section]?.removeAll(where: doomed.contains)
        }
    }

    public mutating func deleteAllItems() { self = Self() }
    public mutating func reloadItems(_ identifiers: [ItemIdentifierType]) {
        reloadedItemIdentifiers += known(identifiers)
    }

    public mutating func reconfigureItems(_ identifiers: [ItemIdentifierType]) {
        reconfiguredItemIdentifiers += known(identifiers)
    }

    // MARK: Sections

    public mutating func appendSections(_ identifiers: [SectionIdentifierType]) {
        add(identifiers, at: numberOfSections)
    }

    public mutating func insertSections(
        _ identifiers: [SectionIdentifierType], beforeSection toIdentifier: SectionIdentifierType
    ) { add(identifiers, at: index(of: toIdentifier)) }

    public mutating func insertSections(
        _ identifiers: [SectionIdentifierType], afterSection toIdentifier: SectionIdentifierType
    ) { add(identifiers, at: index(of: toIdentifier) + 1) }

    public mutating func moveSection(
        _ identifier: SectionIdentifierType, beforeSection toIdentifier: SectionIdentifierType
    ) {
        sectionIdentifiers.remove(at: index(of: identifier))
        sectionIdentifiers.insert(identifier, at: index(of: toIdentifier))
    }

    public mutating func moveSection(
        _ identifier: SectionIdentifierType, afterSection toIdentifier: SectionIdentifierType
    ) {
        sectionIdentifiers.remove(at: index(of: identifier))
        sectionIdentifiers.insert(identifier, at: index(of: toIdentifier) + 1)
    }

    public mutating func deleteSections(_ identifiers: [SectionIdentifierType]) {
        for section in identifiers { deleteItems(items.removeValue(forKey: section) ?? []) }
        sectionIdentifiers.removeAll(where: Set(identifiers).contains)
    }

    public mutating func reloadSections(_ identifiers: [SectionIdentifierType]) {
        reloadedSectionIdentifiers += identifiers.map { sectionIdentifiers[index(of: $0)] }
    }

    private func index(of section: SectionIdentifierType) -> Int {
        guard let index = indexOfSection(section) else { Self.fail("Section identifier \(section) was not found.") }
        return index
    }

    private func known(_ identifiers: [ItemIdentifierType]) -> [ItemIdentifierType] {
        for item in identifiers where homes[item] == nil {
            Self.fail("Attempted to use an item identifier that does not exist in the snapshot: \(item)")
        }
        return identifiers
    }

    private mutating func add(_ sections: [SectionIdentifierType], at index: Int) {
        for section in sections where items.updateValue([], forKey: section) != nil {
            Self.fail("Fatal: supplied section identifiers are not unique. Duplicate identifier: \(section)")
        }
        sectionIdentifiers.insert(contentsOf: sections, at: index)
    }

    private mutating func insert(_ new: [ItemIdentifierType], beside other: ItemIdentifierType, offset: Int) {
        deleteItems(new)
        guard let section = homes[other], let index = items[section]?.firstIndex(of: other) else {
            Self.fail("Attempted to use an item identifier that does not exist in the snapshot: \(other)")
        }
        insert(new, in: section, at: index + offset)
    }

    private mutating func insert(_ new: [ItemIdentifierType], in section: SectionIdentifierType, at index: Int) {
        for item in new where homes.updateValue(section, forKey: item) != nil {
            Self.fail("Fatal: supplied item identifiers are not unique. Duplicate identifier: \(item)")
        }
        items[section]?.insert(contentsOf: new, at: index)
    }

    private static func fail(_ reason: String) -> Never { RuntimeLog.raise(ListUpdates.inconsistency, reason: reason) }
}

extension NSDiffableDataSourceSnapshot: Sendable where SectionIdentifierType: Sendable, ItemIdentifierType: Sendable {}
