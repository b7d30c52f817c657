/// Follows several publishers at once, and makes one value of a value of each. Each is asked for what the subscriber asks.
class Join<Output, Failure: Error>: NamedStage<Never, Failure, Output, Failure> {
    var links: [Link]
    var values: [[Any]]
    var demand: Demand = .none
    let combine: ([Any]) -> Output
    private var hasStarted: Bool = false
    private var isOver: Bool = false

    init<S: Subscriber>(_ name: String, to downstream: S, count: Int, combine: @escaping ([Any]) -> Output)
    where S.Input == Output, S.Failure == Failure {
        links = Array(repeating: .waiting, count: count)
        values = Array(repeating: [], count: count)
        self.combine = combine
        super.init(name, to: downstream)
    }

    func take(_ value: Any, from index: Int) -> Demand { .none }
    /// Whether nothing more can be sent. The lock is held.
    var isExhausted: Bool { links.allSatisfy(\.isOver) }

    final func follow<P: Publisher>(_ publisher: P, as index: Int) where P.Failure == Failure {
        let listener = Relay<P.Output, Failure>(name) { [self] subscription in
            guard let owed = lock.withLock({ links[index].attach(subscription) ? demand : nil }) else {
                return subscription.cancel()
            }
            if owed > 0 { subscription.request(owed) }
            if lock.withLock({ !links.contains(where: \.isWaiting) }) { begin() }
        } value: { [self] value in
            lock.withLock { isOver } ? .none : take(value, from: index)
        } completion: { [self] completion in
            guard completion.error == nil else { return finish(completion) }
            lock.withLock { links[index] = .over }
            if lock.withLock({ isExhausted }) { finish(completion) }
        }
        publisher.subscribe(listener)
    }

    final override func request(_ more: Demand) {
        guard more > 0 else { return }
        let subscriptions = lock.withLock {
            demand += more
            return links.compactMap(\.subscription)
        }
        for subscription in subscriptions { subscription.request(more) }
    }

    final override func cancel() { _ = close() }

    /// Sends a value, and passes what the subscriber then asks for on to all of the publishers.
    final func send(_ value: Output, for index: Int) -> Demand {
        let more = send(value)
        let (others, isDone) = lock.withLock {
            demand += more
            return (links.indices.filter { $0 != index }.compactMap { links[$0].subscription }, isExhausted)
        }
        guard !isDone else {
            finish(.finished)
            return .none
        }
        if more > 0 { for subscription in others { subscription.request(more) } }
        return more
    }

    private func begin() { if !lock.withLock({ exchange(&hasStarted, with: true) }) { start() } }

    private func finish(_ completion: Completion<Failure>) {
        guard close() else { return }
        begin()
        end(completion)
    }

    private func close() -> Bool {
        let (wasOver, old) = lock.withLock {
            (exchange(&isOver, with: true), exchange(&links, with: links.map { _ in .over }))
        }
        for link in old { link.subscription?.cancel() }
        return !wasOver
    }
}

final class Zipper<Output, Failure: Error>: Join<Output, Failure> {
    override var isExhausted: Bool { zip(links, values).contains { $0.isOver && $1.isEmpty } }

    override func take(_ value: Any, from index: Int) -> Demand {
        let row: [Any]? = lock.withLock {
            values[index].append(value)
            guard !values.contains(where: \.isEmpty) else { return nil }
            demand -= 1
            return values.indices.map { values[$0].removeFirst() }
        }
        return row.map { send(combine($0), for: index) } ?? .none
    }
}

final class Combiner<Output, Failure: Error>: Join<Output, Failure> {
    override func take(_ value: Any, from index: Int) -> Demand {
        let (row, isWanted) = lock.withLock {
            values[index] = [value]
            let row = values.flatMap(\.self)
            return (row, row.count == values.count && demand.take())
        }
        // A value that leads to nothing must not use up what its publisher was asked for.
        return isWanted ? send(combine(row), for: index) : row.count < lock.withLock { values.count } ? .max(1) : .none
    }
}

func unboxed<Value>(_ value: Any) -> Value {
    guard let value = value as? Value else { preconditionFailure("A joined value has its own publisher's type") }
    return value
}
