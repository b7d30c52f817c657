import Foundation

/// A publisher that code sends values into.
public protocol Subject<Output, Failure>: AnyObject, Publisher {
    func send(_ value: Output)
    func send(completion: Subscribers.Completion<Failure>)
    func send(subscription: any Subscription)
}

extension Subject where Output == Void {
    public func send() { send(()) }
}

/// Hands each value to those who are subscribed, and have asked for one, at that moment.
public final class PassthroughSubject<Output, Failure: Error>: Subject {
    private let broadcast: Broadcast<Output, Failure> = Broadcast(wantsValues: false)

    public init() {}

    public func receive<S: Subscriber>(subscriber: S) where Output == S.Input, Failure == S.Failure {
        broadcast.add(subscriber, to: self, named: "PassthroughSubject")
    }

    public func send(_ input: Output) { broadcast.send(input) }
    public func send(completion: Subscribers.Completion<Failure>) { broadcast.finish(completion) }
    public func send(subscription: any Subscription) { broadcast.adopt(subscription) }
}

/// Keeps its latest value, which a new subscriber gets first.
public final class CurrentValueSubject<Output, Failure: Error>: Subject {
    private let broadcast: Broadcast<Output, Failure> = Broadcast(wantsValues: true)
    private let lock: NSLock = NSLock()
    private var current: Output

    public init(_ value: Output) { current = value }

    public var value: Output {
        get { lock.withLock { current } }
        set {
            _ = lock.withLock { exchange(&current, with: newValue) }
            broadcast.send(newValue)
        }
    }

    public func receive<S: Subscriber>(subscriber: S) where Output == S.Input, Failure == S.Failure {
        broadcast.add(subscriber, to: self, named: "CurrentValueSubject") { self.value }
    }

    public func send(_ input: Output) { if !broadcast.isOver { value = input } }
    public func send(completion: Subscribers.Completion<Failure>) { broadcast.finish(completion) }
    public func send(subscription: any Subscription) { broadcast.adopt(subscription) }
}
