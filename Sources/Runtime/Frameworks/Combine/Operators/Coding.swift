import Foundation

public protocol TopLevelEncoder {
    associatedtype Output
    func encode<T: Encodable>(_ value: T) throws -> Output
}

public protocol TopLevelDecoder {
    associatedtype Input
    func decode<T: Decodable>(_ type: T.Type, from: Input) throws -> T
}

extension Publishers {
    /// Encodes each value.
    public struct Encode<Upstream: Publisher, Coder: TopLevelEncoder>: Publisher where Upstream.Output: Encodable {
        public typealias Output = Coder.Output
        public typealias Failure = any Error

        public let upstream: Upstream
        public let encoder: Coder

        public init(upstream: Upstream, encoder: Coder) {
            self.upstream = upstream
            self.encoder = encoder
        }

        public func receive<S: Subscriber>(subscriber: S) where S.Input == Output, S.Failure == Failure {
            let stage = Stepper<Upstream.Output, Upstream.Failure, Output, Failure>("Encode", to: subscriber) {
                .send(try encoder.encode($0))
            }
            stage.passesEarlyCompletion = true
            upstream.subscribe(
                stage.mapping {
                    $0.downstreamField + [("finished", $0.link.isOver), ("upstreamSubscription", $0.upstream as Any)]
                })
        }
    }

    /// Decodes each value.
    public struct Decode<Upstream: Publisher, Output: Decodable, Coder: TopLevelDecoder>: Publisher
    where Upstream.Output == Coder.Input {
        public typealias Failure = any Error

        public let upstream: Upstream
        public let decoder: Coder

        public init(upstream: Upstream, decoder: Coder) {
            self.upstream = upstream
            self.decoder = decoder
        }

        public func receive<S: Subscriber>(subscriber: S) where S.Input == Output, S.Failure == Failure {
            let stage = Stepper<Upstream.Output, Upstream.Failure, Output, Failure>("Decode", to: subscriber) {
                .send(try decoder.decode(Output.self, from: $0))
            }
            stage.passesEarlyCompletion = true
            upstream.subscribe(
                stage.mapping {
                    $0.downstreamField + [("finished", $0.link.isOver), ("upstreamSubscription", $0.upstream as Any)]
                })
        }
    }
}

extension Publisher {
    public func encode<Coder: TopLevelEncoder>(encoder: Coder) -> Publishers.Encode<Self, Coder>
    where Output: Encodable {
        .init(upstream: self, encoder: encoder)
    }

    public func decode<Item: Decodable, Coder: TopLevelDecoder>(type: Item.Type, decoder: Coder)
        -> Publishers.Decode<Self, Item, Coder> where Output == Coder.Input
    {
        .init(upstream: self, decoder: decoder)
    }
}

extension JSONEncoder: TopLevelEncoder { public typealias Output = Data }
extension JSONDecoder: TopLevelDecoder { public typealias Input = Data }
extension PropertyListEncoder: TopLevelEncoder { public typealias Output = Data }
extension PropertyListDecoder: TopLevelDecoder { public typealias Input = Data }
