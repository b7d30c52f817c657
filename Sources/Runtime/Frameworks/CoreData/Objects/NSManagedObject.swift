import Combine

/// One object of a model's entity. Its values are read from its context's source when the first of them is needed.
open class NSManagedObject: NSObject, NSFetchRequestResult, ObservableObject {
    public let entity: NSEntityDescription
    public private(set) weak var managedObjectContext: NSManagedObjectContext?
    public private(set) var objectID: NSManagedObjectID
    public let objectWillChange: ObservableObjectPublisher = ObservableObjectPublisher()

    /// Nil while it is a fault.
    final var values: Row?
    /// What each changed property was when it was last read or saved.
    final var originals: [String: Any?] = [:]
    final var keysOfEvent: Set<String> = []

    public init(entity: NSEntityDescription, insertInto context: NSManagedObjectContext?) {
        self.entity = entity
        objectID = NSManagedObjectID(entity: entity)
        values = entity.attributesByName.compactMapValues { $0.defaultValue.flatMap($0.stored) }
        super.init()
        context?.insert(self)
    }

    public convenience init(context moc: NSManagedObjectContext) {
        self.init(entity: Self.entity(in: [moc.coordinator.managedObjectModel]), insertInto: moc)
    }

    open class func entity() -> NSEntityDescription { entity(in: NSPersistentStoreCoordinator.modelsInUse) }
    @_disfavoredOverload
    open class func fetchRequest() -> NSFetchRequest<any NSFetchRequestResult> {
        NSFetchRequest(entityName: entity().name ?? "")
    }

    private static func entity(in models: [NSManagedObjectModel]) -> NSEntityDescription {
        let entities = models.flatMap(\.entities)
        let named = { (entity: NSEntityDescription) in
            entity.managedObjectClassName?.split(separator: ".").last == "\(self)"[...]
        }
        guard let found = entities.first(where: named) else {
            RuntimeLog.raise(
                "NSInvalidArgumentException",
                reason: "An NSManagedObject of class '\(self)' must have a valid NSEntityDescription.")
        }
        return found
    }

    // MARK: State

    open var isInserted: Bool { managedObjectContext?.insertedObjects.contains(self) == true }
    open var isDeleted: Bool { managedObjectContext?.deletedObjects.contains(self) == true }
    open var isUpdated: Bool { !originals.isEmpty && !isInserted && !isDeleted }
    open var hasChanges: Bool { isInserted || isUpdated || isDeleted }
    open var hasPersistentChangedValues: Bool { !changedValues().isEmpty }
    open var isFault: Bool { values == nil }

    open func changedValues() -> [String: Any] {
        dictionary(
            of: originals.filter { entity.property($0.key)?.isTransient == false && !isSame($0.value, row[$0.key]) }
                .keys, in: row)
    }

    open func changedValuesForCurrentEvent() -> [String: Any] { committedValues(forKeys: Array(keysOfEvent)) }

    open func committedValues(forKeys keys: [String]?) -> [String: Any] {
        var committed = row
        for (key, value) in originals { committed[key] = value }
        return dictionary(of: keys ?? entity.properties.map(\.name), in: committed)
    }

    // MARK: For subclasses

    open func awakeFromInsert() {}
    open func awakeFromFetch() {}
    open func willSave() {}
    open func didSave() {}
    open func prepareForDeletion() {}
    open func willTurnIntoFault() {}
    open func didTurnIntoFault() {}
    open func validateForInsert() throws { try validateRequiredValues() }
    open func validateForUpdate() throws { try validateRequiredValues() }

    open func validateForDelete() throws {
        for relationship in entity.relationships where relationship.deleteRule == .denyDeleteRule {
            guard related(by: relationship.name).contains(where: { !$0.isDeleted }) else { continue }
            throw validationError(NSValidationRelationshipDeniedDeleteError, key: relationship.name)
        }
    }

    // MARK: Values

    open func value(forKey key: String) -> Any? { value(forKeyPath: key) }

    open func setValue(_ value: Any?, forKey key: String) { setValue(value, forKeyPath: key) }

    open func primitiveValue(forKey key: String) -> Any? { exposed(row[key], forKey: key) }
    open func willAccessValue(forKey key: String?) { _ = row }
    open func didAccessValue(forKey key: String?) {}
    open func willChangeValue(forKey key: String) { if entity.property(key) != nil { noteChange(of: key) } }
    open func didChangeValue(forKey key: String) {}

    /// Tells nobody, and leaves the inverse of a relationship as it is.
    open func setPrimitiveValue(_ value: Any?, forKey key: String) {
        var changed = row
        values = nil
        changed[key] = stored(value, forKey: key)
        values = changed
    }

    open func mutableSetValue(forKey key: String) -> NSMutableSet { RelationshipSet(of: self, key: key) }

    open override var description: String { "<\(type(of: self))> (entity: \(entity.name ?? ""); id: \(objectID))" }

    // MARK: For its context

    final var row: Row {
        if let values { return values }
        values = managedObjectContext?.source.row(for: objectID) ?? [:]
        awakeFromFetch()
        return values ?? [:]
    }

    final func join(_ context: NSManagedObjectContext?, as id: NSManagedObjectID? = nil) {
        managedObjectContext = context
        if let id { (objectID, values) = (id, nil) }
    }

    /// Forgets what it has read. The properties that have been changed keep their values, or not.
    final func refault(keepingChanges: Bool) {
        guard let old = values else { return }
        objectWillChange.send()
        if !keepingChanges { originals = [:] }
        guard originals.isEmpty else {
            var fresh = managedObjectContext?.source.row(for: objectID) ?? [:]
            let changes = originals.reduce(into: [:]) { $0[$1.key] = ChangeSet.Change(old: $1.value, new: old[$1.key]) }
            for key in changes.keys { originals[key] = .some(fresh[key]) }
            fresh.apply(changes, of: entity)
            values = fresh
            return
        }
        willTurnIntoFault()
        values = nil
        didTurnIntoFault()
    }

    final func noteChange(of key: String) {
        objectWillChange.send()
        if originals[key] == nil { originals[key] = .some(row[key]) }
        keysOfEvent.insert(key)
        managedObjectContext?.noteUpdate(of: self)
    }

    final func validationError(_ code: Int, key: String) -> NSError {
        let problem =
            code == NSValidationMissingMandatoryPropertyError ? "is a required value" : "does not allow the deletion"
        let details: [String: Any] = [
            NSValidationKeyErrorKey: key, NSValidationObjectErrorKey: self,
            NSLocalizedDescriptionKey: "\(entity.name ?? "").\(key) \(problem).",
        ]
        return NSError(domain: NSCocoaErrorDomain, code: code, userInfo: details)
    }

    private func validateRequiredValues() throws {
        for property in entity.properties where !property.isOptional && !property.isTransient {
            let isMissing =
                (property as? NSRelationshipDescription).map { !$0.isToMany && ids(in: row[$0.name]).isEmpty }
                ?? (row[property.name] == nil)
            if isMissing { throw validationError(NSValidationMissingMandatoryPropertyError, key: property.name) }
        }
    }

    private func dictionary(of keys: some Sequence<String>, in row: Row) -> [String: Any] {
        keys.reduce(into: [:]) { $0[$1] = exposed(row[$1], forKey: $1) ?? NSNull() }
    }
}

func isSame(_ first: Any?, _ second: Any?) -> Bool {
    guard let first, let second else { return first == nil && second == nil }
    return (first as? AnyHashable).map { $0 == second as? AnyHashable } ?? false
}
