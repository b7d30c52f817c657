/// How many items each section of a list has.
struct ListCounts: Equatable {
    var sections: [Int] = []

    subscript(section: Int) -> Int { sections.indices.contains(section) ? sections[section] : 0 }

    func contains(_ path: IndexPath) -> Bool { path.count == 2 && (0..<self[path.section]).contains(path.item) }

    func paths(in section: Int) -> [IndexPath] { (0..<self[section]).map { IndexPath(item: $0, section: section) } }
}

extension ListCounts {
    /// Takes the answers of a data source. A negative count is treated as 0.
    init(sectionCount: Int, itemCount: (_ section: Int) -> Int) {
        sections = (0..<max(sectionCount, 0)).map { max(itemCount($0), 0) }
    }
}

/// Maps sections and items to their positions after an update. Nil means deleted.
struct ListMapping {
    var section: (Int) -> Int?
    var item: (IndexPath) -> IndexPath?
    /// The reloaded items and sections, by their positions before the update.
    var reloadedItems: Set<IndexPath> = []
    var reloadedSections: Set<Int> = []
    /// The items whose cells stay, and are passed through the data source again.
    var reconfiguredItems: Set<IndexPath> = []

    func isReloaded(_ path: IndexPath) -> Bool {
        reloadedItems.contains(path) || reloadedSections.contains(path.section)
    }
}
