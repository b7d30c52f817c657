typealias Later = (@escaping () -> Void) -> Void

/// Hands each value, and the ending, to a scheduler.
class Postponer<Value, Failure: Error>: Stage<Value, Failure, Value, Failure> {
    private let later: Later

    init<S: Subscriber>(to downstream: S, later: @escaping Later) where S.Input == Value, S.Failure == Failure {
        self.later = later
        super.init(to: downstream)
    }

    override func receive(_ input: Value) -> Demand {
        guard upstream != nil else { return .none }
        later { [self] in
            guard let subscription = source else { return }
            let more = send(input)
            if more > 0, source != nil { subscription.request(more) }
        }
        return .none
    }

    override func receive(completion: Completion<Failure>) {
        guard lock.withLock({ link.beginEnding() }) else { return }
        later { [self] in
            lock.withLock { link = .over }
            end(completion)
        }
    }

    private var source: (any Subscription)? { lock.withLock { link.source } }
}

final class NamedPostponer<Value, Failure: Error>: Postponer<Value, Failure>, Named {
    var name: String { "ReceiveOn" }
}

/// Hands its subscriber's requests, and its cancelling, to a scheduler.
final class RemoteControl<Value, Failure: Error>: NamedStage<Value, Failure, Value, Failure> {
    private let later: Later

    init<S: Subscriber>(to downstream: S, later: @escaping Later) where S.Input == Value, S.Failure == Failure {
        self.later = later
        super.init("SubscribeOn", to: downstream)
    }

    override func receive(_ input: Value) -> Demand { upstream == nil ? .none : send(input) }
    override func receive(completion: Completion<Failure>) { if detach() != nil { end(completion) } }
    override func request(_ demand: Demand) { if let upstream { later { upstream.request(demand) } } }
    override func cancel() { if let subscription = detach() { later(subscription.cancel) } }
}
