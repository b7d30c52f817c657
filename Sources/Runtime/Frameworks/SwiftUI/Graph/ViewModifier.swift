// swift-format-ignore-file: NoLeadingUnderscores

@preconcurrency @MainActor
public protocol ViewModifier {
    associatedtype Body: View
    typealias Content = _ViewModifier_Content<Self>

    @ViewBuilder func body(content: Content) -> Body
}

extension ViewModifier {
    public func concat<T>(_ modifier: T) -> ModifiedContent<Self, T> {
        ModifiedContent(content: self, modifier: modifier)
    }
}

// swift-format-ignore: TypeNamesShouldBeCapitalized
/// The view that a modifier is applied to.
public struct _ViewModifier_Content<Modifier: ViewModifier>: View, ViewList {
    public typealias Body = Never

    let views: [any View]

    /// `ModifiedContent` asks the real content too.
    static var isAlwaysSingle: Bool { true }
}

public struct ModifiedContent<Content, Modifier> {
    public var content: Content
    public var modifier: Modifier

    public init(content: Content, modifier: Modifier) {
        self.content = content
        self.modifier = modifier
    }
}

extension ModifiedContent: View, ViewList, PrimitiveView where Content: View, Modifier: ViewModifier {
    public typealias Body = Never

    static var isAlwaysSingle: Bool { Content.isSingle && Modifier.Body.isSingle }

    var views: [any View] { [Evaluated(modifier) { $0.body(content: _ViewModifier_Content(views: [content])) }] }
}

public struct EmptyModifier: ViewModifier, Sendable {
    public static let identity: EmptyModifier = EmptyModifier()

    public init() {}

    public func body(content: Content) -> some View { content }
}

extension View {
    public func modifier<T>(_ modifier: T) -> ModifiedContent<Self, T> {
        ModifiedContent(content: self, modifier: modifier)
    }
}
