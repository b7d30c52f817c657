// swift-format-ignore-file: AlwaysUseLowerCamelCase

public enum NSAttributeType: UInt, Sendable {
    case undefinedAttributeType = 0
    case integer16AttributeType = 100
    case integer32AttributeType = 200
    case integer64AttributeType = 300
    case decimalAttributeType = 400
    case doubleAttributeType = 500
    case floatAttributeType = 600
    case stringAttributeType = 700
    case booleanAttributeType = 800
    case dateAttributeType = 900
    case binaryDataAttributeType = 1000
    case UUIDAttributeType = 1100
    case URIAttributeType = 1200
    case transformableAttributeType = 1800
    case objectIDAttributeType = 2000
}

public enum NSDeleteRule: UInt, Sendable {
    case noActionDeleteRule, nullifyDeleteRule, cascadeDeleteRule, denyDeleteRule
}

/// An attribute or a relationship of an entity.
open class NSPropertyDescription: NSObject {
    open var name: String = ""
    open var isOptional: Bool = true
    open var isTransient: Bool = false
    open var userInfo: [AnyHashable: Any]?
    open var renamingIdentifier: String?
    weak var owner: NSEntityDescription?

    open var entity: NSEntityDescription { owner ?? NSEntityDescription() }
}

open class NSAttributeDescription: NSPropertyDescription {
    open var attributeType: NSAttributeType = .undefinedAttributeType
    open var attributeValueClassName: String?
    open var defaultValue: Any?
    open var valueTransformerName: String?
    open var allowsExternalBinaryDataStorage: Bool = false

    /// The value as a row keeps it. Nil if it is not of the attribute's type.
    final func stored(_ value: Any) -> Any? {
        switch attributeType {
        case .integer16AttributeType, .integer32AttributeType, .integer64AttributeType:
            (Bridging.boxed(value) as? NSNumber)?.int64Value
        case .doubleAttributeType, .floatAttributeType: (Bridging.boxed(value) as? NSNumber)?.doubleValue
        case .booleanAttributeType: (Bridging.boxed(value) as? NSNumber)?.boolValue
        case .decimalAttributeType: value as? Decimal ?? (Bridging.boxed(value) as? NSNumber)?.decimalValue
        case .stringAttributeType: value as? String
        case .dateAttributeType: value as? Date ?? (value as? Double).map(Date.init(timeIntervalSinceReferenceDate:))
        case .binaryDataAttributeType: value as? Data
        case .UUIDAttributeType: value as? UUID
        case .URIAttributeType: value as? URL
        default: value
        }
    }
}

open class NSRelationshipDescription: NSPropertyDescription {
    open weak var destinationEntity: NSEntityDescription?
    open weak var inverseRelationship: NSRelationshipDescription?
    open var minCount: Int = 0
    /// 0 sets no limit.
    open var maxCount: Int = 0
    open var deleteRule: NSDeleteRule = .nullifyDeleteRule
    open var isOrdered: Bool = false

    open var isToMany: Bool { maxCount != 1 }
}
