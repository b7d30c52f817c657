/// Turns a row into a property list, and back. An attribute that the file lacks takes the model's default.
enum RowCoding {
    /// Lists the attributes that are nil, which tells them from those that the model has gained since.
    private static let emptyKeys: String = " nil"

    static func encode(_ row: Row, of entity: NSEntityDescription) throws -> Data {
        var list: [String: Any] = [emptyKeys: entity.attributesByName.keys.filter { row[$0] == nil }]
        for (key, value) in row {
            switch (entity.property(key) as? NSAttributeDescription)?.attributeType {
            case nil: list[key] = ids(in: value).map { Int($0.number) }
            case .decimalAttributeType, .UUIDAttributeType, .URIAttributeType: list[key] = "\(value)"
            case .transformableAttributeType: list[key] = try transformed(value, key: key)
            default: list[key] = value
            }
        }
        return try PropertyListSerialization.data(fromPropertyList: list, format: .binary, options: 0)
    }

    static func decode(_ data: Data, of entity: NSEntityDescription, ids: [Int64: NSManagedObjectID]) throws -> Row {
        let list = try PropertyListSerialization.propertyList(from: data, format: nil) as? [String: Any] ?? [:]
        var row: Row = [:]
        for property in entity.properties where (list[emptyKeys] as? [String])?.contains(property.name) != true {
            let stored = list[property.name] ?? property.renamingIdentifier.flatMap { list[$0] }
            guard let attribute = property as? NSAttributeDescription else {
                row[property.name] = (stored as? [Int] ?? []).compactMap { ids[Int64($0)] }
                continue
            }
            row[property.name] = try (stored.flatMap { try value(of: attribute, from: $0) } ?? attribute.defaultValue)
                .flatMap(attribute.stored)
        }
        return row
    }

    private static func transformed(_ value: Any, key: String) throws -> [String: Any] {
        if PropertyListSerialization.propertyList(value, isValidFor: .binary) { return ["list": value] }
        guard value as AnyObject is any NSCoding else {
            throw coreDataError(
                NSPersistentStoreSaveError, "The value of \(key), a \(type(of: value)), cannot be archived.")
        }
        return ["archive": try NSKeyedArchiver.archivedData(withRootObject: value, requiringSecureCoding: false)]
    }

    private static func value(of attribute: NSAttributeDescription, from stored: Any) throws -> Any? {
        switch attribute.attributeType {
        case .decimalAttributeType: return Decimal(string: "\(stored)")
        case .UUIDAttributeType: return UUID(uuidString: "\(stored)")
        case .URIAttributeType: return URL(string: "\(stored)")
        case .transformableAttributeType:
            let box = stored as? [String: Any]
            return try box?["list"]
                ?? (box?["archive"] as? Data).flatMap(NSKeyedUnarchiver.unarchiveTopLevelObjectWithData)
        default: return stored
        }
    }
}
