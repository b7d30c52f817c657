extension Publisher where Failure == Never {
    public var values: AsyncPublisher<Self> { AsyncPublisher(self) }
}

extension Publisher {
    public var values: AsyncThrowingPublisher<Self> { AsyncThrowingPublisher(self) }
}

/// A publisher's values, for `for await`. Each turn of the loop asks for one.
public struct AsyncPublisher<P: Publisher>: AsyncSequence where P.Failure == Never {
    public typealias Element = P.Output

    public struct Iterator: AsyncIteratorProtocol {
        fileprivate let owner: AwaitedValues<P.Output, P.Failure>.Owner

        public mutating func next() async -> P.Output? { await owner.values.next().get() }
    }

    private let publisher: P

    public init(_ publisher: P) { self.publisher = publisher }

    public func makeAsyncIterator() -> Iterator { Iterator(owner: .init(publisher)) }
}

/// A publisher's values, for `for try await`. Each turn of the loop asks for one.
public struct AsyncThrowingPublisher<P: Publisher>: AsyncSequence {
    public typealias Element = P.Output

    public struct Iterator: AsyncIteratorProtocol {
        fileprivate let owner: AwaitedValues<P.Output, P.Failure>.Owner

        public mutating func next() async throws -> P.Output? { try await owner.values.next().get() }
    }

    private let publisher: P

    public init(_ publisher: P) { self.publisher = publisher }

    public func makeAsyncIterator() -> Iterator { Iterator(owner: .init(publisher)) }
}

extension Future where Failure == Never {
    public var value: Output { get async { await outcome().get() } }
}

extension Future {
    public var value: Output { get async throws { try await outcome().get() } }

    /// Waits even in a task that is cancelled, since there is no other answer to give.
    fileprivate func outcome() async -> Result<Output, Failure> {
        let answer: Handover<Result<Output, Failure>> = await withUnsafeContinuation { waiter in
            subscribe(
                Subscribers.Sink(
                    receiveCompletion: {
                        if let error = $0.error { waiter.resume(returning: Handover(value: .failure(error))) }
                    },
                    receiveValue: { waiter.resume(returning: Handover(value: .success($0))) }))
        }
        return answer.value
    }
}
