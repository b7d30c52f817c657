// swift-format-ignore-file: NoLeadingUnderscores

/// A value in the user defaults.
@propertyWrapper
public struct AppStorage<Value>: InstalledProperty, DynamicProperty {
    /// Refreshes a node when the stored value is no longer the one that it has shown.
    private final class Watch {
        var check: @MainActor () -> Void = {}
        private var observers: [any NSObjectProtocol] = []

        init() {
            observers = [UserDefaults.didChangeNotification, .appStorageDidChange].map {
                NotificationCenter.default.addObserver(forName: $0, object: nil, queue: nil) { [weak self] _ in
                    Graph.onMainThread { [weak self] in self?.check() }
                }
            }
        }

        deinit { observers.forEach(NotificationCenter.default.removeObserver) }
    }

    private let key: String
    private let givenStore: UserDefaults?
    private var inheritedStore: UserDefaults = .standard
    private let read: (UserDefaults) -> Value
    private let encode: (Value) -> Any?

    private init(
        _ key: String, store: UserDefaults?, read: @escaping (UserDefaults) -> Value, encode: @escaping (Value) -> Any?
    ) {
        self.key = key
        self.read = read
        self.encode = encode
        givenStore = store
    }

    public init(wrappedValue: Value, _ key: String, store: UserDefaults? = nil) where Value: _DefaultsValue {
        self.init(key, store: store, read: { Value._read(key, from: $0) ?? wrappedValue }, encode: \._stored)
    }

    public init(wrappedValue: Value, _ key: String, store: UserDefaults? = nil)
    where Value: RawRepresentable, Value.RawValue: _DefaultsValue {
        self.init(
            key, store: store, read: { Value.RawValue._read(key, from: $0).flatMap(Value.init) ?? wrappedValue },
            encode: \.rawValue._stored)
    }

    public init<Wrapped: _DefaultsValue>(_ key: String, store: UserDefaults? = nil) where Value == Wrapped? {
        self.init(key, store: store, read: { Wrapped._read(key, from: $0) }, encode: { $0?._stored })
    }

    public init<R: RawRepresentable>(_ key: String, store: UserDefaults? = nil)
    where Value == R?, R.RawValue: _DefaultsValue {
        self.init(
            key, store: store, read: { R.RawValue._read(key, from: $0).flatMap(R.init) },
            encode: { $0?.rawValue._stored })
    }

    public var wrappedValue: Value {
        get { read(givenStore ?? inheritedStore) }
        nonmutating set {
            (givenStore ?? inheritedStore).set(encode(newValue), forKey: key)
            NotificationCenter.default.post(name: .appStorageDidChange, object: nil)
        }
    }

    public var projectedValue: Binding<Value> { Binding(get: { wrappedValue }, set: { wrappedValue = $0 }) }

    mutating func install(from store: PropertyStore) {
        inheritedStore = store.read { $0[DefaultStoreKey.self] }
        store.object(orMake: Watch.init).check = { [self, shown = wrappedValue, weak node = store.node] in
            if !Fields.areEqual(shown, wrappedValue) { node?.invalidate() }
        }
    }
}

extension AppStorage: @unchecked Sendable where Value: Sendable {}

extension Notification.Name {
    fileprivate static let appStorageDidChange: Self = Self("SwiftUI.AppStorageDidChange")
}

private enum DefaultStoreKey: EnvironmentKey {
    static var defaultValue: UserDefaults { .standard }
}

extension View {
    public func defaultAppStorage(_ store: UserDefaults) -> some View {
        transformingEnvironment { $0[DefaultStoreKey.self] = store }
    }
}

/// A type that `AppStorage` can keep.
public protocol _DefaultsValue {
    static func _read(_ key: String, from store: UserDefaults) -> Self?
    var _stored: Any { get }
}

extension _DefaultsValue {
    public static func _read(_ key: String, from store: UserDefaults) -> Self? { store.object(forKey: key) as? Self }
    public var _stored: Any { self }
}

extension Bool: _DefaultsValue {
    public static func _read(_ key: String, from store: UserDefaults) -> Bool? {
        store.object(forKey: key).map { _ in store.bool(forKey: key) }
    }
}

extension Int: _DefaultsValue {
    public static func _read(_ key: String, from store: UserDefaults) -> Int? {
        store.object(forKey: key).map { _ in store.integer(forKey: key) }
    }
}

extension Double: _DefaultsValue {
    public static func _read(_ key: String, from store: UserDefaults) -> Double? {
        store.object(forKey: key).map { _ in store.double(forKey: key) }
    }
}

extension URL: _DefaultsValue {
    public static func _read(_ key: String, from store: UserDefaults) -> URL? {
        store.string(forKey: key).flatMap { URL(string: $0) }
    }
    public var _stored: Any { absoluteString }
}

extension String: _DefaultsValue {}
extension Data: _DefaultsValue {}
extension Date: _DefaultsValue {}
