import OnionDocuments

/// Makes entities of the XML that Xcode's model editor writes.
enum ModelReader {
    private static let types: [String: NSAttributeType] = [
        "Integer 16": .integer16AttributeType, "Integer 32": .integer32AttributeType,
        "Integer 64": .integer64AttributeType,
        "Decimal": .decimalAttributeType, "Double": .doubleAttributeType, "Float": .floatAttributeType,
        "String": .stringAttributeType,
        "Boolean": .booleanAttributeType, "Date": .dateAttributeType, "Binary": .binaryDataAttributeType,
        "UUID": .UUIDAttributeType,
        "URI": .URIAttributeType, "Transformable": .transformableAttributeType,
    ]
    private static let deleteRules: [String: NSDeleteRule] = [
        "No Action": .noActionDeleteRule, "Cascade": .cascadeDeleteRule, "Deny": .denyDeleteRule,
    ]

    static func entities(in root: Element) -> [NSEntityDescription] {
        let elements = root.children.filter { $0.name == "entity" }
        let entities = elements.map(entity)
        let byName = Dictionary(zip(elements.map { $0["name"] }, entities)) { $1 }
        for (element, entity) in zip(elements, entities) {
            byName[element["parentEntity"]]?.subentities.append(entity)
        }
        for (element, entity) in zip(elements, entities) {
            for stored in element.children where stored.name == "relationship" {
                let relationship = entity.property(stored["name"] ?? "") as? NSRelationshipDescription
                let destination = byName[stored["destinationEntity"]]
                relationship?.destinationEntity = destination
                relationship?.inverseRelationship =
                    destination?.property(stored["inverseName"] ?? "") as? NSRelationshipDescription
            }
        }
        return entities
    }

    private static func entity(_ element: Element) -> NSEntityDescription {
        let entity = NSEntityDescription()
        entity.name = element["name"]
        entity.managedObjectClassName = element["representedClassName"] ?? "NSManagedObject"
        entity.isAbstract = element["isAbstract"] == "YES"
        entity.uniquenessConstraints = element.list("uniquenessConstraints").map {
            $0.children.compactMap { $0["value"] }
        }
        entity.properties = element.children.compactMap { stored in
            let property: NSPropertyDescription? =
                stored.name == "attribute"
                ? attribute(stored) : stored.name == "relationship" ? relationship(stored) : nil
            if stored.name == "fetchedProperty" || stored["derived"] == "YES" {
                RuntimeLog.unsupported("A fetched property or a derived attribute")
            }
            property?.name = stored["name"] ?? ""
            property?.isOptional = stored["optional"] == "YES"
            property?.isTransient = stored["transient"] == "YES"
            property?.renamingIdentifier = stored["elementID"]
            return property
        }
        return entity
    }

    private static func attribute(_ stored: Element) -> NSAttributeDescription {
        let attribute = NSAttributeDescription()
        attribute.attributeType = types[stored["attributeType"] ?? ""] ?? .undefinedAttributeType
        attribute.valueTransformerName = stored["valueTransformerName"]
        attribute.attributeValueClassName = stored["customClassName"]
        let text = stored["defaultValueString"]
        attribute.defaultValue =
            switch attribute.attributeType {
            case .stringAttributeType: text
            case .booleanAttributeType: text.map { $0 == "YES" }
            case .dateAttributeType:
                stored["defaultDateTimeInterval"].flatMap(Double.init).map(Date.init(timeIntervalSinceReferenceDate:))
            case .decimalAttributeType: text.flatMap { Decimal(string: $0) }
            case .UUIDAttributeType: text.flatMap(UUID.init(uuidString:))
            case .URIAttributeType: text.flatMap { URL(string: $0) }
            default: text.flatMap { Int64($0).map(NSNumber.init(value:)) ?? Double($0).map(NSNumber.init(value:)) }
            }
        return attribute
    }

    private static func relationship(_ stored: Element) -> NSRelationshipDescription {
        let relationship = NSRelationshipDescription()
        relationship.maxCount = stored["toMany"] == "YES" ? 0 : 1
        relationship.isOrdered = stored["ordered"] == "YES"
        relationship.deleteRule = deleteRules[stored["deletionRule"] ?? ""] ?? .nullifyDeleteRule
        return relationship
    }
}
