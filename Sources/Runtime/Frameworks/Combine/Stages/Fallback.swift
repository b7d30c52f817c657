/// Passes values on, and ends with one of its own, once that is asked for, in place of a failure or of no values.
final class Fallback<Value, Failure: Error, OutputFailure: Error>: NamedStage<Value, Failure, Value, OutputFailure> {
    private let value: Value
    private let replacesFailure: Bool
    private var demand: Demand = .none
    private var hasSent: Bool = false
    private var isOwed: Bool = false

    init<S: Subscriber>(_ name: String, to downstream: S, value: Value, replacesFailure: Bool)
    where S.Input == Value, S.Failure == OutputFailure {
        self.value = value
        self.replacesFailure = replacesFailure
        super.init(name, to: downstream)
        if !replacesFailure { firstDemand = .unlimited }
    }

    override func receive(_ input: Value) -> Demand {
        guard upstream != nil else { return .none }
        lock.withLock { (demand, hasSent) = (demand - 1, true) }
        let more = send(input)
        lock.withLock { demand += more }
        return more
    }

    override func receive(completion: Completion<Failure>) {
        guard detach() != nil else { return }
        let isReplaced =
            replacesFailure ? completion.error != nil : completion.error == nil && !lock.withLock { hasSent }
        guard isReplaced else { return end(completion.map(widened)) }
        lock.withLock { isOwed = true }
        payIfDue()
    }

    override func request(_ more: Demand) {
        lock.withLock { demand += more }
        upstream?.request(more)
        payIfDue()
    }

    override func cancel() {
        lock.withLock { isOwed = false }
        super.cancel()
    }

    private func payIfDue() {
        guard lock.withLock({ demand > 0 && exchange(&isOwed, with: false) }) else { return }
        _ = send(value)
        end(.finished)
    }
}
