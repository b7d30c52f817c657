import Foundation

/// A value on its way to the task that waits for it. Combine does not ask that values be sendable.
struct Handover<Value>: @unchecked Sendable {
    let value: Value
}

/// The subscriber behind an asynchronous iterator.
final class AwaitedValues<Input, Failure: Error>: Subscriber, Cancellable, @unchecked Sendable {
    typealias Answer = Result<Input?, Failure>

    /// Cancels when the last copy of the iterator has gone.
    final class Owner {
        let values: AwaitedValues = AwaitedValues()

        init<P: Publisher>(_ publisher: P) where P.Output == Input, P.Failure == Failure { publisher.subscribe(values) }
        deinit { values.cancel() }
    }

    private let lock: NSLock = NSLock()
    private var link: Link = .waiting
    private var waiters: [UnsafeContinuation<Handover<Answer>, Never>] = []
    /// One that came while nobody waited.
    private var failure: Failure?

    func next() async -> Answer {
        await withTaskCancellationHandler {
            await withUnsafeContinuation { waiter in
                let (now, error) = lock.withLock {
                    if !link.isOver { waiters.append(waiter) }
                    return (link, failure.take())
                }
                if now.isOver { waiter.resume(returning: Handover(value: error.map { .failure($0) } ?? .success(nil))) }
                now.subscription?.request(.max(1))
            }.value
        } onCancel: {
            cancel()
        }
    }

    func receive(subscription: any Subscription) {
        guard let count = lock.withLock({ link.attach(subscription) ? waiters.count : nil }) else {
            return subscription.cancel()
        }
        if count > 0 { subscription.request(.max(count)) }
    }

    func receive(_ input: Input) -> Demand {
        let (isLive, waiter) = lock.withLock {
            (link.subscription != nil, link.subscription == nil || waiters.isEmpty ? nil : waiters.removeFirst())
        }
        if lock.withLock({ link.isWaiting }) { cancel() }
        precondition(waiter != nil || !isLive, "Received an output without requesting demand")
        waiter?.resume(returning: Handover(value: .success(input)))
        return .none
    }

    func receive(completion: Completion<Failure>) { end(with: completion.error) }
    func cancel() { end(with: nil)?.cancel() }

    @discardableResult
    private func end(with error: Failure?) -> (any Subscription)? {
        let (old, waiting) = lock.withLock {
            if waiters.isEmpty, !link.isOver { failure = error }
            return (exchange(&link, with: .over), exchange(&waiters, with: []))
        }
        for (index, waiter) in waiting.enumerated() {
            waiter.resume(returning: Handover(value: (index == 0 ? error : nil).map { .failure($0) } ?? .success(nil)))
        }
        return old.subscription
    }
}
