/// Drops values until so many have passed, or until another publisher sends one. Its subscriber may ask before it is subscribed.
final class Gate<Value, Failure: Error>: NamedStage<Value, Failure, Value, Failure> {
    /// Nil while it waits for the other publisher.
    private var toSkip: Int?
    private var earlyDemand: Demand = .none
    private var other: Link = .waiting

    init<S: Subscriber>(_ name: String, to downstream: S, skipping count: Int?)
    where S.Input == Value, S.Failure == Failure {
        precondition(count ?? 0 >= 0, "A count cannot be negative")
        toSkip = count
        super.init(name, to: downstream)
        remembersEarlyCancel = count == nil
    }

    func open<P: Publisher>(on publisher: P) where P.Failure == Failure {
        let listener = Relay<P.Output, Failure>(name) { [self] subscription in
            if lock.withLock({ other.attach(subscription) }) {
                subscription.request(.max(1))
            } else {
                subscription.cancel()
            }
        } value: { [self] _ in
            lock.withLock { (toSkip, other) = (0, .over) }
            return .none
        } completion: { [self] completion in
            guard lock.withLock({ toSkip == nil }) else { return }
            let old = lock.withLock {
                other = .over
                return exchange(&link, with: .over)
            }
            old.subscription?.cancel()
            end(completion)
        }
        publisher.subscribe(listener)
    }

    override func receive(subscription: any Subscription) {
        guard attach(subscription) else { return }
        let demand = lock.withLock { earlyDemand + (toSkip ?? 0) }
        if demand > 0 { subscription.request(demand) }
    }

    override func receive(_ input: Value) -> Demand {
        let (left, isOver) = lock.withLock { (exchange(&toSkip, with: toSkip.map { max($0 - 1, 0) }), link.isOver) }
        guard !isOver else { return .none }
        return left == 0 ? send(input) : .none
    }

    override func receive(completion: Completion<Failure>) {
        guard !lock.withLock({ exchange(&link, with: .over) }).isOver else { return }
        lock.withLock { exchange(&other, with: .over) }.subscription?.cancel()
        end(completion)
    }

    override func request(_ demand: Demand) {
        let subscription = lock.withLock {
            earlyDemand += demand
            return link.subscription
        }
        subscription?.request(demand)
    }

    override func cancel() {
        super.cancel()
        lock.withLock { exchange(&other, with: .over) }.subscription?.cancel()
    }
}

/// Passes values on until another publisher sends one.
final class PrefixUntilOutputStage<Value, Failure: Error>: Stage<Value, Failure, Value, Failure> {
    private var other: Link = .waiting
    private var isCut: Bool = false

    func close<P: Publisher>(on publisher: P) {
        remembersEarlyCancel = true
        publisher.subscribe(Listener<P.Output, P.Failure>(owner: self))
    }

    private struct Listener<Input, OtherFailure: Error>: Subscriber {
        let owner: PrefixUntilOutputStage

        var combineIdentifier: CombineIdentifier { owner.combineIdentifier }

        func receive(subscription: any Subscription) {
            if owner.lock.withLock({ owner.other.attach(subscription) }) {
                subscription.request(.max(1))
            } else {
                subscription.cancel()
            }
        }

        func receive(_ input: Input) -> Demand {
            if owner.lock.withLock({ owner.other.subscription != nil }) { owner.cut() }
            return .none
        }

        func receive(completion: Completion<OtherFailure>) { owner.lock.withLock { owner.other = .over } }
    }

    override func receive(subscription: any Subscription) {
        guard attach(subscription) else { return }
        start()
        if lock.withLock({ isCut }) { cut() }
    }

    override func receive(_ input: Value) -> Demand { upstream == nil ? .none : send(input) }

    override func receive(completion: Completion<Failure>) {
        stopListening()
        if detach() != nil { end(completion) }
    }

    override func cancel() {
        super.cancel()
        stopListening()
    }

    private func stopListening() { lock.withLock { exchange(&other, with: .over) }.subscription?.cancel() }

    private func cut() {
        lock.withLock { (isCut, other) = (true, .over) }
        guard let subscription = detach() else { return }
        subscription.cancel()
        end(.finished)
    }
}
