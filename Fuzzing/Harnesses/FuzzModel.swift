import Foundation
import OnionFoundation

/// The input is a Core Data model and its `.xccurrentversion`, with a form feed between them.
func fuzz(_ input: Data) {
    input.save(asParts: ["A.xcdatamodeld/A.xcdatamodel/contents", "A.xcdatamodeld/.xccurrentversion"])
    input.expectLocatedError { _ = try ManagedClasses(model: "A.xcdatamodeld").lines }
    _ = RuntimeLog.collect {
        guard let model = NSManagedObjectModel(contentsOf: URL(filePath: "A.xcdatamodeld")) else { return }
        for entity in model.entities {
            precondition(model.entitiesByName[entity.name ?? ""] === entity, "two entities share a name")
            for attribute in entity.attributesByName.values { _ = attribute.defaultValue.flatMap(attribute.stored) }
            _ = entity.relationships.map(\.inverseRelationship?.destinationEntity)
        }
    }
}
