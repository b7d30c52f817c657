import Synchronization

/// The users' `@objc dynamic` properties, which rewritten sources announce the changes of.
@_spi(OnionRuntime)
public enum ObservedProperties {
    private struct Entry: @unchecked Sendable {
        /// Nil for a property that is observed by key path only.
        let key: String?
        let keyPath: AnyKeyPath
    }

    private struct Question: Hashable, @unchecked Sendable {
        let type: ObjectIdentifier
        let keyPath: AnyKeyPath
    }

    /// Every container asks for the same fifteen, and each answer takes many key paths to be made.
    private static let identities: Mutex<[Question: PropertyIdentity]> = Mutex([:])
    private static let entries: Mutex<[ObjectIdentifier: [Entry]]> = Mutex([:])

    public static func willChange(_ keyPath: AnyKeyPath, in object: AnyObject) {
        NSKeyValueObservation.announce(.willChange, of: keyPath, in: object)
    }

    public static func didChange(_ keyPath: AnyKeyPath, in object: AnyObject) {
        NSKeyValueObservation.announce(.didChange, of: keyPath, in: object)
    }

    static func add(_ keyPath: AnyKeyPath, as key: String, to type: AnyClass) {
        let entry = Entry(key: key, keyPath: keyPath)
        entries.withLock { $0[ObjectIdentifier(type), default: []].append(entry) }
    }

    /// All that can be observed in an object, the runtime's own properties included.
    static func all(of object: AnyObject) -> [(key: String?, keyPath: AnyKeyPath)] {
        let lineage = Lineage.of(type(of: object))
        let declared = entries.withLock { entries in lineage.flatMap { entries[$0] ?? [] } }
        nonisolated(unsafe) let observable = object as? any KeyValueObservable
        let builtIn =
            observable == nil
            ? []
            : MainActor.assumeIsolated {
                (observable?.observableKeyPaths ?? []).map { Entry(key: nil, keyPath: $0) }
            }
        return (declared + builtIn).map { ($0.key, $0.keyPath) }
    }

    /// Nil unless the property can be observed in the object.
    static func identity(of keyPath: AnyKeyPath, in object: AnyObject) -> PropertyIdentity? {
        let question = Question(type: ObjectIdentifier(type(of: object)), keyPath: keyPath)
        if let known = identities.withLock({ $0[question] }) { return known }
        let property = PropertyIdentity(keyPath)
        guard all(of: object).contains(where: { PropertyIdentity($0.keyPath) == property }) else { return nil }
        identities.withLock { $0[question] = property }
        return property
    }

    static func keyPath(named name: String, in object: AnyObject) -> AnyKeyPath? {
        all(of: object).first { $0.key == name }?.keyPath
    }
}
