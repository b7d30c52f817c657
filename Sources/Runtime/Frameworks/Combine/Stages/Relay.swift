/// A subscriber that is made of closures. An operator that needs no say in demand or cancelling is one of these.
struct Relay<Input, Failure: Error>: Subscriber, Named {
    let name: String
    let combineIdentifier: CombineIdentifier = CombineIdentifier()
    private let describe: () -> Fields
    private let onSubscription: (any Subscription) -> Void
    private let onValue: (Input) -> Demand
    private let onCompletion: (Completion<Failure>) -> Void

    init(
        _ name: String, fields: @autoclosure @escaping () -> Fields = [],
        subscription: @escaping (any Subscription) -> Void,
        value: @escaping (Input) -> Demand, completion: @escaping (Completion<Failure>) -> Void
    ) {
        self.name = name
        describe = fields
        onSubscription = subscription
        onValue = value
        onCompletion = completion
    }

    /// Changes only the values.
    init<S: Subscriber>(
        _ name: String, to downstream: S, fields: @autoclosure @escaping () -> Fields = [],
        value: @escaping (Input) -> Demand
    ) where S.Failure == Failure {
        self.init(
            name, fields: fields(), subscription: downstream.receive(subscription:), value: value,
            completion: downstream.receive(completion:))
    }

    var fields: Fields { describe() }

    func receive(subscription: any Subscription) { onSubscription(subscription) }
    func receive(_ input: Input) -> Demand { onValue(input) }
    func receive(completion: Completion<Failure>) { onCompletion(completion) }
}
