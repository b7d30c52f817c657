/// One cell, supplementary view or decoration of a collection.
struct CollectionElement: Hashable {
    let category: UICollectionView.ElementCategory
    let kind: String?
    var path: IndexPath

    static func cell(at path: IndexPath) -> Self { Self(category: .cell, kind: nil, path: path) }

    static func supplement(_ kind: String, at path: IndexPath) -> Self {
        Self(category: .supplementaryView, kind: kind, path: path)
    }

    /// The element after an update, or nil if it needs a new view.
    func moved(by mapping: ListMapping) -> Self? {
        guard let section = path.first, !mapping.reloadedSections.contains(section) else { return nil }
        let new =
            category == .cell
            ? (mapping.isReloaded(path) ? nil : mapping.item(path))
            : mapping.section(section).map { IndexPath(index: $0).appending(path.dropFirst()) }
        return new.map { Self(category: category, kind: kind, path: $0) }
    }
}
