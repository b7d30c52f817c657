/// Decides on each value as it comes, and may end early.
final class Stepper<Input, Failure: Error, Output, OutputFailure: Error>: NamedStage<
    Input, Failure, Output, OutputFailure
>
{
    enum Step {
        case send(Output)
        case sendLast(Output)
        /// Asks for another in its place.
        case skip
        case finish
    }

    /// Whether it works without a subscription, or after it has ended.
    var passesStrayValues: Bool = false
    var passesEarlyCompletion: Bool = false
    /// Whether further demand goes up as a request, and not as the answer to the value.
    var requestsAnew: Bool = false
    var describe: (Stepper) -> Fields = { _ in [] }
    private let step: (Input) throws -> Step

    init<S: Subscriber>(_ name: String, to downstream: S, step: @escaping (Input) throws -> Step)
    where S.Input == Output, S.Failure == OutputFailure {
        self.step = step
        super.init(name, to: downstream)
    }

    /// The kind that filters by a closure.
    func filtering(showing more: @autoclosure @escaping () -> Fields = []) -> Self {
        remembersEarlyCancel = true
        describe = { $0.downstreamField + more() }
        return self
    }

    /// The kind that changes every value.
    func mapping(showing fields: @escaping (Stepper) -> Fields = { _ in [] }) -> Self {
        passesStrayValues = true
        describe = fields
        return self
    }

    override var fields: Fields { describe(self) }

    override func receive(_ input: Input) -> Demand {
        guard upstream != nil || passesStrayValues && (!passesEarlyCompletion || !lock.withLock({ link.isOver })) else {
            return .none
        }
        do {
            switch try step(input) {
            case .send(let output) where requestsAnew:
                let more = send(output)
                if more > 0 { upstream?.request(more) }
            case .send(let output): return send(output)
            case .skip: return .max(1)
            case .finish: stop(.finished)
            case .sendLast(let output):
                defer { stop(.finished) }
                return send(output)
            }
        } catch {
            stop(.failure(widened(error)))
        }
        return .none
    }

    override func receive(completion: Completion<Failure>) {
        let old = lock.withLock { link.isWaiting && !passesEarlyCompletion ? .over : exchange(&link, with: .over) }
        if !old.isOver { end(completion.map(widened)) }
    }

    private func stop(_ completion: Completion<OutputFailure>) {
        let old = lock.withLock { exchange(&link, with: .over) }
        old.subscription?.cancel()
        if !old.isOver { end(completion) }
    }
}
