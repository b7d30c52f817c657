import Foundation

/// How far a subscriber has come with its publisher.
enum Link {
    case waiting
    case live(any Subscription)
    /// The publisher has ended, but its last values are still on their way.
    case ending(any Subscription)
    case over

    var subscription: (any Subscription)? { if case .live(let subscription) = self { subscription } else { nil } }
    var isWaiting: Bool { if case .waiting = self { true } else { false } }
    var isOver: Bool { if case .over = self { true } else { false } }

    /// The subscription that the values still to be sent have come through.
    var source: (any Subscription)? { if case .ending(let subscription) = self { subscription } else { subscription } }

    /// False unless it was live.
    mutating func beginEnding() -> Bool {
        guard let subscription else { return false }
        self = .ending(subscription)
        return true
    }

    /// False if it has had a subscription already, or was cancelled. The caller then cancels this one.
    mutating func attach(_ subscription: any Subscription) -> Bool {
        guard isWaiting else { return false }
        self = .live(subscription)
        return true
    }
}

/// An operator at work: a subscriber to what is above it, and the subscription of what is below.
///
/// `lock` guards the state, and is never held while another stage or an app's closure is called.
class Stage<Input, Failure: Error, Output, OutputFailure: Error>: Subscriber, Subscription {
    let lock: NSRecursiveLock = NSRecursiveLock()
    var link: Link = .waiting
    /// What is asked of the publisher at once, by an operator that does not pass demand on.
    var firstDemand: Demand?
    /// Whether a subscription that arrives after `cancel()` is refused. Apple's operators differ in this.
    var remembersEarlyCancel: Bool = false
    private var target: AnySubscriber<Output, OutputFailure>?
    /// Keeps calls to the subscriber apart where they may come from several threads.
    private let delivery: NSRecursiveLock = NSRecursiveLock()

    init<S: Subscriber>(to downstream: S) where S.Input == Output, S.Failure == OutputFailure {
        target = AnySubscriber(downstream)
    }

    final var downstream: AnySubscriber<Output, OutputFailure>? { lock.withLock { target } }
    final var upstream: (any Subscription)? { lock.withLock { link.subscription } }

    func receive(subscription: any Subscription) {
        guard attach(subscription) else { return }
        start()
        if let firstDemand { subscription.request(firstDemand) }
    }

    func receive(_ input: Input) -> Demand { .none }
    func receive(completion: Completion<Failure>) {}
    func request(_ demand: Demand) { upstream?.request(demand) }

    func cancel() {
        lock.withLock { if remembersEarlyCancel, link.isWaiting { link = .over } }
        detach()?.cancel()
    }

    /// Cancels a subscription that it cannot take.
    final func attach(_ subscription: any Subscription) -> Bool {
        let isTaken = lock.withLock { link.attach(subscription) }
        if !isTaken { subscription.cancel() }
        return isTaken
    }

    /// Ends a live link. Of several callers, one gets the subscription.
    final func detach() -> (any Subscription)? {
        lock.withLock { link.subscription == nil ? nil : exchange(&link, with: .over).subscription }
    }

    final func start() { delivery.withLock { downstream?.receive(subscription: self) } }
    final func send(_ value: Output) -> Demand { delivery.withLock { downstream?.receive(value) ?? .none } }
    final func end(_ completion: Completion<OutputFailure>) {
        delivery.withLock { downstream?.receive(completion: completion) }
    }
    final func releaseDownstream() { _ = lock.withLock { target.take() } }
}

/// A stage with a name.
class NamedStage<Input, Failure: Error, Output, OutputFailure: Error>: Stage<Input, Failure, Output, OutputFailure>,
    Named
{
    let name: String

    init<S: Subscriber>(_ name: String, to downstream: S) where S.Input == Output, S.Failure == OutputFailure {
        self.name = name
        super.init(to: downstream)
    }

    var fields: Fields { [] }
    final var downstreamField: Fields { [("downstream", downstream.map { $0 as Any } ?? "nil")] }
}

/// An operator's failure where its closure may throw, and so where any error will do; or its upstream's own.
func widened<From: Error, To: Error>(_ error: From) -> To {
    guard let error = error as? To else { preconditionFailure("An operator that cannot throw has thrown") }
    return error
}
