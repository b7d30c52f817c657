import Combine

/// Refreshes a node whenever an object is about to change.
@MainActor
private final class ObjectWatch {
    private weak var object: AnyObject?
    private var subscription: AnyCancellable?

    static func watch(_ object: some ObservableObject, from store: PropertyStore) {
        let watch = store.object(orMake: ObjectWatch.init)
        guard exchange(&watch.object, with: object) !== object else { return }
        watch.subscription = object.objectWillChange.sink { [weak node = store.node] _ in
            Graph.onMainThread { [weak node] in node?.invalidate() }
        }
    }
}

@preconcurrency @MainActor @propertyWrapper
public struct ObservedObject<ObjectType: ObservableObject>: InstalledProperty, DynamicProperty {
    @preconcurrency @MainActor @dynamicMemberLookup
    public struct Wrapper {
        fileprivate let object: ObjectType

        public subscript<Subject>(dynamicMember keyPath: ReferenceWritableKeyPath<ObjectType, Subject>) -> Binding<
            Subject
        > {
            Binding(object, keyPath)
        }
    }

    public var wrappedValue: ObjectType

    public init(wrappedValue: ObjectType) { self.wrappedValue = wrappedValue }
    public init(initialValue: ObjectType) { wrappedValue = initialValue }

    public var projectedValue: Wrapper { Wrapper(object: wrappedValue) }

    mutating func install(from store: PropertyStore) { ObjectWatch.watch(wrappedValue, from: store) }
}

@preconcurrency @MainActor @propertyWrapper
public struct StateObject<ObjectType: ObservableObject>: OwnedProperty, DynamicProperty {
    nonisolated(unsafe) private let make: () -> ObjectType
    private var object: ObjectType?

    public nonisolated init(wrappedValue thunk: @autoclosure @escaping () -> ObjectType) { make = thunk }

    public var wrappedValue: ObjectType {
        if let object { return object }
        RuntimeLog.warn(
            "Accessing StateObject's object without being installed on a View. This will create a new instance each time."
        )
        return make()
    }

    public var projectedValue: ObservedObject<ObjectType>.Wrapper { .init(object: wrappedValue) }

    mutating func install(from store: PropertyStore) {
        let kept = store.object(orMake: make)
        object = kept
        ObjectWatch.watch(kept, from: store)
    }
}

@preconcurrency @MainActor @propertyWrapper
public struct EnvironmentObject<ObjectType: ObservableObject>: OwnedProperty, DynamicProperty {
    public typealias Wrapper = ObservedObject<ObjectType>.Wrapper

    private var object: ObjectType?

    public init() {}

    public var wrappedValue: ObjectType {
        guard let object else {
            fatalError(
                "No ObservableObject of type \(ObjectType.self) found. A View.environmentObject(_:) for \(ObjectType.self) may be missing as an ancestor of this view."
            )
        }
        return object
    }

    public var projectedValue: Wrapper { Wrapper(object: wrappedValue) }

    mutating func install(from store: PropertyStore) {
        object = store.read { $0[ObjectKey<ObjectType>.self] }
        if let object { ObjectWatch.watch(object, from: store) } else { _ = store.object(orMake: ObjectWatch.init) }
    }
}

extension View {
    public func environmentObject<T: ObservableObject>(_ object: T) -> some View {
        transformingEnvironment { $0[ObjectKey<T>.self] = object }
    }
}
