import OnionFoundation

/// A value that outlasts its view's values, and knows which nodes have read it.
final class StateBox<Value>: @unchecked Sendable {
    private let lock: NSLock = NSLock()
    private var stored: Value
    @MainActor private var readers: [ObjectIdentifier: Weak<Node>] = [:]
    private weak var sharedLocation: Location<Value>?

    init(_ value: Value) { stored = value }

    var value: Value {
        get {
            if MainQueue.isCurrent { MainActor.assumeIsolated(noteReader) }
            return lock.withLock { stored }
        }
        set {
            nonisolated(unsafe) let (old, new) = (lock.withLock { exchange(&stored, with: newValue) }, newValue)
            Graph.onMainThread { [self] in
                guard !Fields.areEqual(old, new) else { return }
                for reader in exchange(&readers, with: [:]).values { reader.value?.invalidate() }
            }
        }
    }

    /// All bindings to it are equal, so a view that is handed one is not evaluated again for that.
    var binding: Binding<Value> {
        let location = sharedLocation ?? Location(get: { self.value }, set: { value, _ in self.value = value })
        sharedLocation = location
        return Binding(location: location)
    }

    @MainActor private func noteReader() {
        if let reader = Graph.reader { readers[ObjectIdentifier(reader)] = Weak(reader) }
    }
}

@propertyWrapper
public struct State<Value>: OwnedProperty, DynamicProperty {
    private let initialValue: Value
    private var box: StateBox<Value>?

    public init(wrappedValue value: Value) { initialValue = value }
    public init(initialValue value: Value) { initialValue = value }

    /// Before its view is shown it keeps its initial value, whatever is assigned.
    public var wrappedValue: Value {
        get { if let box { box.value } else { initialValue } }
        nonmutating set { box?.value = newValue }
    }

    public var projectedValue: Binding<Value> { box?.binding ?? .constant(initialValue) }

    mutating func install(from store: PropertyStore) { box = store.object { [initialValue] in StateBox(initialValue) } }
}

extension State where Value: ExpressibleByNilLiteral {
    public init() { initialValue = nil }
}

extension State: Sendable where Value: Sendable {}

/// State that would be restored with its scene. The simulated phone restores none.
@propertyWrapper
public struct SceneStorage<Value>: DynamicProperty {
    @State private var value: Value

    public init(wrappedValue: Value, _ key: String) { _value = State(wrappedValue: wrappedValue) }
    public init(_ key: String) where Value: ExpressibleByNilLiteral { _value = State() }

    public var wrappedValue: Value {
        get { value }
        nonmutating set { value = newValue }
    }

    public var projectedValue: Binding<Value> { $value }
}

@propertyWrapper
public struct Namespace: OwnedProperty, DynamicProperty, Sendable {
    public struct ID: Hashable, Sendable {
        fileprivate var value: UUID = UUID()
    }

    public private(set) var wrappedValue: ID = ID()

    public init() {}

    mutating func install(from store: PropertyStore) { wrappedValue = store.object { StateBox(ID()) }.value }
}
