import Synchronization

/// The properties that each class offers by name. Key-value coding, observation, appearance proxies and storyboards
/// all read it.
///
/// The rows of the runtime's classes are generated from their declarations. An app's are its outlets and its
/// inspectable and `@objc` properties, which its rewritten sources register.
@_spi(OnionRuntime)
public enum MemberTable {
    /// Gives the rows of a module's class, by the class's name.
    package typealias Generated = @MainActor (String) -> [Member]

    private struct Question: Hashable, @unchecked Sendable {
        let type: ObjectIdentifier
        let keyPath: AnyKeyPath
    }

    private struct State {
        var modules: [String: Generated] = [:]
        var tables: [ObjectIdentifier: [String: Member]] = [:]
        /// The classes whose generated rows have been read.
        var loaded: Set<ObjectIdentifier> = []
        /// The key paths of final overrides, by class and key.
        var overrides: [ObjectIdentifier: [String: @Sendable () -> AnyKeyPath]] = [:]
        /// Every container observes the same fifteen key paths, and finding one compares it with the whole table.
        var found: [Question: Member] = [:]

        mutating func add(_ member: Member, to type: ObjectIdentifier) {
            for key in member.spellings where key == member.key || tables[type]?[key] == nil {
                tables[type, default: [:]][key] = member
            }
        }
    }

    private static let state: Mutex<State> = Mutex(State())

    /// Makes instances of an app's class and of its subclasses key-value coding compliant for `key`.
    public static func register<Target: AnyObject & SendableMetatype, Value>(
        _ key: String, for type: Target.Type, get: @escaping @MainActor (Target) -> Value,
        set: (@MainActor (Target, Value) -> Void)? = nil, observedAs keyPath: (@MainActor () -> AnyKeyPath)? = nil
    ) {
        let member = Member(
            key, keyPath: keyPath.map { unsafeBitCast($0, to: (@Sendable () -> AnyKeyPath).self)() },
            get: unsafeBitCast(get, to: (@Sendable (Target) -> Value).self), set: set)
        state.withLock { $0.add(member, to: ObjectIdentifier(type)) }

        // A property is also its getter and setter.
        SelectorRegistry.add(Selector(key), to: type) { object, _ in member.get(object) }
        guard let write = set.map({ unsafeBitCast($0, to: (@Sendable (Target, Value) -> Void).self) }) else { return }
        SelectorRegistry.add(KeyValueCoding.setter(for: key), to: type) { object, arguments in
            write(unsafeDowncast(object, to: Target.self), arguments.value(0))
        }
    }

    /// Lets the key path of a final override find the row of the property that it overrides.
    public static func registerOverride(
        _ key: String, for type: AnyClass, keyPath: @escaping @MainActor () -> AnyKeyPath
    ) {
        let make = unsafeBitCast(keyPath, to: (@Sendable () -> AnyKeyPath).self)
        state.withLock { $0.overrides[ObjectIdentifier(type), default: [:]][key] = make }
    }

    /// Takes in a module of the runtime as it is loaded. A class's rows are made when they are first needed.
    package static func add(module: String, _ generated: @escaping Generated) {
        state.withLock { $0.modules[module] = generated }
    }

    /// The row of `type`, or of its nearest superclass that has one.
    package static func member(_ key: String, of type: AnyClass, where isWanted: (Member) -> Bool = { _ in true })
        -> Member?
    {
        let lineage = loadedLineage(of: type)
        return state.withLock { state in
            for id in lineage {
                if let member = state.tables[id]?[key], isWanted(member) { return member }
            }
            return nil
        }
    }

    /// All that instances of `type` offer, its own rows first.
    package static func members(of type: AnyClass) -> [Member] {
        let lineage = loadedLineage(of: type)
        return state.withLock { state in
            lineage.flatMap { (state.tables[$0] ?? [:]).filter { $0.key == $0.value.key }.values }
        }
    }

    /// The row of the property that a key path reads.
    static func member(readBy keyPath: AnyKeyPath, of type: AnyClass) -> Member? {
        let question = Question(type: ObjectIdentifier(type), keyPath: keyPath)
        if let known = state.withLock({ $0.found[question] }) { return known }
        let identity = KeyPathIdentity(keyPath)
        let lineage = ClassHierarchy.of(type)
        let overrides = state.withLock { state in lineage.flatMap { state.overrides[$0] ?? [:] } }
        let overridden = overrides.first { KeyPathIdentity($0.value()) == identity }?.key
        let member =
            overridden.flatMap { Self.member($0, of: type) { $0.keyPath != nil } }
            ?? members(of: type).first { $0.keyPath.map(KeyPathIdentity.init) == identity }
        state.withLock { $0.found[question] = member }
        return member
    }

    private static func loadedLineage(of type: AnyClass) -> [ObjectIdentifier] {
        let lineage = ClassHierarchy.of(type)
        guard state.withLock({ !$0.loaded.contains(lineage[0]) }) else { return lineage }
        for ancestor in Array(sequence(first: type, next: _getSuperclass)).reversed() { load(ancestor) }
        return lineage
    }

    private static func load(_ type: AnyClass) {
        let id = ObjectIdentifier(type)
        guard state.withLock({ !$0.loaded.contains(id) }) else { return }
        let names = String(reflecting: type).split(separator: ".", maxSplits: 1).map(String.init)
        let generated = state.withLock { $0.modules[names[0]] }
        let members = generated.map { unsafeBitCast($0, to: (@Sendable (String) -> [Member]).self)(names[1]) } ?? []
        state.withLock { state in
            for member in members { state.add(member, to: id) }
            state.loaded.insert(id)
        }
    }
}
