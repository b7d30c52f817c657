@_spi(OnionRuntime) import OnionFoundation

/// One kind of managed object.
open class NSEntityDescription: NSObject {
    open var name: String?
    open var managedObjectClassName: String! = "NSManagedObject"
    open var isAbstract: Bool = false
    open var userInfo: [AnyHashable: Any]?
    open var uniquenessConstraints: [[Any]] = []
    open var subentities: [NSEntityDescription] = [] { didSet { for entity in subentities { entity.parent = self } } }
    weak var model: NSManagedObjectModel?
    private weak var parent: NSEntityDescription?
    private var own: [NSPropertyDescription] = []
    private var ownByName: [String: NSPropertyDescription] = [:]

    open class func entity(forEntityName entityName: String, in context: NSManagedObjectContext) -> NSEntityDescription?
    {
        context.coordinator.managedObjectModel.entitiesByName[entityName]
    }

    open class func insertNewObject(forEntityName entityName: String, into context: NSManagedObjectContext)
        -> NSManagedObject
    {
        let entity = context.entity(named: entityName)
        return entity.objectClass.makeInstance(entity: entity, insertInto: context)
    }

    /// With those that it inherits.
    open var properties: [NSPropertyDescription] {
        get { (parent?.properties ?? []).filter { ownByName[$0.name] == nil } + own }
        set {
            own = newValue
            ownByName = Dictionary(newValue.map { ($0.name, $0) }) { $1 }
            for property in newValue { property.owner = self }
        }
    }

    open var superentity: NSEntityDescription? { parent }
    open var managedObjectModel: NSManagedObjectModel { model ?? NSManagedObjectModel() }
    open var propertiesByName: [String: NSPropertyDescription] {
        (parent?.propertiesByName ?? [:]).merging(ownByName) { $1 }
    }
    open var attributesByName: [String: NSAttributeDescription] {
        propertiesByName.compactMapValues { $0 as? NSAttributeDescription }
    }
    open var relationshipsByName: [String: NSRelationshipDescription] {
        propertiesByName.compactMapValues { $0 as? NSRelationshipDescription }
    }

    open func isKindOf(entity: NSEntityDescription) -> Bool {
        name == entity.name || parent?.isKindOf(entity: entity) == true
    }

    final var relationships: [NSRelationshipDescription] { properties.compactMap { $0 as? NSRelationshipDescription } }
    final func property(_ name: String) -> NSPropertyDescription? { ownByName[name] ?? parent?.property(name) }

    /// A model names a class as `Name`, `.Name` or `Module.Name`.
    final var objectClass: NSManagedObject.Type {
        let name = managedObjectClassName ?? ""
        return (ClassRegistry.type(named: name) ?? _typeByName(name)) as? NSManagedObject.Type ?? NSManagedObject.self
    }
}
