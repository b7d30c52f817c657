/// Subscribes to a publisher for each value, and sends all of their values. While demand is limited, each may be one ahead.
final class Merger<Input, Child: Publisher>: NamedStage<Input, Child.Failure, Child.Output, Child.Failure> {
    private let limit: Demand
    private let transform: (Input) -> Child
    private var children: [Int: Link] = [:]
    private var lastKey: Int = 0
    private var waiting: [(child: Int, value: Child.Output)] = []
    private var demand: Demand = .none
    private var isSending: Bool = false
    private var isOuterFinished: Bool = false
    private var isOver: Bool = false

    init<S: Subscriber>(_ name: String, to downstream: S, limit: Demand, transform: @escaping (Input) -> Child)
    where S.Input == Child.Output, S.Failure == Child.Failure {
        self.limit = limit
        self.transform = transform
        super.init(name, to: downstream)
    }

    override func receive(subscription: any Subscription) { if attach(subscription) { subscription.request(limit) } }

    override func receive(_ input: Input) -> Demand {
        let key: Int? = lock.withLock {
            guard !isOver else { return nil }
            lastKey += 1
            children[lastKey] = .waiting
            return lastKey
        }
        guard let key else { return .none }
        let listener = Relay<Child.Output, Child.Failure>(
            name, fields: [("parentSubscription", self.combineIdentifier)]
        ) {
            self.adopt($0, of: key)
        } value: {
            self.take($0, from: key)
        } completion: {
            self.childDidEnd(key, with: $0)
        }
        transform(input).subscribe(listener)
        return .none
    }

    override func receive(completion: Completion<Child.Failure>) {
        lock.withLock { (link, isOuterFinished) = (.over, true) }
        if completion.error == nil { finishIfDone() } else if close() { end(completion) }
    }

    override func request(_ more: Demand) {
        let becomesUnlimited = lock.withLock {
            exchange(&demand, with: demand + more) != .unlimited && demand == .unlimited
        }
        drain()
        if becomesUnlimited { for subscription in subscriptions { subscription.request(.unlimited) } }
        finishIfDone()
    }

    override func cancel() { _ = close() }

    private var subscriptions: [any Subscription] {
        lock.withLock { children.sorted { $0.key < $1.key }.compactMap(\.value.subscription) }
    }

    private func adopt(_ subscription: any Subscription, of key: Int) {
        guard let wanted = lock.withLock({ children[key]?.attach(subscription) == true ? demand : nil }) else {
            return subscription.cancel()
        }
        subscription.request(wanted == .unlimited ? wanted : .max(1))
    }

    private func take(_ value: Child.Output, from key: Int) -> Demand {
        let wanted: Demand? = lock.withLock {
            guard !isOver else { return nil }
            if demand == .unlimited, waiting.isEmpty { return demand }
            guard !isSending, waiting.isEmpty, demand > 0 else {
                waiting.append((key, value))
                return nil
            }
            isSending = true
            return exchange(&demand, with: demand - 1)
        }
        guard let wanted else { return .none }
        let more = send(value)
        guard wanted != .unlimited else { return .none }
        lock.withLock { (demand, isSending) = (demand + more, false) }
        drain()
        finishIfDone()
        return .max(1)
    }

    private func drain() {
        guard !lock.withLock({ exchange(&isSending, with: true) }) else { return }
        while let (key, value) = nextWaiting() {
            let more = send(value)
            let child = lock.withLock {
                demand += more
                return demand == .unlimited && more != .unlimited ? nil : children[key]?.subscription
            }
            child?.request(.max(1))
        }
    }

    private func nextWaiting() -> (Int, Child.Output)? {
        lock.withLock {
            if !isOver, !waiting.isEmpty, demand.take() { return waiting.removeFirst() }
            isSending = false
            return nil
        }
    }

    private func childDidEnd(_ key: Int, with completion: Completion<Child.Failure>) {
        lock.withLock { children[key] = nil }
        guard completion.error == nil else { return close() ? end(completion) : () }
        finishIfDone()
        upstream?.request(.max(1))
    }

    private func finishIfDone() {
        if lock.withLock({ isOuterFinished && children.isEmpty && waiting.isEmpty }), close() { end(.finished) }
    }

    /// Cancels everything above. True the first time.
    private func close() -> Bool {
        let (wasOver, open) = lock.withLock {
            defer { (children, waiting, link) = ([:], [], .over) }
            return (exchange(&isOver, with: true), subscriptions + [link.subscription].compactMap(\.self))
        }
        for subscription in open { subscription.cancel() }
        return !wasOver
    }
}
