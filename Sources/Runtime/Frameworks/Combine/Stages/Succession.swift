/// Follows one publisher after another, and carries the demand that is not yet met from each to the next.
final class Succession<Output, Failure: Error>: NamedStage<Output, Failure, Output, Failure> {
    /// The subscriber to one of the publishers.
    private struct Leg<LegFailure: Error>: Subscriber, Subscription, Named {
        let owner: Succession
        let turn: Int
        let onEnd: (Completion<LegFailure>) -> Void

        var combineIdentifier: CombineIdentifier { owner.combineIdentifier }
        var name: String { owner.name }
        var fields: Fields { owner.fields }
        func receive(subscription: any Subscription) { owner.adopt(subscription, in: turn) }
        func receive(_ input: Output) -> Demand { owner.pass(input, in: turn) }
        func receive(completion: Completion<LegFailure>) { if owner.leave(turn) { onEnd(completion) } }
        func request(_ demand: Demand) { owner.request(demand) }
        func cancel() { owner.cancel() }
    }

    var showsDemand: Bool = false
    var releasesDownstream: Bool = false
    /// Whether a publisher may send before it has given its subscription.
    var takesEarlyEvents: Bool = false
    /// Whether further demand goes up as a request, and not as the answer to the value.
    var requestsAnew: Bool = false
    var onCancel: () -> Void = {}
    private var demand: Demand = .none
    private var turn: Int = 0
    private var hasStarted: Bool = false
    private var isOver: Bool = false

    override var fields: Fields { showsDemand ? downstreamField + [("demand", demand)] : [] }

    /// Whether it is between two publishers.
    var isIdle: Bool { lock.withLock { link.isOver || turn == 0 } }

    /// Gives the subscriber its subscription, if the first publisher has not yet led to that.
    func begin() { if !lock.withLock({ exchange(&hasStarted, with: true) }) { start() } }

    /// Cancels the publisher that it has been following, if that has not ended.
    func follow<P: Publisher>(_ publisher: P, onEnd: @escaping (Completion<P.Failure>) -> Void)
    where P.Output == Output {
        let next: (turn: Int, old: Link)? = lock.withLock {
            guard !isOver else { return nil }
            turn += 1
            return (turn, exchange(&link, with: .waiting))
        }
        guard let next else { return }
        next.old.subscription?.cancel()
        publisher.subscribe(Leg(owner: self, turn: next.turn, onEnd: onEnd))
    }

    func finish(_ completion: Completion<Failure>) {
        guard close() else { return }
        end(completion)
        if releasesDownstream { releaseDownstream() }
    }

    override func request(_ more: Demand) {
        let subscription = lock.withLock {
            demand += more
            return link.subscription
        }
        subscription?.request(more)
    }

    override func cancel() {
        _ = close()
        if releasesDownstream { releaseDownstream() }
    }

    private func close() -> Bool {
        let (wasOver, old, cancelled) = lock.withLock {
            (exchange(&isOver, with: true), exchange(&link, with: .over), exchange(&onCancel, with: {}))
        }
        old.subscription?.cancel()
        cancelled()
        return !wasOver
    }

    private func adopt(_ subscription: any Subscription, in leg: Int) {
        guard let owed = lock.withLock({ leg == turn && link.attach(subscription) ? demand : nil }) else {
            return subscription.cancel()
        }
        begin()
        if owed > 0 { subscription.request(owed) }
    }

    private func pass(_ value: Output, in leg: Int) -> Demand {
        let isCurrent = lock.withLock {
            guard leg == turn, link.subscription != nil || takesEarlyEvents && link.isWaiting else { return false }
            demand -= 1
            return true
        }
        guard isCurrent else { return .none }
        let more = send(value)
        if requestsAnew, more > 0 { request(more) } else { lock.withLock { demand += more } }
        return requestsAnew ? .none : more
    }

    private func leave(_ leg: Int) -> Bool {
        lock.withLock {
            guard leg == turn, link.subscription != nil || takesEarlyEvents && link.isWaiting else { return false }
            link = .over
            return true
        }
    }
}
