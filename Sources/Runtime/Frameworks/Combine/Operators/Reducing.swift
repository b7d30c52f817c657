extension Publishers {
    /// Sends the result of combining all of the values.
    public struct Reduce<Upstream: Publisher, Output>: Publisher {
        public typealias Failure = Upstream.Failure

        public let upstream: Upstream
        public let initial: Output
        public let nextPartialResult: (Output, Upstream.Output) -> Output

        public init(
            upstream: Upstream, initial: Output, nextPartialResult: @escaping (Output, Upstream.Output) -> Output
        ) {
            self.upstream = upstream
            self.initial = initial
            self.nextPartialResult = nextPartialResult
        }

        public func receive<S: Subscriber>(subscriber: S) where S.Input == Output, S.Failure == Failure {
            let stage = Reducer<Upstream.Output, Upstream.Failure, Output, Failure>(
                "Reduce", to: subscriber, from: .some(initial)
            ) { result, value in
                result = result.map { nextPartialResult($0, value) }
                return false
            }
            upstream.subscribe(stage)
        }
    }

    /// Sends the result of combining all of the values.
    public struct TryReduce<Upstream: Publisher, Output>: Publisher {
        public typealias Failure = any Error

        public let upstream: Upstream
        public let initial: Output
        public let nextPartialResult: (Output, Upstream.Output) throws -> Output

        public init(
            upstream: Upstream, initial: Output, nextPartialResult: @escaping (Output, Upstream.Output) throws -> Output
        ) {
            self.upstream = upstream
            self.initial = initial
            self.nextPartialResult = nextPartialResult
        }

        public func receive<S: Subscriber>(subscriber: S) where S.Input == Output, S.Failure == Failure {
            let stage = Reducer<Upstream.Output, Upstream.Failure, Output, Failure>(
                "TryReduce", to: subscriber, from: .some(initial)
            ) { result, value in
                result = try result.map { try nextPartialResult($0, value) }
                return false
            }
            upstream.subscribe(stage)
        }
    }

    /// Sends all of the values in one array.
    public struct Collect<Upstream: Publisher>: Publisher {
        public typealias Output = [Upstream.Output]
        public typealias Failure = Upstream.Failure

        public let upstream: Upstream

        public init(upstream: Upstream) {
            self.upstream = upstream
        }

        public func receive<S: Subscriber>(subscriber: S) where S.Input == Output, S.Failure == Failure {
            let stage = Reducer<Upstream.Output, Upstream.Failure, Output, Failure>("Collect", to: subscriber, from: [])
            { all, value in
                all?.append(value)
                return false
            }
            upstream.subscribe(stage)
        }
    }

    /// Sends the number of values.
    public struct Count<Upstream: Publisher>: Publisher {
        public typealias Output = Int
        public typealias Failure = Upstream.Failure

        public let upstream: Upstream

        public init(upstream: Upstream) {
            self.upstream = upstream
        }

        public func receive<S: Subscriber>(subscriber: S) where S.Input == Output, S.Failure == Failure {
            let stage = Reducer<Upstream.Output, Upstream.Failure, Output, Failure>("Count", to: subscriber, from: 0) {
                count, _ in
                count? += 1
                return false
            }
            upstream.subscribe(stage)
        }
    }

    /// Sends the greatest value, by an order that `min` gives reversed.
    public struct Comparison<Upstream: Publisher>: Publisher {
        public typealias Output = Upstream.Output
        public typealias Failure = Upstream.Failure

        public let upstream: Upstream
        public let areInIncreasingOrder: (Upstream.Output, Upstream.Output) -> Bool

        public init(upstream: Upstream, areInIncreasingOrder: @escaping (Upstream.Output, Upstream.Output) -> Bool) {
            self.upstream = upstream
            self.areInIncreasingOrder = areInIncreasingOrder
        }

        public func receive<S: Subscriber>(subscriber: S) where S.Input == Output, S.Failure == Failure {
            let stage = Reducer<Upstream.Output, Upstream.Failure, Output, Failure>("Comparison", to: subscriber) {
                best, value in
                if best.map({ areInIncreasingOrder($0, value) }) != false { best = value }
                return false
            }
            upstream.subscribe(stage)
        }
    }

    /// Sends the greatest value, by an order that `min` gives reversed.
    public struct TryComparison<Upstream: Publisher>: Publisher {
        public typealias Output = Upstream.Output
        public typealias Failure = any Error

        public let upstream: Upstream
        public let areInIncreasingOrder: (Upstream.Output, Upstream.Output) throws -> Bool

        public init(
            upstream: Upstream, areInIncreasingOrder: @escaping (Upstream.Output, Upstream.Output) throws -> Bool
        ) {
            self.upstream = upstream
            self.areInIncreasingOrder = areInIncreasingOrder
        }

        public func receive<S: Subscriber>(subscriber: S) where S.Input == Output, S.Failure == Failure {
            let stage = Reducer<Upstream.Output, Upstream.Failure, Output, Failure>("TryComparison", to: subscriber) {
                best, value in
                if try best.map({ try areInIncreasingOrder($0, value) }) != false { best = value }
                return false
            }
            upstream.subscribe(stage)
        }
    }
}

extension Publisher {
    public func reduce<T>(_ initialResult: T, _ nextPartialResult: @escaping (T, Output) -> T)
        -> Publishers.Reduce<Self, T>
    {
        .init(upstream: self, initial: initialResult, nextPartialResult: nextPartialResult)
    }

    public func tryReduce<T>(_ initialResult: T, _ nextPartialResult: @escaping (T, Output) throws -> T)
        -> Publishers.TryReduce<Self, T>
    {
        .init(upstream: self, initial: initialResult, nextPartialResult: nextPartialResult)
    }

    public func collect() -> Publishers.Collect<Self> {
        .init(upstream: self)
    }

    public func count() -> Publishers.Count<Self> {
        .init(upstream: self)
    }

    public func max(by areInIncreasingOrder: @escaping (Output, Output) -> Bool) -> Publishers.Comparison<Self> {
        .init(upstream: self, areInIncreasingOrder: areInIncreasingOrder)
    }

    public func tryMax(by areInIncreasingOrder: @escaping (Output, Output) throws -> Bool)
        -> Publishers.TryComparison<Self>
    {
        .init(upstream: self, areInIncreasingOrder: areInIncreasingOrder)
    }

    public func min(by areInIncreasingOrder: @escaping (Output, Output) -> Bool) -> Publishers.Comparison<Self> {
        .init(upstream: self) { areInIncreasingOrder($1, $0) }
    }

    public func tryMin(by areInIncreasingOrder: @escaping (Output, Output) throws -> Bool)
        -> Publishers.TryComparison<Self>
    {
        .init(upstream: self) { try areInIncreasingOrder($1, $0) }
    }
}

extension Publisher where Output: Comparable {
    public func min() -> Publishers.Comparison<Self> {
        min(by: <)
    }

    public func max() -> Publishers.Comparison<Self> {
        max(by: <)
    }
}

extension Publishers.Collect: Equatable where Upstream: Equatable {}

extension Publishers.Count: Equatable where Upstream: Equatable {}
