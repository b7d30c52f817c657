import Foundation

/// The subscription of a source that sends when it will. A value that is not asked for is dropped.
final class Outlet<Output, Failure: Error>: Subscription, Named, @unchecked Sendable {
    let name: String
    var describe: (Outlet) -> Fields = { _ in [] }
    /// The source, which a subscription keeps alive until it ends.
    var source: AnyObject?
    /// Both are released when it ends, with whatever they hold.
    var onRequest: ((Outlet) -> Void)?
    var onCancel: ((Outlet) -> Void)?
    private(set) var demand: Demand = .none
    private(set) var downstream: AnySubscriber<Output, Failure>?
    /// Whether the source's latest value has yet to be sent.
    private var hasMissedValue: Bool = true
    private let lock: NSLock = NSLock()
    private let delivery: NSRecursiveLock = NSRecursiveLock()

    init<S: Subscriber>(_ name: String, to subscriber: S) where S.Input == Output, S.Failure == Failure {
        self.name = name
        downstream = AnySubscriber(subscriber)
    }

    var fields: Fields { describe(self) }
    var owesValue: Bool { lock.withLock { hasMissedValue } }
    var hasDemand: Bool { lock.withLock { demand > 0 } }

    func fields(with own: (label: String?, value: Any)) -> Fields {
        [("parent", source as Any), ("downstream", downstream as Any), own, ("subject", source as Any)]
    }

    /// For a source of one value: true for the first caller alone, and `onRequest` is not called again.
    func claim() -> Bool { lock.withLock { onRequest.take() } != nil }

    func offer(_ value: Output) {
        let subscriber = lock.withLock {
            hasMissedValue = !demand.take()
            return hasMissedValue ? nil : downstream
        }
        guard let more = delivery.withLock({ subscriber?.receive(value) }) else { return }
        lock.withLock { demand += more }
    }

    func finish(_ completion: Completion<Failure>) {
        let subscriber = lock.withLock { downstream.take() }
        delivery.withLock { subscriber?.receive(completion: completion) }
        cancel()
    }

    func request(_ more: Demand) {
        let handler = lock.withLock {
            if downstream != nil { demand += more }
            return onRequest
        }
        handler?(self)
    }

    func cancel() {
        let held = lock.withLock { (downstream.take(), onCancel.take(), onRequest.take(), source.take()) }
        held.1?(self)
    }
}
