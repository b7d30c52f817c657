import Foundation

extension Publishers {
    /// Sends one subscription's values to many subscribers, through a subject.
    public final class Multicast<Upstream: Publisher, SubjectType: Subject>: ConnectablePublisher
    where Upstream.Failure == SubjectType.Failure, Upstream.Output == SubjectType.Output {
        public typealias Output = Upstream.Output
        public typealias Failure = Upstream.Failure

        public let upstream: Upstream
        public let createSubject: () -> SubjectType
        private let lock: NSRecursiveLock = NSRecursiveLock()
        private lazy var subject: SubjectType = createSubject()

        public init(upstream: Upstream, createSubject: @escaping () -> SubjectType) {
            self.upstream = upstream
            self.createSubject = createSubject
        }

        public func receive<S: Subscriber>(subscriber: S) where S.Input == Output, S.Failure == Failure {
            let stage = Stepper<Output, Failure, Output, Failure>("Multicast", to: subscriber) { .send($0) }
            stage.requestsAnew = true
            lock.withLock { subject }.subscribe(stage)
        }

        public func connect() -> any Cancellable { upstream.subscribe(lock.withLock { subject }) }
    }

    /// Connects for its first subscriber, and disconnects when the last cancels.
    public class Autoconnect<Upstream: ConnectablePublisher>: Publisher {
        public typealias Output = Upstream.Output
        public typealias Failure = Upstream.Failure

        public final let upstream: Upstream
        private let lock: NSLock = NSLock()
        private var subscribers: Int = 0
        private var connection: (any Cancellable)?

        public init(upstream: Upstream) { self.upstream = upstream }

        public func receive<S: Subscriber>(subscriber: S) where S.Input == Output, S.Failure == Failure {
            let isFirst = lock.withLock { exchange(&subscribers, with: subscribers + 1) == 0 }
            let relay = Relay<Output, Failure>(
                "Autoconnect", fields: [("parent", self), ("downstream", subscriber)],
                subscription: { subscriber.receive(subscription: CountedSubscription($0, onCancel: self.leave)) },
                value: subscriber.receive, completion: subscriber.receive(completion:))
            upstream.subscribe(relay)
            guard isFirst else { return }
            let made = upstream.connect()
            let isWanted = lock.withLock {
                if subscribers > 0 { connection = made }
                return subscribers > 0
            }
            if !isWanted { made.cancel() }
        }

        private func leave() {
            let unused = lock.withLock {
                subscribers -= 1
                return subscribers == 0 ? connection.take() : nil
            }
            unused?.cancel()
        }
    }

    /// Lets subscribers share one subscription. Each gets the values from when it came.
    public final class Share<Upstream: Publisher>: Publisher, Equatable {
        public typealias Output = Upstream.Output
        public typealias Failure = Upstream.Failure

        public let upstream: Upstream
        private let shared: Autoconnect<MakeConnectable<Upstream>>

        public init(upstream: Upstream) {
            self.upstream = upstream
            shared = MakeConnectable(upstream: upstream).autoconnect()
        }

        public func receive<S: Subscriber>(subscriber: S) where S.Input == Output, S.Failure == Failure {
            shared.subscribe(subscriber)
        }

        public static func == (lhs: Share, rhs: Share) -> Bool { lhs === rhs }
    }

    /// Sends nothing until it is connected.
    public struct MakeConnectable<Upstream: Publisher>: ConnectablePublisher {
        public typealias Output = Upstream.Output
        public typealias Failure = Upstream.Failure

        private let shared: Multicast<Upstream, PassthroughSubject<Output, Failure>>

        public init(upstream: Upstream) { shared = upstream.multicast(PassthroughSubject.init) }

        public func receive<S: Subscriber>(subscriber: S) where S.Input == Output, S.Failure == Failure {
            shared.subscribe(subscriber)
        }
        public func connect() -> any Cancellable { shared.connect() }
    }
}

extension Publisher {
    public func multicast<S: Subject>(_ createSubject: @escaping () -> S) -> Publishers.Multicast<Self, S>
    where Failure == S.Failure, Output == S.Output {
        .init(upstream: self, createSubject: createSubject)
    }

    public func multicast<S: Subject>(subject: S) -> Publishers.Multicast<Self, S>
    where Failure == S.Failure, Output == S.Output {
        multicast { subject }
    }

    public func share() -> Publishers.Share<Self> {
        .init(upstream: self)
    }
}

extension Publisher where Failure == Never {
    public func makeConnectable() -> Publishers.MakeConnectable<Self> {
        .init(upstream: self)
    }
}

extension ConnectablePublisher {
    public func autoconnect() -> Publishers.Autoconnect<Self> {
        .init(upstream: self)
    }
}

/// Another subscription in all but this: it says, once, that it has been cancelled.
private final class CountedSubscription: Subscription, CustomStringConvertible, CustomPlaygroundDisplayConvertible {
    private let base: any Subscription
    private let lock: NSLock = NSLock()
    private var onCancel: (() -> Void)?

    init(_ base: any Subscription, onCancel: @escaping () -> Void) {
        self.base = base
        self.onCancel = onCancel
    }

    var combineIdentifier: CombineIdentifier { base.combineIdentifier }
    var description: String { "\(base)" }
    var playgroundDescription: Any { description }
    func request(_ demand: Demand) { base.request(demand) }

    func cancel() {
        lock.withLock { onCancel.take() }?()
        base.cancel()
    }
}
