public protocol EnvironmentKey {
    associatedtype Value

    static var defaultValue: Value { get }
}

/// What views hand down to the views within them.
public struct EnvironmentValues {
    private final class Entry {
        let value: Any
        let equals: (Entry) -> Bool

        init<Value>(_ value: Value) {
            self.value = Box(value: value)
            equals = { other in MainActor.assumeIsolated { Fields.areEqual(value, (other.value as! Box<Value>).value) }
            }
        }
    }

    /// Keeps a nil apart from no value.
    private struct Box<Value> {
        let value: Value
    }

    private final class Storage {
        let entries: [ObjectIdentifier: Entry]

        init(_ entries: [ObjectIdentifier: Entry]) { self.entries = entries }
    }

    nonisolated(unsafe) private static let empty: Storage = Storage([:])

    private var storage: Storage = empty

    public init() {}

    public subscript<K: EnvironmentKey>(key: K.Type) -> K.Value {
        get {
            if let entry = storage.entries[ObjectIdentifier(key)] {
                (entry.value as! Box<K.Value>).value
            } else {
                K.defaultValue
            }
        }
        set {
            var entries = storage.entries
            entries[ObjectIdentifier(key)] = Entry(newValue)
            storage = Storage(entries)
        }
    }

    public subscript<T: AnyObject & Observable>(objectType: T.Type) -> T? {
        get { self[ObjectKey<T>.self] }
        set { self[ObjectKey<T>.self] = newValue }
    }

    func isIdentical(to other: EnvironmentValues) -> Bool { storage === other.storage }

    func isEquivalent(to other: EnvironmentValues) -> Bool {
        isIdentical(to: other)
            || storage.entries.count == other.storage.entries.count
                && storage.entries.allSatisfy { key, own in
                    other.storage.entries[key].map { $0 === own || own.equals($0) } == true
                }
    }

    func with(_ change: (inout EnvironmentValues) -> Void) -> EnvironmentValues {
        var copy = self
        change(&copy)
        return copy
    }
}

enum ObjectKey<Object: AnyObject>: EnvironmentKey {
    static var defaultValue: Object? { nil }
}

@propertyWrapper
public struct Environment<Value>: OwnedProperty, DynamicProperty {
    /// What it reads may be missing, which is a mistake only once the value is used.
    private let read: (EnvironmentValues) -> Value?
    private var value: Value?

    public init(_ keyPath: KeyPath<EnvironmentValues, Value>) { read = { .some($0[keyPath: keyPath]) } }
    public init(_ objectType: Value.Type) where Value: AnyObject & Observable { read = { $0[objectType] } }
    public init<T: AnyObject & Observable>(_ objectType: T.Type) where Value == T? { read = { .some($0[objectType]) } }

    public var wrappedValue: Value {
        guard let found = value ?? read(EnvironmentValues()) else {
            fatalError(
                "No Observable object of type \(Value.self) found. A View.environmentObject(_:) for \(Value.self) may be missing as an ancestor of this view."
            )
        }
        return found
    }

    mutating func install(from store: PropertyStore) { value = store.read(read) }
}

extension Environment: @unchecked Sendable where Value: Sendable {}

private struct EnvironmentWriter<Content: View>: View, PrimitiveView {
    typealias Body = Never

    private final class WritingNode: ViewNode<EnvironmentWriter> {
        private lazy var child: Slot = makeSlot()

        override func refresh() { child.show(view.content, in: environment.with(view.change)) }
        override func makeElements() -> [Element] { child.elements }
    }

    let content: Content
    let change: (inout EnvironmentValues) -> Void

    static var isAlwaysSingle: Bool { Content.isSingle }

    static func makeNode() -> Node { WritingNode() }
}

/// Content that depends on any of the environment's values.
struct EnvironmentReader<Content: View>: View {
    @Environment(\.self) private var environment: EnvironmentValues
    private let content: (EnvironmentValues) -> Content

    init(@ViewBuilder _ content: @escaping (EnvironmentValues) -> Content) { self.content = content }

    var body: some View { content(environment) }
}

extension View {
    func transformingEnvironment(_ change: @escaping (inout EnvironmentValues) -> Void) -> some View {
        EnvironmentWriter(content: self, change: change)
    }

    func setting<K: EnvironmentKey>(_ key: K.Type, to value: K.Value) -> some View {
        transformingEnvironment { $0[key] = value }
    }

    public func environment<V>(_ keyPath: WritableKeyPath<EnvironmentValues, V>, _ value: V) -> some View {
        transformingEnvironment { $0[keyPath: keyPath] = value }
    }

    public func environment<T: AnyObject & Observable>(_ object: T?) -> some View {
        transformingEnvironment { $0[T.self] = object }
    }

    public func transformEnvironment<V>(
        _ keyPath: WritableKeyPath<EnvironmentValues, V>, transform: @escaping (inout V) -> Void
    ) -> some View {
        transformingEnvironment { transform(&$0[keyPath: keyPath]) }
    }
}
