import Foundation

/// A property of a class that publishes each new value, just before the property takes it.
@propertyWrapper
public struct Published<Value> {
    public struct Publisher: Combine.Publisher {
        public typealias Output = Value
        public typealias Failure = Never

        fileprivate let subject: PublishedSubject<Value>

        public func receive<S: Subscriber>(subscriber: S) where S.Input == Value, S.Failure == Never {
            subject.receive(subscriber: subscriber)
        }
    }

    private let subject: PublishedSubject<Value>

    public init(wrappedValue: Value) { subject = PublishedSubject(wrappedValue) }
    public init(initialValue: Value) { self.init(wrappedValue: initialValue) }

    @available(*, unavailable, message: "@Published is only available on properties of classes")
    public var wrappedValue: Value {
        get { subject.value }
        set { subject.send(newValue) }
    }

    /// It can be set only so that `assign(to:)` can take it `inout`.
    public var projectedValue: Publisher {
        mutating get { Publisher(subject: subject) }
        set {}
    }

    public static subscript<Owner: AnyObject>(
        _enclosingInstance object: Owner, wrapped wrappedKeyPath: ReferenceWritableKeyPath<Owner, Value>,
        storage storageKeyPath: ReferenceWritableKeyPath<Owner, Published<Value>>
    ) -> Value {
        get { object[keyPath: storageKeyPath].subject.value }
        set { object[keyPath: storageKeyPath].subject.send(newValue) }
    }
}

/// A `@Published` property, as its object finds it in a mirror.
protocol PublishedProperty {
    var ownerWillChange: ObservableObjectPublisher? { get nonmutating set }
}

extension Published: PublishedProperty {
    var ownerWillChange: ObservableObjectPublisher? {
        get { subject.ownerWillChange }
        nonmutating set { subject.ownerWillChange = newValue }
    }
}

private final class PublishedSubject<Output>: Subject {
    typealias Failure = Never

    private let broadcast: Broadcast<Output, Never> = Broadcast(wantsValues: true)
    private let lock: NSLock = NSLock()
    private var current: Output
    private var owner: ObservableObjectPublisher?

    init(_ value: Output) { current = value }

    var value: Output { lock.withLock { current } }

    var ownerWillChange: ObservableObjectPublisher? {
        get { lock.withLock { owner } }
        set { lock.withLock { owner = newValue } }
    }

    func receive<S: Subscriber>(subscriber: S) where Output == S.Input, S.Failure == Never {
        broadcast.add(subscriber, to: self, named: "PublishedSubject") { self.value }
    }

    func send(_ value: Output) {
        ownerWillChange?.send()
        broadcast.send(value)
        _ = lock.withLock { exchange(&current, with: value) }
    }

    /// The property outlives a publisher that was assigned to it.
    func send(completion: Completion<Never>) {}
    func send(subscription: any Subscription) { broadcast.adopt(subscription) }
}

extension Publisher where Failure == Never {
    /// Sets a published property to each value, for as long as the property lives.
    public func assign(to published: inout Published<Output>.Publisher) {
        subscribe(SubjectSubscriber(published.subject))
    }
}
