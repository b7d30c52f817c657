import Foundation

/// Starts its work at once, and gives the one result to every subscriber, early or late.
public final class Future<Output, Failure: Error>: Publisher {
    public typealias Promise = (Result<Output, Failure>) -> Void

    private let lock: NSLock = NSLock()
    private var result: Result<Output, Failure>?
    private var waiting: [Outlet<Output, Failure>] = []

    public init(_ attemptToFulfill: @escaping (@escaping Promise) -> Void) {
        attemptToFulfill { [self] new in
            let outlets = lock.withLock {
                result = result ?? new
                return exchange(&waiting, with: [])
            }
            outlets.forEach(fulfill)
        }
    }

    public func receive<S: Subscriber>(subscriber: S) where S.Input == Output, S.Failure == Failure {
        let outlet = Outlet("Future", to: subscriber)
        outlet.source = self
        outlet.describe = { $0.fields(with: ("hasAnyDemand", $0.hasDemand)) }
        outlet.onRequest = fulfill
        outlet.onCancel = { [self] gone in lock.withLock { waiting.removeAll { $0 === gone } } }
        lock.withLock { if result == nil { waiting.append(outlet) } }
        subscriber.receive(subscription: outlet)
        fulfill(outlet)
    }

    private func fulfill(_ outlet: Outlet<Output, Failure>) {
        switch lock.withLock({ result }) {
        case .failure(let error): outlet.finish(.failure(error))
        case .success(let value) where outlet.hasDemand && outlet.claim():
            outlet.offer(value)
            outlet.finish(.finished)
        default: break
        }
    }
}
