import Foundation

/// The subscription of a source whose values are known: it sends them as they are asked for, and then its ending.
final class Replay<Iterator: IteratorProtocol, Failure: Error>: Subscription, Named {
    private let lock: NSLock = NSLock()
    private let label: () -> String
    private let endedLabel: String?
    private let shown: Fields
    private let ending: Completion<Failure>
    private var iterator: Iterator
    /// Read ahead, so that the ending follows the last value without being asked for.
    private var upcoming: Iterator.Element?
    private var downstream: AnySubscriber<Iterator.Element, Failure>?
    private var demand: Demand = .none
    private var isSending: Bool = false

    /// Gives a subscriber its subscription.
    @discardableResult
    init?<S: Subscriber>(
        _ values: Iterator, then ending: Completion<Failure> = .finished, to subscriber: S,
        name: @autoclosure @escaping () -> String,
        endedName: String? = nil, fields: Fields
    ) where S.Input == Iterator.Element, S.Failure == Failure {
        var values = values
        guard let first = values.next() else {
            subscriber.receive(subscription: Subscriptions.empty)
            subscriber.receive(completion: ending)
            return nil
        }
        (iterator, upcoming, label, shown) = (values, .some(first), name, fields)
        self.ending = ending
        endedLabel = endedName
        downstream = AnySubscriber(subscriber)
        subscriber.receive(subscription: self)
    }

    var name: String { lock.withLock { downstream == nil ? endedLabel : nil } ?? label() }
    var fields: Fields { shown }

    func request(_ more: Demand) {
        let isNested = lock.withLock {
            demand += more
            return exchange(&isSending, with: true)
        }
        guard !isNested else { return }
        while let (subscriber, value) = takeNext() {
            upcoming = iterator.next()
            let more = subscriber.receive(value)
            lock.withLock { demand += more }
            if upcoming == nil { lock.withLock { downstream.take() }?.receive(completion: ending) }
        }
    }

    func cancel() { _ = lock.withLock { downstream.take() } }

    private func takeNext() -> (AnySubscriber<Iterator.Element, Failure>, Iterator.Element)? {
        lock.withLock {
            if let downstream, let upcoming, demand.take() { return (downstream, upcoming) }
            isSending = false
            return nil
        }
    }
}
