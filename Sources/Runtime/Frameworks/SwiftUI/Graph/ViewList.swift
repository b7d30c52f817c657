// swift-format-ignore-file: NoLeadingUnderscores

/// A view that only lists others. Each has its identity from its position.
@MainActor
protocol ViewList: View, PrimitiveView {
    var views: [any View] { get }
}

extension ViewList {
    static var isAlwaysSingle: Bool { false }

    static func makeNode() -> Node { ListNode<Self>() }
}

private final class ListNode<Shown: ViewList>: ViewNode<Shown> {
    private var slots: [Slot] = []

    override func refresh() {
        for (index, view) in view.views.enumerated() {
            if index == slots.count { slots.append(makeSlot()) }
            slots[index].show(view, in: environment)
        }
    }

    override func makeElements() -> [Element] { slots.flatMap(\.elements) }
}

public struct EmptyView: Sendable {
    public init() {}
}

extension EmptyView: View, ViewList {
    public typealias Body = Never

    var views: [any View] { [] }
}

public struct TupleView<T> {
    public var value: T
    let views: [any View]
}

extension TupleView: View, ViewList {
    public typealias Body = Never

    public init(_ value: T) {
        let parts = Mirror(reflecting: value).children.compactMap { $0.value as? any View }
        self.init(value: value, views: (value as? any View).map { [$0] } ?? parts)
    }
}

public struct _ConditionalContent<TrueContent, FalseContent> {
    enum Storage {
        case first(TrueContent)
        case second(FalseContent)
    }

    let storage: Storage
}

extension _ConditionalContent: View, ViewList, PrimitiveView where TrueContent: View, FalseContent: View {
    public typealias Body = Never

    static var isAlwaysSingle: Bool { TrueContent.isSingle && FalseContent.isSingle }

    var views: [any View] {
        switch storage {
        case .first(let view): [view, EmptyView()]
        case .second(let view): [EmptyView(), view]
        }
    }
}

extension Optional: View, ViewList, PrimitiveView where Wrapped: View {
    public typealias Body = Never

    var views: [any View] { map { [$0] } ?? [EmptyView()] }
}

public struct AnyView {
    let views: [any View]

    public init(_ view: some View) { views = [view] }
    init(erased view: any View) { views = [view] }
    public init(erasing view: some View) { views = [view] }
}

extension AnyView: View, ViewList {
    public typealias Body = Never
}

/// Several views as one, each of which gets the group's modifiers.
public struct Group<Content> {
    let content: Content
}

extension Group: View, ViewList, PrimitiveView where Content: View {
    public typealias Body = Never

    public init(@ViewBuilder content: () -> Content) { self.content = content() }

    static var isAlwaysSingle: Bool { Content.isSingle }

    var views: [any View] { [content] }
}

/// A part of a style's configuration, such as its label.
public struct _StyleContent: View, ViewList {
    public typealias Body = Never

    let views: [any View]

    init(_ view: some View) { views = [view] }

    /// A control puts its label in a stack of its own.
    static var isAlwaysSingle: Bool { true }
}

extension View where Self: Equatable {
    /// A view that is `Equatable` is always compared that way.
    public func equatable() -> some View { self }
}
