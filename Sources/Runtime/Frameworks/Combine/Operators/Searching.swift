extension Publishers {
    /// Sends the first value, and finishes.
    public struct First<Upstream: Publisher>: Publisher {
        public typealias Output = Upstream.Output
        public typealias Failure = Upstream.Failure

        public let upstream: Upstream

        public init(upstream: Upstream) {
            self.upstream = upstream
        }

        public func receive<S: Subscriber>(subscriber: S) where S.Input == Output, S.Failure == Failure {
            let stage = Reducer<Upstream.Output, Upstream.Failure, Output, Failure>("First", to: subscriber) {
                first, value in
                first = value
                return true
            }
            upstream.subscribe(stage)
        }
    }

    /// Sends the first value that passes a test, and finishes.
    public struct FirstWhere<Upstream: Publisher>: Publisher {
        public typealias Output = Upstream.Output
        public typealias Failure = Upstream.Failure

        public let upstream: Upstream
        public let predicate: (Upstream.Output) -> Bool

        public init(upstream: Upstream, predicate: @escaping (Upstream.Output) -> Bool) {
            self.upstream = upstream
            self.predicate = predicate
        }

        public func receive<S: Subscriber>(subscriber: S) where S.Input == Output, S.Failure == Failure {
            let stage = Reducer<Upstream.Output, Upstream.Failure, Output, Failure>("TryFirst", to: subscriber) {
                first, value in
                if predicate(value) { first = value }
                return first != nil
            }
            upstream.subscribe(stage)
        }
    }

    /// Sends the first value that passes a test, and finishes.
    public struct TryFirstWhere<Upstream: Publisher>: Publisher {
        public typealias Output = Upstream.Output
        public typealias Failure = any Error

        public let upstream: Upstream
        public let predicate: (Upstream.Output) throws -> Bool

        public init(upstream: Upstream, predicate: @escaping (Upstream.Output) throws -> Bool) {
            self.upstream = upstream
            self.predicate = predicate
        }

        public func receive<S: Subscriber>(subscriber: S) where S.Input == Output, S.Failure == Failure {
            let stage = Reducer<Upstream.Output, Upstream.Failure, Output, Failure>("TryFirstWhere", to: subscriber) {
                first, value in
                if try predicate(value) { first = value }
                return first != nil
            }
            upstream.subscribe(stage)
        }
    }

    /// Sends the last value.
    public struct Last<Upstream: Publisher>: Publisher {
        public typealias Output = Upstream.Output
        public typealias Failure = Upstream.Failure

        public let upstream: Upstream

        public init(upstream: Upstream) {
            self.upstream = upstream
        }

        public func receive<S: Subscriber>(subscriber: S) where S.Input == Output, S.Failure == Failure {
            let stage = Reducer<Upstream.Output, Upstream.Failure, Output, Failure>("Last", to: subscriber) {
                last, value in
                last = value
                return false
            }
            upstream.subscribe(stage)
        }
    }

    /// Sends the last value that passes a test.
    public struct LastWhere<Upstream: Publisher>: Publisher {
        public typealias Output = Upstream.Output
        public typealias Failure = Upstream.Failure

        public let upstream: Upstream
        public let predicate: (Upstream.Output) -> Bool

        public init(upstream: Upstream, predicate: @escaping (Upstream.Output) -> Bool) {
            self.upstream = upstream
            self.predicate = predicate
        }

        public func receive<S: Subscriber>(subscriber: S) where S.Input == Output, S.Failure == Failure {
            let stage = Reducer<Upstream.Output, Upstream.Failure, Output, Failure>("LastWhere", to: subscriber) {
                last, value in
                if predicate(value) { last = value }
                return false
            }
            upstream.subscribe(stage)
        }
    }

    /// Sends the last value that passes a test.
    public struct TryLastWhere<Upstream: Publisher>: Publisher {
        public typealias Output = Upstream.Output
        public typealias Failure = any Error

        public let upstream: Upstream
        public let predicate: (Upstream.Output) throws -> Bool

        public init(upstream: Upstream, predicate: @escaping (Upstream.Output) throws -> Bool) {
            self.upstream = upstream
            self.predicate = predicate
        }

        public func receive<S: Subscriber>(subscriber: S) where S.Input == Output, S.Failure == Failure {
            let stage = Reducer<Upstream.Output, Upstream.Failure, Output, Failure>("TryLastWhere", to: subscriber) {
                last, value in
                if try predicate(value) { last = value }
                return false
            }
            upstream.subscribe(stage)
        }
    }

    /// Says whether a value comes.
    public struct Contains<Upstream: Publisher>: Publisher where Upstream.Output: Equatable {
        public typealias Output = Bool
        public typealias Failure = Upstream.Failure

        public let upstream: Upstream
        public let output: Upstream.Output

        public init(upstream: Upstream, output: Upstream.Output) {
            self.upstream = upstream
            self.output = output
        }

        public func receive<S: Subscriber>(subscriber: S) where S.Input == Output, S.Failure == Failure {
            let stage = Reducer<Upstream.Output, Upstream.Failure, Output, Failure>(
                "Contains", to: subscriber, from: false
            ) { isFound, value in
                isFound = value == output
                return isFound == true
            }
            upstream.subscribe(stage)
        }
    }

    /// Says whether any value passes a test.
    public struct ContainsWhere<Upstream: Publisher>: Publisher {
        public typealias Output = Bool
        public typealias Failure = Upstream.Failure

        public let upstream: Upstream
        public let predicate: (Upstream.Output) -> Bool

        public init(upstream: Upstream, predicate: @escaping (Upstream.Output) -> Bool) {
            self.upstream = upstream
            self.predicate = predicate
        }

        public func receive<S: Subscriber>(subscriber: S) where S.Input == Output, S.Failure == Failure {
            let stage = Reducer<Upstream.Output, Upstream.Failure, Output, Failure>(
                "ContainsWhere", to: subscriber, from: false
            ) { isFound, value in
                isFound = predicate(value)
                return isFound == true
            }
            upstream.subscribe(stage)
        }
    }

    /// Says whether any value passes a test.
    public struct TryContainsWhere<Upstream: Publisher>: Publisher {
        public typealias Output = Bool
        public typealias Failure = any Error

        public let upstream: Upstream
        public let predicate: (Upstream.Output) throws -> Bool

        public init(upstream: Upstream, predicate: @escaping (Upstream.Output) throws -> Bool) {
            self.upstream = upstream
            self.predicate = predicate
        }

        public func receive<S: Subscriber>(subscriber: S) where S.Input == Output, S.Failure == Failure {
            let stage = Reducer<Upstream.Output, Upstream.Failure, Output, Failure>(
                "TryContainsWhere", to: subscriber, from: false
            ) { isFound, value in
                isFound = try predicate(value)
                return isFound == true
            }
            upstream.subscribe(stage)
        }
    }

    /// Says whether every value passes a test.
    public struct AllSatisfy<Upstream: Publisher>: Publisher {
        public typealias Output = Bool
        public typealias Failure = Upstream.Failure

        public let upstream: Upstream
        public let predicate: (Upstream.Output) -> Bool

        public init(upstream: Upstream, predicate: @escaping (Upstream.Output) -> Bool) {
            self.upstream = upstream
            self.predicate = predicate
        }

        public func receive<S: Subscriber>(subscriber: S) where S.Input == Output, S.Failure == Failure {
            let stage = Reducer<Upstream.Output, Upstream.Failure, Output, Failure>(
                "AllSatisfy", to: subscriber, from: true
            ) { holds, value in
                holds = predicate(value)
                return holds == false
            }
            upstream.subscribe(stage)
        }
    }

    /// Says whether every value passes a test.
    public struct TryAllSatisfy<Upstream: Publisher>: Publisher {
        public typealias Output = Bool
        public typealias Failure = any Error

        public let upstream: Upstream
        public let predicate: (Upstream.Output) throws -> Bool

        public init(upstream: Upstream, predicate: @escaping (Upstream.Output) throws -> Bool) {
            self.upstream = upstream
            self.predicate = predicate
        }

        public func receive<S: Subscriber>(subscriber: S) where S.Input == Output, S.Failure == Failure {
            let stage = Reducer<Upstream.Output, Upstream.Failure, Output, Failure>(
                "TryAllSatisfy", to: subscriber, from: true
            ) { holds, value in
                holds = try predicate(value)
                return holds == false
            }
            upstream.subscribe(stage)
        }
    }
}

extension Publisher {
    public func first() -> Publishers.First<Self> {
        .init(upstream: self)
    }

    public func last() -> Publishers.Last<Self> {
        .init(upstream: self)
    }

    public func first(where predicate: @escaping (Output) -> Bool) -> Publishers.FirstWhere<Self> {
        .init(upstream: self, predicate: predicate)
    }

    public func tryFirst(where predicate: @escaping (Output) throws -> Bool) -> Publishers.TryFirstWhere<Self> {
        .init(upstream: self, predicate: predicate)
    }

    public func last(where predicate: @escaping (Output) -> Bool) -> Publishers.LastWhere<Self> {
        .init(upstream: self, predicate: predicate)
    }

    public func tryLast(where predicate: @escaping (Output) throws -> Bool) -> Publishers.TryLastWhere<Self> {
        .init(upstream: self, predicate: predicate)
    }

    public func contains(where predicate: @escaping (Output) -> Bool) -> Publishers.ContainsWhere<Self> {
        .init(upstream: self, predicate: predicate)
    }

    public func tryContains(where predicate: @escaping (Output) throws -> Bool) -> Publishers.TryContainsWhere<Self> {
        .init(upstream: self, predicate: predicate)
    }

    public func allSatisfy(_ predicate: @escaping (Output) -> Bool) -> Publishers.AllSatisfy<Self> {
        .init(upstream: self, predicate: predicate)
    }

    public func tryAllSatisfy(_ predicate: @escaping (Output) throws -> Bool) -> Publishers.TryAllSatisfy<Self> {
        .init(upstream: self, predicate: predicate)
    }
}

extension Publisher where Output: Equatable {
    public func contains(_ output: Output) -> Publishers.Contains<Self> {
        .init(upstream: self, output: output)
    }
}

extension Publishers.First: Equatable where Upstream: Equatable {}

extension Publishers.Last: Equatable where Upstream: Equatable {}

extension Publishers.Contains: Equatable where Upstream: Equatable {}
