/// Takes all of a publisher's values, or as many as it needs, and sends one result when that is asked for.
final class Reducer<Input, Failure: Error, Output, OutputFailure: Error>: NamedStage<
    Input, Failure, Output, OutputFailure
>
{
    private let initial: Output?
    private var result: Output?
    /// Returns true once the result is known.
    private let fold: (inout Output?, Input) throws -> Bool
    private var isRequested: Bool = false
    private var isKnown: Bool = false
    private var isOver: Bool = false

    init<S: Subscriber>(
        _ name: String, to downstream: S, from initial: Output? = nil,
        fold: @escaping (inout Output?, Input) throws -> Bool
    )
    where S.Input == Output, S.Failure == OutputFailure {
        self.initial = initial
        result = initial
        self.fold = fold
        super.init(name, to: downstream)
        firstDemand = .unlimited
    }

    override var fields: Fields {
        if name == "Collect" { return [("count", (result as? [Input])?.count ?? 0)] }
        return downstreamField + [("result", result as Any), ("initial", initial as Any), ("status", link)]
    }

    override func receive(_ input: Input) -> Demand {
        guard let upstream = lock.withLock({ isKnown ? nil : link.subscription }) else { return .none }
        do {
            // Taken out, so that a collection grows in place.
            var folded = lock.withLock { result.take() }
            let isDone = try fold(&folded, input)
            lock.withLock { result = folded }
            guard isDone else { return .none }
            lock.withLock { isKnown = true }
            upstream.cancel()
            sendIfDue()
        } catch {
            detach()?.cancel()
            fail(widened(error))
        }
        return .none
    }

    override func receive(completion: Completion<Failure>) {
        guard lock.withLock({ link.subscription != nil && !exchange(&isKnown, with: true) }) else { return }
        if let error = completion.error { fail(widened(error)) } else { sendIfDue() }
    }

    override func request(_ demand: Demand) {
        precondition(demand > 0, "A demand must be above zero")
        lock.withLock { isRequested = true }
        sendIfDue()
    }

    override func cancel() {
        guard let subscription = detach() else { return }
        if !lock.withLock({ exchange(&isOver, with: true) || isKnown }) { subscription.cancel() }
    }

    private func fail(_ error: OutputFailure) {
        _ = detach()
        if !lock.withLock({ exchange(&isOver, with: true) }) { end(.failure(error)) }
    }

    private func sendIfDue() {
        guard lock.withLock({ isKnown && isRequested && !exchange(&isOver, with: true) }) else { return }
        _ = detach()
        if let result = lock.withLock({ result }) { _ = send(result) }
        end(.finished)
    }
}
