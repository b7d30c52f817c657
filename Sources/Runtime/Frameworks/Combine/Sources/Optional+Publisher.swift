extension Optional {
    public var publisher: Publisher { Publisher(self) }

    /// Sends the value, if there is one. Its operators are worked out at once.
    public struct Publisher: Combine.Publisher {
        public typealias Output = Wrapped
        public typealias Failure = Never

        public let output: Wrapped?

        public init(_ output: Output?) { self.output = output }

        public func receive<S: Subscriber>(subscriber: S) where S.Input == Output, S.Failure == Failure {
            Replay(values.makeIterator(), to: subscriber, name: "Optional", fields: values.map { (nil, $0) })
        }
    }
}

extension Optional.Publisher {
    private var values: [Output] { output.map { [$0] } ?? [] }

    public func allSatisfy(_ predicate: (Output) -> Bool) -> Optional<Bool>.Publisher { map(predicate) }
    public func contains(where predicate: (Output) -> Bool) -> Optional<Bool>.Publisher { map(predicate) }
    public func collect() -> Optional<[Output]>.Publisher { .init(values) }
    public func count() -> Optional<Int>.Publisher { map { _ in 1 } }
    public func min(by areInIncreasingOrder: (Output, Output) -> Bool) -> Self { self }
    public func max(by areInIncreasingOrder: (Output, Output) -> Bool) -> Self { self }
    public func first() -> Self { self }
    public func last() -> Self { self }
    public func removeDuplicates(by predicate: (Output, Output) -> Bool) -> Self { self }
    public func replaceError(with output: Output) -> Self { self }
    public func retry(_ times: Int) -> Self { self }
    public func append(_ elements: Output...) -> Publishers.Sequence<[Output], Never> {
        .init(sequence: values + elements)
    }
    public func append<S: Sequence>(_ elements: S) -> Publishers.Sequence<[Output], Never> where Output == S.Element {
        .init(sequence: values + elements)
    }
    public func prepend(_ elements: Output...) -> Publishers.Sequence<[Output], Never> {
        .init(sequence: elements + values)
    }
    public func prepend<S: Sequence>(_ elements: S) -> Publishers.Sequence<[Output], Never> where Output == S.Element {
        .init(sequence: elements + values)
    }
    public func dropFirst(_ count: Int = 1) -> Self { .init(values.dropFirst(count).first) }
    public func drop(while predicate: (Output) -> Bool) -> Self { filter { !predicate($0) } }
    public func first(where predicate: (Output) -> Bool) -> Self { filter(predicate) }
    public func last(where predicate: (Output) -> Bool) -> Self { filter(predicate) }
    public func filter(_ isIncluded: (Output) -> Bool) -> Self { .init(values.first(where: isIncluded)) }
    public func output(at index: Int) -> Self { dropFirst(index) }
    public func prefix(_ maxLength: Int) -> Self { .init(values.prefix(maxLength).first) }
    public func prefix(while predicate: (Output) -> Bool) -> Self { filter(predicate) }
    public func output<R: RangeExpression>(in range: R) -> Self where R.Bound == Int {
        filter { _ in range.relative(to: 0..<Int.max).contains(0) }
    }
    public func ignoreOutput() -> Empty<Output, Never> { .init() }
    public func map<T>(_ transform: (Output) -> T) -> Optional<T>.Publisher { .init(output.map(transform)) }
    public func compactMap<T>(_ transform: (Output) -> T?) -> Optional<T>.Publisher { .init(output.flatMap(transform)) }
    public func replaceEmpty(with output: Output) -> Just<Output> { .init(self.output ?? output) }
    public func reduce<T>(_ initialResult: T, _ nextPartialResult: (T, Output) -> T) -> Optional<T>.Publisher {
        map { nextPartialResult(initialResult, $0) }
    }
    public func scan<T>(_ initialResult: T, _ nextPartialResult: (T, Output) -> T) -> Optional<T>.Publisher {
        map { nextPartialResult(initialResult, $0) }
    }
}

extension Optional.Publisher: Equatable where Wrapped: Equatable {
    public func contains(_ output: Output) -> Optional<Bool>.Publisher { map { $0 == output } }
    public func removeDuplicates() -> Self { self }
}

extension Optional.Publisher where Wrapped: Comparable {
    public func min() -> Self { self }
    public func max() -> Self { self }
}
