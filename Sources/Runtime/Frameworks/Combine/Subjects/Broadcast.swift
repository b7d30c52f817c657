import Foundation

/// What the subjects share: their subscribers, the subscriptions that feed them, and how they ended.
final class Broadcast<Output, Failure: Error> {
    private let lock: NSLock = NSLock()
    private var outlets: [Outlet<Output, Failure>] = []
    private var upstreams: [any Subscription] = []
    private var completion: Completion<Failure>?
    private var wantsValues: Bool

    /// - Parameter wantsValues: Whether it asks what feeds it for values before any subscriber has asked for one.
    init(wantsValues: Bool) { self.wantsValues = wantsValues }

    deinit { for subscription in upstreams { subscription.cancel() } }

    var isOver: Bool { lock.withLock { completion != nil } }

    /// - Parameter current: The value that a subscriber gets as soon as it asks, if it has not had it.
    func add<S: Subscriber>(_ subscriber: S, to subject: AnyObject, named name: String, current: (() -> Output)? = nil)
    where S.Input == Output, S.Failure == Failure {
        let outlet = Outlet(name, to: subscriber)
        outlet.source = subject
        outlet.describe = { $0.fields(with: ("demand", $0.demand)) }
        outlet.onCancel = { [self] gone in lock.withLock { outlets.removeAll { $0 === gone } } }
        outlet.onRequest = { [self] outlet in
            precondition(outlet.hasDemand, "A demand must be above zero")
            for upstream in lock.withLock({ exchange(&wantsValues, with: true) ? [] : upstreams }) {
                upstream.request(.unlimited)
            }
            if let current, outlet.owesValue { outlet.offer(current()) }
        }
        let ending = lock.withLock {
            if completion == nil { outlets.append(outlet) }
            return completion
        }
        subscriber.receive(subscription: ending == nil ? outlet : Subscriptions.empty)
        if let ending { subscriber.receive(completion: ending) }
    }

    func adopt(_ subscription: any Subscription) {
        let asksNow = lock.withLock {
            upstreams.append(subscription)
            return wantsValues
        }
        if asksNow { subscription.request(.unlimited) }
    }

    func send(_ value: Output) { for outlet in lock.withLock({ outlets }) { outlet.offer(value) } }

    func finish(_ ending: Completion<Failure>) {
        let all = lock.withLock {
            completion = completion ?? ending
            return exchange(&outlets, with: [])
        }
        for outlet in all { outlet.finish(ending) }
    }
}
