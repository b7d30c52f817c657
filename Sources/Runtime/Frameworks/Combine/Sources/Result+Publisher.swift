extension Result {
    public var publisher: Publisher { Publisher(self) }

    /// Sends the value, or fails. Its operators are worked out at once.
    public struct Publisher: Combine.Publisher {
        public typealias Output = Success

        public let result: Result<Success, Failure>

        public init(_ result: Result<Output, Failure>) { self.result = result }
        public init(_ output: Output) { result = .success(output) }
        public init(_ failure: Failure) { result = .failure(failure) }

        public func receive<S: Subscriber>(subscriber: S) where S.Input == Output, S.Failure == Failure {
            switch result {
            case .success(let value):
                Replay(CollectionOfOne(value).makeIterator(), to: subscriber, name: "Once", fields: [(nil, value)])
            case .failure(let error): Fail(error: error).subscribe(subscriber)
            }
        }
    }
}

extension Result.Publisher {
    public func allSatisfy(_ predicate: (Output) -> Bool) -> Result<Bool, Failure>.Publisher { map(predicate) }
    public func tryAllSatisfy(_ predicate: (Output) throws -> Bool) -> Result<Bool, any Error>.Publisher {
        tryMap(predicate)
    }
    public func contains(where predicate: (Output) -> Bool) -> Result<Bool, Failure>.Publisher { map(predicate) }
    public func tryContains(where predicate: (Output) throws -> Bool) -> Result<Bool, any Error>.Publisher {
        tryMap(predicate)
    }
    public func collect() -> Result<[Output], Failure>.Publisher { map { [$0] } }
    public func count() -> Result<Int, Failure>.Publisher { map { _ in 1 } }
    public func min(by areInIncreasingOrder: (Output, Output) -> Bool) -> Self { self }
    public func max(by areInIncreasingOrder: (Output, Output) -> Bool) -> Self { self }
    public func first() -> Self { self }
    public func last() -> Self { self }
    public func removeDuplicates(by predicate: (Output, Output) -> Bool) -> Self { self }
    public func replaceEmpty(with output: Output) -> Self { self }
    public func retry(_ times: Int) -> Self { self }
    public func tryMin(by areInIncreasingOrder: (Output, Output) throws -> Bool) -> Result<Output, any Error>.Publisher
    { tryRemoveDuplicates(by: areInIncreasingOrder) }
    public func tryMax(by areInIncreasingOrder: (Output, Output) throws -> Bool) -> Result<Output, any Error>.Publisher
    { tryRemoveDuplicates(by: areInIncreasingOrder) }
    public func ignoreOutput() -> Empty<Output, Failure> { .init() }
    public func map<T>(_ transform: (Output) -> T) -> Result<T, Failure>.Publisher { .init(result.map(transform)) }
    public func tryMap<T>(_ transform: (Output) throws -> T) -> Result<T, any Error>.Publisher {
        .init(Result<T, any Error> { try transform(result.get()) })
    }
    public func mapError<E: Error>(_ transform: (Failure) -> E) -> Result<Output, E>.Publisher {
        .init(result.mapError(transform))
    }
    public func tryRemoveDuplicates(by predicate: (Output, Output) throws -> Bool)
        -> Result<Output, any Error>.Publisher
    {
        tryMap {
            _ = try predicate($0, $0)
            return $0
        }
    }
    public func replaceError(with output: Output) -> Result<Output, Never>.Publisher {
        .init(result.flatMapError { _ in Result<Output, Never>.success(output) })
    }
    public func reduce<T>(_ initialResult: T, _ nextPartialResult: (T, Output) -> T) -> Result<T, Failure>.Publisher {
        map { nextPartialResult(initialResult, $0) }
    }
    public func tryReduce<T>(_ initialResult: T, _ nextPartialResult: (T, Output) throws -> T)
        -> Result<T, any Error>.Publisher
    { tryMap { try nextPartialResult(initialResult, $0) } }
    public func scan<T>(_ initialResult: T, _ nextPartialResult: (T, Output) -> T) -> Result<T, Failure>.Publisher {
        map { nextPartialResult(initialResult, $0) }
    }
    public func tryScan<T>(_ initialResult: T, _ nextPartialResult: (T, Output) throws -> T)
        -> Result<T, any Error>.Publisher
    { tryMap { try nextPartialResult(initialResult, $0) } }
}

extension Result.Publisher: Equatable where Success: Equatable, Failure: Equatable {}

extension Result.Publisher where Success: Equatable {
    public func contains(_ output: Output) -> Result<Bool, Failure>.Publisher { map { $0 == output } }
    public func removeDuplicates() -> Self { self }
}

extension Result.Publisher where Success: Comparable {
    public func min() -> Self { self }
    public func max() -> Self { self }
}

extension Result.Publisher where Failure == Never {
    public func setFailureType<E: Error>(to failureType: E.Type) -> Result<Output, E>.Publisher { .init(result.get()) }
}
