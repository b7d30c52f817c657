/// A part of a screen, described as a value.
@preconcurrency @MainActor
public protocol View {
    associatedtype Body: View

    @ViewBuilder var body: Body { get }
}

extension View where Body == Never {
    public var body: Never { fatalError("body() should not be called on \(Self.self).") }
}

extension Never: View {
    public typealias Body = Never

    public var body: Never { fatalError() }
}

/// A view that has no body, since the graph has a kind of node for it.
@MainActor
protocol PrimitiveView {
    static func makeNode() -> Node
    /// See `View.isSingle`.
    static var isAlwaysSingle: Bool { get }
}

extension View {
    /// Whether every value of the type gives exactly one element. A list need not build such a row to count it.
    static var isSingle: Bool {
        let id = ObjectIdentifier(self)
        if let known = SingleTypes.known[id] { return known }
        // A view that contains itself does so in a branch, which decides nothing.
        SingleTypes.known[id] = false
        let result = (self as? any PrimitiveView.Type)?.isAlwaysSingle ?? (Body.self == Never.self || Body.isSingle)
        SingleTypes.known[id] = result
        return result
    }
}

@MainActor
private enum SingleTypes {
    static var known: [ObjectIdentifier: Bool] = [:]
}
