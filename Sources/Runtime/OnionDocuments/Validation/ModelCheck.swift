/// Refuses a Core Data model that is beyond the limits, or whose entities do not form a hierarchy.
enum ModelCheck {
    private static let entityLimit: Int = 1000
    /// Attributes and relationships, in all entities together.
    private static let propertyLimit: Int = 10_000
    /// An entity and its ancestors.
    private static let inheritanceLimit: Int = 100

    static func check(_ root: Element) throws(UnlocatedError) {
        guard root.name == "model" else {
            throw UnlocatedError(.notADocument, line: root.line, "this is not a Core Data model")
        }
        let entities = root.children.filter { $0.name == "entity" }
        let properties = entities.flatMap(\.children).filter { ["attribute", "relationship"].contains($0.name) }
        try limit(entities, to: entityLimit, called: "entities")
        try limit(properties, to: propertyLimit, called: "attributes and relationships")
        var byName: [String: Element] = [:]
        for entity in entities {
            guard let name = entity["name"], !name.isEmpty else {
                throw UnlocatedError(.badValue, line: entity.line, "the entity has no name")
            }
            if let twin = byName.updateValue(entity, forKey: name) {
                throw UnlocatedError(
                    .duplicateID, line: entity.line, "there is already an entity \(name), on line \(twin.line)")
            }
        }
        for entity in entities { try checkAncestors(of: entity, among: byName) }
    }

    private static func limit(_ elements: [Element], to limit: Int, called noun: String) throws(UnlocatedError) {
        guard let extra = elements.dropFirst(limit).first else { return }
        throw UnlocatedError(.limit, line: extra.line, "the model has more \(noun) than the limit of \(limit)")
    }

    private static func checkAncestors(of entity: Element, among entities: [String: Element]) throws(UnlocatedError) {
        var names: Set<String?> = []
        for ancestor in sequence(first: entity, next: { $0["parentEntity"].flatMap { entities[$0] } }) {
            guard names.insert(ancestor["name"]).inserted else {
                throw UnlocatedError(
                    .cycle, line: ancestor.line, "the entity \(ancestor["name"] ?? "") inherits from itself")
            }
            guard names.count <= inheritanceLimit else {
                throw UnlocatedError(
                    .limit, line: entity.line,
                    "the entities inherit through more levels than the limit of \(inheritanceLimit)")
            }
        }
    }
}
