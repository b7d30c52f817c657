import Synchronization

/// Tells subscribers and subscriptions apart, whether or not they are objects.
public struct CombineIdentifier: Hashable, CustomStringConvertible, Sendable {
    private static let last: Atomic<UInt64> = Atomic(0)
    private let rawValue: UInt64

    public init() { rawValue = Self.last.add(1, ordering: .relaxed).newValue }
    public init(_ obj: AnyObject) { rawValue = UInt64(UInt(bitPattern: ObjectIdentifier(obj))) }

    public var description: String { "0x" + String(rawValue, radix: 16) }
}

public protocol CustomCombineIdentifierConvertible {
    var combineIdentifier: CombineIdentifier { get }
}

extension CustomCombineIdentifierConvertible where Self: AnyObject {
    public var combineIdentifier: CombineIdentifier { CombineIdentifier(self) }
}

/// Takes a publisher's values, as many as it asks for.
public protocol Subscriber<Input, Failure>: CustomCombineIdentifierConvertible {
    associatedtype Input
    associatedtype Failure: Error

    func receive(subscription: any Subscription)
    func receive(_ input: Input) -> Subscribers.Demand
    func receive(completion: Subscribers.Completion<Failure>)
}

extension Subscriber where Input == Void {
    public func receive() -> Subscribers.Demand { receive(()) }
}

/// A subscriber's link to its publisher.
public protocol Subscription: Cancellable, CustomCombineIdentifierConvertible {
    func request(_ demand: Subscribers.Demand)
}

public enum Subscribers {
    /// How a publisher ended.
    public enum Completion<Failure: Error> {
        case finished
        case failure(Failure)

        var error: Failure? { if case .failure(let error) = self { error } else { nil } }

        func map<Other>(_ transform: (Failure) -> Other) -> Completion<Other> {
            error.map { .failure(transform($0)) } ?? .finished
        }
    }
}

extension Subscribers.Completion: Sendable {}
extension Subscribers.Completion: Equatable where Failure: Equatable {}
extension Subscribers.Completion: Hashable where Failure: Hashable {}

private enum CompletionKey: String, CodingKey { case success, error }

extension Subscribers.Completion: Encodable where Failure: Encodable {
    public func encode(to encoder: any Encoder) throws {
        var fields = encoder.container(keyedBy: CompletionKey.self)
        try fields.encode(error == nil, forKey: .success)
        try fields.encodeIfPresent(error, forKey: .error)
    }
}

extension Subscribers.Completion: Decodable where Failure: Decodable {
    public init(from decoder: any Decoder) throws {
        let fields = try decoder.container(keyedBy: CompletionKey.self)
        self =
            try fields.decode(Bool.self, forKey: .success)
            ? .finished : .failure(fields.decode(Failure.self, forKey: .error))
    }
}

public enum Subscriptions {
    /// For a publisher that has already ended.
    public static var empty: any Subscription { EmptySubscription() }
}

private struct EmptySubscription: Subscription, Named {
    private static let identifier: CombineIdentifier = CombineIdentifier()

    var name: String { "Empty" }
    var combineIdentifier: CombineIdentifier { Self.identifier }
    func request(_ demand: Subscribers.Demand) {}
    func cancel() {}
}

/// Has the short name that `print()` and the debugger show for Apple's subscriptions.
protocol Named: CustomStringConvertible, CustomReflectable, CustomPlaygroundDisplayConvertible {
    typealias Fields = [(label: String?, value: Any)]

    var name: String { get }
    /// What a mirror shows.
    var fields: Fields { get }
}

extension Named {
    var fields: Fields { [] }
    var description: String { name }
    var playgroundDescription: Any { name }
    var customMirror: Mirror { Mirror(self, children: fields) }
}
