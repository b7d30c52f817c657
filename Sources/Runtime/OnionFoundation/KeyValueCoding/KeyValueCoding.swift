import Foundation

/// Reads and sets the properties of the member table: for outlets, runtime attributes and `setValue(_:forKey:)`.
package enum KeyValueCoding {
    package enum Failure: Error, Equatable, CustomStringConvertible {
        case undefinedKey(String, className: String)
        case wrongType(key: String, className: String, expected: String, given: String)

        package var description: String {
            switch self {
            case .undefinedKey(let key, let className):
                "the class \(className) is not key value coding-compliant for the key \(key)"
            case .wrongType(let key, let className, let expected, let given):
                "\(className).\(key) is of type \(expected), and cannot be set to \(given)"
            }
        }
    }

    /// The declared type of a property, such as `[UIButton]?`. Nil if the object has no such key.
    package static func type(ofKey key: String, in object: AnyObject) -> Any.Type? {
        MemberTable.member(key, of: Swift.type(of: object))?.valueType
    }

    package static func value(forKey key: String, of object: AnyObject) throws(Failure) -> Any? {
        if let dynamic = object as? any DynamicProperties, dynamic.hasDynamicProperty(key) {
            return dynamic.dynamicValue(forKey: key)
        }
        if let member = MemberTable.member(key, of: Swift.type(of: object)) { return member.get(object) }
        for (selector, arguments) in [(Selector(key), []), ("valueForUndefinedKey:", [key])]
        where Messaging.target(object, respondsTo: selector) {
            return Messaging.send(selector, to: object, arguments: arguments)
        }
        throw .undefinedKey(key, className: name(of: object))
    }

    /// Sets a property, converting between kinds of number. An outlet collection is set as one array.
    package static func set(_ value: Any?, forKey key: String, of object: AnyObject) throws(Failure) {
        if let dynamic = object as? any DynamicProperties, dynamic.hasDynamicProperty(key) {
            return dynamic.setDynamicValue(value, forKey: key)
        }
        if let member = MemberTable.member(key, of: Swift.type(of: object)), let set = member.set {
            if set(object, value) { return }
            let expected = "\(Bridging.unwrapped(member.valueType))"
            throw .wrongType(key: key, className: name(of: object), expected: expected, given: value.map(name) ?? "nil")
        }
        for (selector, arguments) in [(setter(for: key), [value]), ("setValue:forUndefinedKey:", [value, key])]
        where Messaging.target(object, respondsTo: selector) {
            Messaging.send(selector, to: object, arguments: arguments)
            return
        }
        throw .undefinedKey(key, className: name(of: object))
    }

    /// Whether `set` would find a way to take a key.
    package static func canSet(_ key: String, inInstancesOf type: AnyClass) -> Bool {
        MemberTable.member(key, of: type)?.set != nil
            || [setter(for: key), "setValue:forUndefinedKey:"].contains { Messaging.instances(of: type, respondTo: $0) }
    }

    package static func value(forKeyPath path: String, of object: AnyObject) throws(Failure) -> Any? {
        guard let (owner, key) = try lastStep(of: path, from: object) else { return nil }
        return try value(forKey: key, of: owner)
    }

    /// As in Cocoa, nothing happens if the path leads through nil.
    package static func set(_ value: Any?, forKeyPath path: String, of object: AnyObject) throws(Failure) {
        guard let (owner, key) = try lastStep(of: path, from: object) else { return }
        try set(value, forKey: key, of: owner)
    }

    /// The object that a key path leads to, and the last key. Nil if it leads through nil.
    package static func lastStep(of path: String, from object: AnyObject) throws(Failure) -> (AnyObject, String)? {
        let keys = path.components(separatedBy: ".")
        var owner = object
        for key in keys.dropLast() {
            guard let next = try value(forKey: key, of: owner) else { return nil }
            owner = next as AnyObject
        }
        return (owner, keys.last ?? path)
    }

    static func setter(for key: String) -> Selector {
        Selector("set" + key.prefix(1).uppercased() + key.dropFirst() + ":")
    }

    private static func name(of value: Any) -> String { "\(Swift.type(of: value))" }
}
