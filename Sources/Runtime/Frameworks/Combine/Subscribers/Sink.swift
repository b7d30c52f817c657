import Foundation

extension Subscribers {
    /// Takes every value, and hands it to a closure. It lets go of its closures when it ends.
    public final class Sink<Input, Failure: Error>: Subscriber, Cancellable, CustomStringConvertible, CustomReflectable,
        CustomPlaygroundDisplayConvertible
    {
        private let lock: NSLock = NSLock()
        private var link: Link = .waiting
        private var closures: (value: (Input) -> Void, completion: (Completion<Failure>) -> Void)?

        public init(receiveCompletion: @escaping (Completion<Failure>) -> Void, receiveValue: @escaping (Input) -> Void)
        {
            closures = (receiveValue, receiveCompletion)
        }

        public var receiveValue: (Input) -> Void { lock.withLock { closures }?.value ?? { _ in } }
        public var receiveCompletion: (Completion<Failure>) -> Void {
            lock.withLock { closures }?.completion ?? { _ in }
        }
        public var description: String { "Sink" }
        public var playgroundDescription: Any { description }
        public var customMirror: Mirror { Mirror(self, children: [:]) }

        public func receive(subscription: any Subscription) {
            if lock.withLock({ link.attach(subscription) }) {
                subscription.request(.unlimited)
            } else {
                subscription.cancel()
            }
        }

        public func receive(_ value: Input) -> Demand {
            receiveValue(value)
            return .none
        }

        public func receive(completion: Completion<Failure>) { end().closures?.completion(completion) }
        public func cancel() { end().link.subscription?.cancel() }

        /// Returns what it held, so that nothing is released under the lock.
        private func end() -> (
            link: Link, closures: (value: (Input) -> Void, completion: (Completion<Failure>) -> Void)?
        ) {
            lock.withLock { (exchange(&link, with: .over), closures.take()) }
        }
    }

    /// Sets a property to each value. It keeps the object alive until it ends.
    public final class Assign<Root, Input>: Subscriber, Cancellable, CustomStringConvertible, CustomReflectable,
        CustomPlaygroundDisplayConvertible
    {
        public typealias Failure = Never

        public let keyPath: ReferenceWritableKeyPath<Root, Input>
        private let lock: NSLock = NSLock()
        private var link: Link = .waiting
        private var target: Root?

        public init(object: Root, keyPath: ReferenceWritableKeyPath<Root, Input>) {
            target = object
            self.keyPath = keyPath
        }

        public var object: Root? { lock.withLock { target } }
        public var description: String { "Assign \(Root.self)." }
        public var playgroundDescription: Any { description }
        public var customMirror: Mirror {
            Mirror(self, children: ["object": object as Any, "keyPath": keyPath, "status": link])
        }

        public func receive(subscription: any Subscription) {
            if lock.withLock({ link.attach(subscription) }) {
                subscription.request(.unlimited)
            } else {
                subscription.cancel()
            }
        }

        public func receive(_ value: Input) -> Demand {
            lock.withLock { link.subscription == nil ? nil : target }?[keyPath: keyPath] = value
            return .none
        }

        public func receive(completion: Completion<Never>) { _ = end() }
        public func cancel() { end().link.subscription?.cancel() }

        private func end() -> (link: Link, object: Root?) {
            lock.withLock { (exchange(&link, with: .over), target.take()) }
        }
    }
}

extension Publisher {
    public func sink(
        receiveCompletion: @escaping (Subscribers.Completion<Failure>) -> Void, receiveValue: @escaping (Output) -> Void
    ) -> AnyCancellable {
        let sink = Subscribers.Sink(receiveCompletion: receiveCompletion, receiveValue: receiveValue)
        subscribe(sink)
        return AnyCancellable(sink)
    }
}

extension Publisher where Failure == Never {
    public func sink(receiveValue: @escaping (Output) -> Void) -> AnyCancellable {
        sink(receiveCompletion: { _ in }, receiveValue: receiveValue)
    }

    public func assign<Root>(to keyPath: ReferenceWritableKeyPath<Root, Output>, on object: Root) -> AnyCancellable {
        let assign = Subscribers.Assign(object: object, keyPath: keyPath)
        subscribe(assign)
        return AnyCancellable(assign)
    }
}
