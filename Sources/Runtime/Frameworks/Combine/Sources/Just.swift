/// Sends one value. Its operators are worked out at once, and give simpler publishers.
public struct Just<Output>: Publisher {
    public typealias Failure = Never

    public let output: Output

    public init(_ output: Output) { self.output = output }

    public func receive<S: Subscriber>(subscriber: S) where S.Input == Output, S.Failure == Failure {
        Replay(CollectionOfOne(output).makeIterator(), to: subscriber, name: "Just", fields: [(nil, output)])
    }

    private var optional: Optional<Output>.Publisher { .init(.some(output)) }
    private var result: Result<Output, Never>.Publisher { .init(output) }

    public func allSatisfy(_ predicate: (Output) -> Bool) -> Just<Bool> { map(predicate) }
    public func tryAllSatisfy(_ predicate: (Output) throws -> Bool) -> Result<Bool, any Error>.Publisher {
        tryMap(predicate)
    }
    public func contains(where predicate: (Output) -> Bool) -> Just<Bool> { map(predicate) }
    public func tryContains(where predicate: (Output) throws -> Bool) -> Result<Bool, any Error>.Publisher {
        tryMap(predicate)
    }
    public func collect() -> Just<[Output]> { .init([output]) }
    public func count() -> Just<Int> { .init(1) }
    public func min(by areInIncreasingOrder: (Output, Output) -> Bool) -> Just<Output> { self }
    public func max(by areInIncreasingOrder: (Output, Output) -> Bool) -> Just<Output> { self }
    public func first() -> Just<Output> { self }
    public func last() -> Just<Output> { self }
    public func removeDuplicates(by predicate: (Output, Output) -> Bool) -> Just<Output> { self }
    public func replaceError(with output: Output) -> Just<Output> { self }
    public func replaceEmpty(with output: Output) -> Just<Output> { self }
    public func retry(_ times: Int) -> Just<Output> { self }
    public func append(_ elements: Output...) -> Publishers.Sequence<[Output], Never> {
        .init(sequence: [output] + elements)
    }
    public func append<S: Sequence>(_ elements: S) -> Publishers.Sequence<[Output], Never> where Output == S.Element {
        .init(sequence: [output] + elements)
    }
    public func prepend(_ elements: Output...) -> Publishers.Sequence<[Output], Never> {
        .init(sequence: elements + [output])
    }
    public func prepend<S: Sequence>(_ elements: S) -> Publishers.Sequence<[Output], Never> where Output == S.Element {
        .init(sequence: elements + [output])
    }
    public func dropFirst(_ count: Int = 1) -> Optional<Output>.Publisher { optional.dropFirst(count) }
    public func drop(while predicate: (Output) -> Bool) -> Optional<Output>.Publisher {
        optional.drop(while: predicate)
    }
    public func first(where predicate: (Output) -> Bool) -> Optional<Output>.Publisher { optional.filter(predicate) }
    public func last(where predicate: (Output) -> Bool) -> Optional<Output>.Publisher { optional.filter(predicate) }
    public func filter(_ isIncluded: (Output) -> Bool) -> Optional<Output>.Publisher { optional.filter(isIncluded) }
    public func output(at index: Int) -> Optional<Output>.Publisher { optional.output(at: index) }
    public func prefix(_ maxLength: Int) -> Optional<Output>.Publisher { optional.prefix(maxLength) }
    public func prefix(while predicate: (Output) -> Bool) -> Optional<Output>.Publisher { optional.filter(predicate) }
    public func output<R: RangeExpression>(in range: R) -> Optional<Output>.Publisher where R.Bound == Int {
        optional.output(in: range)
    }
    public func ignoreOutput() -> Empty<Output, Never> { .init() }
    public func map<T>(_ transform: (Output) -> T) -> Just<T> { .init(transform(output)) }
    public func tryMap<T>(_ transform: (Output) throws -> T) -> Result<T, any Error>.Publisher {
        result.tryMap(transform)
    }
    public func compactMap<T>(_ transform: (Output) -> T?) -> Optional<T>.Publisher { .init(transform(output)) }
    public func mapError<E: Error>(_ transform: (Never) -> E) -> Result<Output, E>.Publisher { .init(output) }
    public func setFailureType<E: Error>(to failureType: E.Type) -> Result<Output, E>.Publisher { .init(output) }
    public func tryRemoveDuplicates(by predicate: (Output, Output) throws -> Bool)
        -> Result<Output, any Error>.Publisher
    { result.tryRemoveDuplicates(by: predicate) }
    public func reduce<T>(_ initialResult: T, _ nextPartialResult: (T, Output) -> T) -> Result<T, Never>.Publisher {
        result.reduce(initialResult, nextPartialResult)
    }
    public func tryReduce<T>(_ initialResult: T, _ nextPartialResult: (T, Output) throws -> T)
        -> Result<T, any Error>.Publisher
    { result.tryReduce(initialResult, nextPartialResult) }
    public func scan<T>(_ initialResult: T, _ nextPartialResult: (T, Output) -> T) -> Result<T, Never>.Publisher {
        result.reduce(initialResult, nextPartialResult)
    }
    public func tryScan<T>(_ initialResult: T, _ nextPartialResult: (T, Output) throws -> T)
        -> Result<T, any Error>.Publisher
    { result.tryReduce(initialResult, nextPartialResult) }
}

extension Just: Equatable where Output: Equatable {
    public func contains(_ output: Output) -> Just<Bool> { .init(self.output == output) }
    public func removeDuplicates() -> Just<Output> { self }
}

extension Just where Output: Comparable {
    public func min() -> Just<Output> { self }
    public func max() -> Just<Output> { self }
}
