public enum CoordinateSpace: Hashable {
    case global, local
    case named(AnyHashable)

    static var scrollViewName: AnyHashable { ObjectIdentifier(ScrollElement.self) }

    @available(iOS 17, *)
    public static var scrollView: CoordinateSpace { .named(scrollViewName) }

    @available(iOS 17, *)
    public static func scrollView(axis: Axis) -> CoordinateSpace { scrollView }
}

/// A view's size and place.
public struct GeometryProxy {
    /// Notes whether anything has asked where the view is.
    fileprivate final class Use {
        var needsPosition: Bool = false
    }

    public let size: CGSize
    public let safeAreaInsets: EdgeInsets

    fileprivate let origin: CGPoint
    fileprivate let spaces: [AnyHashable: CGRect]
    fileprivate let use: Use

    @MainActor fileprivate init(of element: Element, on stage: Stage, after last: GeometryProxy?) {
        size = element.frame.size
        safeAreaInsets = EdgeInsets(stage.safeArea.insets(of: element.frame), in: element.environment.layoutDirection)
        origin = element.frameInWindow.origin
        spaces = stage.spaces.mapValues(\.frameInWindow)
        use = last?.use ?? Use()
    }

    public func frame(in coordinateSpace: CoordinateSpace) -> CGRect {
        guard coordinateSpace != .local else { return CGRect(origin: .zero, size: size) }
        use.needsPosition = true
        let base: CGPoint = if case .named(let name) = coordinateSpace { spaces[name]?.origin ?? .zero } else { .zero }
        return CGRect(origin: CGPoint(x: origin.x - base.x, y: origin.y - base.y), size: size)
    }

    public subscript<T>(anchor: Anchor<T>) -> T { anchor.value(relativeTo: origin) }

    fileprivate func tellsTheSame(as other: GeometryProxy?) -> Bool {
        size == other?.size && safeAreaInsets == other?.safeAreaInsets
            && (!use.needsPosition || origin == other?.origin && spaces == other?.spaces)
    }
}

/// Takes all the room that it is offered, and makes its content from that.
public struct GeometryReader<Content: View>: View, ElementView {
    public typealias Body = Never

    public var content: (GeometryProxy) -> Content

    public init(@ViewBuilder content: @escaping (GeometryProxy) -> Content) { self.content = content }

    func update(_ element: GeometryElement) { element.make = { [content] proxy in Evaluated { content(proxy) } } }
}

final class GeometryElement: ContainerElement {
    var make: (GeometryProxy) -> any View = { _ in EmptyView() } {
        didSet { if let proxy { show(make(proxy), in: environment, axis: nil) } }
    }

    private var proxy: GeometryProxy?

    override func measure(_ proposal: ProposedViewSize) -> CGSize { proposal.replacingUnspecifiedDimensions() }
    override func readHasGuides() -> Bool { false }
    override func explicitGuide(_ key: AlignmentKey, for proposal: ProposedViewSize) -> CGFloat? { nil }
    override func invalidate(sizes: Bool = true) { super.invalidate(sizes: false) }

    override func drawChildren(on stage: Stage) {
        let current = GeometryProxy(of: self, on: stage, after: proxy)
        if !current.tellsTheSame(as: proxy) {
            proxy = current
            show(make(current), in: environment, axis: nil)
        }
        for child in children {
            place(Placement(element: child, proposal: ProposedViewSize(frame.size)), in: frame, on: stage)
        }
        if current.use.needsPosition { stage.dependOnScrolling() }
    }
}

private final class SpaceElement: WrapperElement {
    var name: AnyHashable = 0

    override func draw(on stage: Stage) {
        var named = stage
        named.spaces[name] = self
        super.draw(on: named)
    }
}

extension View {
    public func coordinateSpace(name: some Hashable) -> some View { wrapped(in: SpaceElement.self) { $0.name = name } }

    @available(iOS 17, *)
    public func coordinateSpace(_ name: CoordinateSpace) -> some View {
        wrapped(in: SpaceElement.self) { if case .named(let name) = name { $0.name = name } }
    }

    public func onGeometryChange<T: Equatable>(
        for type: T.Type, of transform: @escaping (GeometryProxy) -> T, action: @escaping (_ newValue: T) -> Void
    ) -> some View {
        onGeometryChange(for: type, of: transform) { action($1) }
    }

    public func onGeometryChange<T: Equatable>(
        for type: T.Type, of transform: @escaping (GeometryProxy) -> T,
        action: @escaping (_ oldValue: T, _ newValue: T) -> Void
    ) -> some View {
        background { GeometryReader { EmptyView().onChange(of: transform($0), initial: true, action) } }
    }
}
