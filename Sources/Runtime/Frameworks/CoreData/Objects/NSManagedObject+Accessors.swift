// swift-format-ignore-file: NoLeadingUnderscores, AlwaysUseLowerCamelCase

// What the rewriter makes of `@NSManaged`.
extension NSManagedObject {
    public final func _managedValue<Value>(_ name: String) -> Value {
        let value = primitiveValue(forKey: managedKey(name))
        if let date = value as? Date, let seconds = date.timeIntervalSinceReferenceDate as? Value,
            Value.self == Double.self
        {
            return seconds
        }
        if let converted = Bridging.convert(value, to: Value.self) { return converted }
        if let ordered = value as? NSOrderedSet, let list = ordered.array as? Value ?? ordered.set as? Value {
            return list
        }
        // Objective-C hands Swift a zero, or an empty value, for nil.
        let empties: [Any] = [
            "", Data(), Date(timeIntervalSinceReferenceDate: 0),
            UUID(uuid: (0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)), [Any](),
        ]
        guard value == nil,
            let empty = empties.lazy.compactMap({ $0 as? Value }).first ?? Bridging.convert(0, to: Value.self)
        else {
            RuntimeLog.raise(
                "NSInvalidArgumentException",
                reason: "\(entity.name ?? "").\(name) is \(value ?? "nil"), which is not a \(Value.self)")
        }
        return empty
    }

    public final func _setManagedValue(_ value: Any?, _ name: String) {
        let key = managedKey(name)
        if key == name { setDynamicValue(value, forKey: key) } else { setPrimitiveValue(value, forKey: key) }
    }

    /// Runs one of the methods that Core Data supplies for a to-many relationship, by its selector.
    public final func _performManaged(_ selector: String, _ arguments: [Any]) {
        let words = selector.lowercased()
        let candidates = entity.relationships.filter { $0.isToMany && words.contains($0.name.lowercased()) }
        guard let relationship = candidates.max(by: { $0.name.count < $1.name.count }) else { unrecognized(selector) }
        if words.hasPrefix("add"), let one = arguments.first as? NSManagedObject {
            return relate(oneMore: one, by: relationship)
        }
        var list = related(by: relationship.name)
        let given = arguments.flatMap { objects(in: $0) }
        let places = arguments.flatMap { ($0 as? Int).map { [$0] } ?? ($0 as? NSIndexSet).map { Array($0) } ?? [] }
        if words.hasPrefix("add") {
            list += given
        } else if words.hasPrefix("remove") {
            list = list.enumerated().filter { !places.contains($0.offset) && !given.contains($0.element) }.map(
                \.element)
        } else if words.hasPrefix("insert") {
            for (object, place) in zip(given, places) { list.insert(object, at: place) }
        } else if words.hasPrefix("replace") {
            for (object, place) in zip(given, places) { list[place] = object }
        } else {
            unrecognized(selector)
        }
        relate(list, by: relationship)
    }

    /// `primitiveName` stands for `name`.
    private func managedKey(_ name: String) -> String {
        if entity.property(name) != nil { return name }
        let rest = name.trimmingPrefix("primitive")
        let key = rest.prefix(1).lowercased() + rest.dropFirst()
        guard entity.property(key) != nil else { unrecognized(name) }
        return key
    }

    private func unrecognized(_ selector: String) -> Never {
        RuntimeLog.raise(
            "NSInvalidArgumentException",
            reason: "-[\(type(of: self)) \(selector)]: unrecognized selector sent to instance")
    }
}
