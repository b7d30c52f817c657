/// A property that can be reached by name: one row of a class's member table.
///
/// The closures are declared on the main actor so that they may reach any property, but run on the caller's thread.
package struct Member: @unchecked Sendable {
    package let key: String
    package let valueType: Any.Type
    /// Nil for an app's property that is not `dynamic`, and so announces no changes.
    let keyPath: AnyKeyPath?
    /// Whether it is a property of the runtime's, and not of the app's.
    package private(set) var isGenerated: Bool = false
    /// The value without the optionals around it.
    package let get: (AnyObject) -> Any?
    /// Returns false, and sets nothing, if the value cannot be converted to `valueType`. Nil if read-only.
    package let set: ((AnyObject, Any?) -> Bool)?

    /// A row of one of the runtime's classes, as the generator writes it.
    ///
    /// The setter is apart from the key path, since setting through one reads first, and reading `view` loads it.
    package init<Target: AnyObject & SendableMetatype, Value>(
        _ key: String, _ keyPath: KeyPath<Target, Value>, set: (@MainActor (Target, Value) -> Void)? = nil
    ) {
        self.init(key, keyPath: keyPath, get: { $0[keyPath: keyPath] }, set: set)
        isGenerated = true
    }

    init<Target: AnyObject & SendableMetatype, Value>(
        _ key: String, keyPath: AnyKeyPath?, get: @escaping (Target) -> Value,
        set: (@MainActor (Target, Value) -> Void)?
    ) {
        self.key = key
        self.valueType = Value.self
        self.keyPath = keyPath
        self.get = { Bridging.flattened(get(unsafeDowncast($0, to: Target.self))) }
        self.set = set.map { set in
            let write = unsafeBitCast(set, to: (@Sendable (Target, Value) -> Void).self)
            return { object, value in
                guard let value = Bridging.convert(value, to: Value.self) else { return false }
                write(unsafeDowncast(object, to: Target.self), value)
                return true
            }
        }
    }

    /// The keys that find it. As in Cocoa, `hidden` finds `isHidden`, and `URL` finds `url`.
    var spellings: [String] {
        guard key.hasPrefix("is"), let first = key.dropFirst(2).first, first.isUppercase else {
            return key == "url" ? [key, "URL"] : [key]
        }
        return [key, first.lowercased() + key.dropFirst(3)]
    }
}
