/// A container's way of sizing and placing its subviews.
public protocol Layout: Animatable {
    associatedtype Cache = Void
    typealias Subviews = LayoutSubviews

    static var layoutProperties: LayoutProperties { get }

    func makeCache(subviews: Subviews) -> Cache
    func updateCache(_ cache: inout Cache, subviews: Subviews)
    func spacing(subviews: Subviews, cache: inout Cache) -> ViewSpacing
    func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Cache) -> CGSize
    func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Cache)
    func explicitAlignment(
        of guide: HorizontalAlignment, in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews,
        cache: inout Cache
    ) -> CGFloat?
    func explicitAlignment(
        of guide: VerticalAlignment, in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews,
        cache: inout Cache
    ) -> CGFloat?
}

extension Layout {
    public static var layoutProperties: LayoutProperties { LayoutProperties() }

    public func updateCache(_ cache: inout Cache, subviews: Subviews) { cache = makeCache(subviews: subviews) }
    public func spacing(subviews: Subviews, cache: inout Cache) -> ViewSpacing {
        subviews.reduce(.zero) { $0.union($1.spacing) }
    }
    public func explicitAlignment(
        of guide: HorizontalAlignment, in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews,
        cache: inout Cache
    ) -> CGFloat? { nil }
    public func explicitAlignment(
        of guide: VerticalAlignment, in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews,
        cache: inout Cache
    ) -> CGFloat? { nil }

    @preconcurrency @MainActor
    public func callAsFunction(@ViewBuilder _ content: () -> some View) -> some View {
        Leaf(LayoutElement.self) { [content = content()] in $0.show(content, as: AnyLayout(self), in: $0.environment) }
    }
}

extension Layout where Cache == Void {
    public func makeCache(subviews: Subviews) {}
}

public struct LayoutProperties: Sendable {
    public var stackOrientation: Axis?

    public init() {}

    init(_ axis: Axis) { stackOrientation = axis }
}

public struct LayoutSubviews: RandomAccessCollection, Equatable {
    public typealias SubSequence = LayoutSubviews

    fileprivate let all: [LayoutSubview]
    public let layoutDirection: LayoutDirection

    public var startIndex: Int { 0 }
    public var endIndex: Int { all.count }

    public subscript(index: Int) -> LayoutSubview { all[index] }
    public subscript(bounds: Range<Int>) -> LayoutSubviews { self[Array(bounds)] }
    public subscript(indices: some Sequence<Int>) -> LayoutSubviews {
        LayoutSubviews(all: indices.map { all[$0] }, layoutDirection: layoutDirection)
    }
}

public struct LayoutSubview: Equatable {
    /// Where the layout has placed it.
    fileprivate final class Record {
        var placement: Element.Placement?
    }

    let element: Element
    fileprivate let record: Record = Record()

    public var priority: Double { element[PriorityKey.self] }
    public var spacing: ViewSpacing { element.spacing }

    public subscript<K: LayoutValueKey>(key: K.Type) -> K.Value { element[key] }

    public func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize { element.size(for: proposal) }
    public func dimensions(in proposal: ProposedViewSize) -> ViewDimensions { element.dimensions(for: proposal) }

    public func place(at position: CGPoint, anchor: UnitPoint = .topLeading, proposal: ProposedViewSize) {
        let size = sizeThatFits(proposal)
        let origin =
            anchor == .topLeading
            ? position : CGPoint(x: position.x - anchor.x * size.width, y: position.y - anchor.y * size.height)
        record.placement = Element.Placement(element: element, origin: origin, proposal: proposal)
    }

    public static func == (a: LayoutSubview, b: LayoutSubview) -> Bool { a.element === b.element }
}

/// Any layout. Changing from one to another keeps the subviews' state.
public struct AnyLayout: Layout {
    public struct Cache {
        fileprivate var value: Any
    }

    /// What several views get where one is expected.
    static var implicit: AnyLayout { AnyLayout(ImplicitLayout(base: VStackLayout())) }

    static func layered(_ alignment: Alignment = .center) -> AnyLayout {
        AnyLayout(ImplicitLayout(base: ZStackLayout(alignment: alignment)))
    }

    private let base: any Layout

    public init(_ layout: some Layout) { base = (layout as? AnyLayout)?.base ?? layout }

    var stackAxis: Axis? { type(of: base).layoutProperties.stackOrientation }
    /// Only the app's own layouts may define guides that their subviews do not.
    var isOurs: Bool { base is any SystemLayout }

    public func makeCache(subviews: Subviews) -> Cache { Cache(value: base.makeCache(subviews: subviews)) }
    public func spacing(subviews: Subviews, cache: inout Cache) -> ViewSpacing { base.spacing(subviews, &cache.value) }
    public func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Cache) -> CGSize {
        base.size(proposal, subviews, &cache.value)
    }

    public func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Cache) {
        base.place(bounds, proposal, subviews, &cache.value)
    }

    func guide(
        _ key: AlignmentKey, in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Cache
    ) -> CGFloat? {
        base.guide(key, bounds, proposal, subviews, &cache.value)
    }
}

protocol SystemLayout: Layout {}

extension Layout {
    private func using<Result>(_ erased: inout Any, _ body: (inout Cache) -> Result) -> Result {
        var cache = erased as! Cache
        defer { erased = cache }
        return body(&cache)
    }

    fileprivate func spacing(_ subviews: Subviews, _ cache: inout Any) -> ViewSpacing {
        using(&cache) { spacing(subviews: subviews, cache: &$0) }
    }

    fileprivate func size(_ proposal: ProposedViewSize, _ subviews: Subviews, _ cache: inout Any) -> CGSize {
        using(&cache) { sizeThatFits(proposal: proposal, subviews: subviews, cache: &$0) }
    }

    fileprivate func place(_ bounds: CGRect, _ proposal: ProposedViewSize, _ subviews: Subviews, _ cache: inout Any) {
        using(&cache) { placeSubviews(in: bounds, proposal: proposal, subviews: subviews, cache: &$0) }
    }

    fileprivate func guide(
        _ key: AlignmentKey, _ bounds: CGRect, _ proposal: ProposedViewSize, _ subviews: Subviews, _ cache: inout Any
    ) -> CGFloat? {
        using(&cache) {
            key.axis == .horizontal
                ? explicitAlignment(
                    of: HorizontalAlignment(key: key), in: bounds, proposal: proposal, subviews: subviews, cache: &$0)
                : explicitAlignment(
                    of: VerticalAlignment(key: key), in: bounds, proposal: proposal, subviews: subviews, cache: &$0)
        }
    }
}

/// A stack that is none to a spacer or a divider within it.
private struct ImplicitLayout<Base: Layout>: SystemLayout where Base.Cache == Void {
    let base: Base

    func spacing(subviews: Subviews, cache: inout ()) -> ViewSpacing { base.spacing(subviews: subviews, cache: &cache) }

    func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) -> CGSize {
        subviews.count == 1
            ? subviews[0].sizeThatFits(proposal)
            : base.sizeThatFits(proposal: proposal, subviews: subviews, cache: &cache)
    }

    func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) {
        guard subviews.count != 1 else { return subviews[0].place(at: bounds.origin, proposal: proposal) }
        base.placeSubviews(in: bounds, proposal: proposal, subviews: subviews, cache: &cache)
    }
}

/// An element whose parts are those of some content.
class ContainerElement: Element {
    private lazy var slot: Slot = Slot(owner: node) { [weak self] in self?.childrenDidChange() }
    private var known: (children: [Element], ghosts: [Element])?

    /// Those that take part in layout.
    final var children: [Element] { read().children }
    final var ghosts: [Element] { read().ghosts }

    override var parts: [Element] { children + ghosts }

    final func show(_ content: any View, in environment: EnvironmentValues, axis: Axis?) {
        self.environment = environment
        slot.show(content, in: environment.stackAxis == axis ? environment : environment.with { $0.stackAxis = axis })
    }

    func childrenDidChange() {
        known = nil
        invalidate()
    }

    override func draw(on stage: Stage) {
        drawChildren(on: stage)
        for ghost in ghosts { ghost.place(at: frame.origin, proposal: .zero, on: stage) }
    }

    func drawChildren(on stage: Stage) { placeParts(in: frame, on: stage) }

    private func read() -> (children: [Element], ghosts: [Element]) {
        if let known { return known }
        let all = slot.elements
        for element in all { element.parent = self }
        let split = (all.filter { !$0.isGhost }, all.filter(\.isGhost))
        known = split
        return split
    }
}

class LayoutElement: ContainerElement {
    private var layout: AnyLayout = .implicit
    private var prepared: (subviews: LayoutSubviews, cache: AnyLayout.Cache)?

    /// For the content that another element shows besides its own.
    convenience init(in owner: Element) {
        self.init()
        node = owner.node
        parent = owner
    }

    final func show(_ content: any View, as layout: AnyLayout, in environment: EnvironmentValues) {
        self.layout = layout
        show(content, in: environment, axis: layout.stackAxis)
        invalidate()
    }

    override func invalidate(sizes: Bool = true) {
        if sizes { prepared = nil }
        super.invalidate(sizes: sizes)
    }

    override func measure(_ proposal: ProposedViewSize) -> CGSize {
        ask { layout.sizeThatFits(proposal: proposal, subviews: $0, cache: &$1) }
    }
    override func readSpacing() -> ViewSpacing { ask { layout.spacing(subviews: $0, cache: &$1) } }
    override func readHasGuides() -> Bool { !layout.isOurs || super.readHasGuides() }

    override func explicitGuide(_ key: AlignmentKey, for proposal: ProposedViewSize) -> CGFloat? {
        let bounds = CGRect(origin: .zero, size: size(for: proposal))
        let own =
            layout.isOurs ? nil : ask { layout.guide(key, in: bounds, proposal: proposal, subviews: $0, cache: &$1) }
        return own ?? super.explicitGuide(key, for: proposal)
    }

    override func arrange(in size: CGSize, for proposal: ProposedViewSize) -> [Placement] {
        let placements: [Placement] = ask { subviews, cache in
            let bounds = CGRect(origin: .zero, size: size)
            // One that the layout leaves out lies in the middle.
            for subview in subviews { subview.record.placement = nil }
            layout.placeSubviews(in: bounds, proposal: proposal, subviews: subviews, cache: &cache)
            for subview in subviews where subview.record.placement == nil {
                subview.place(at: UnitPoint.center.point(in: bounds), anchor: .center, proposal: proposal)
            }
            return subviews.compactMap(\.record.placement)
        }
        let depths = placements.map { $0.element[DepthKey.self] }
        guard depths.contains(where: { $0 != 0 }) else { return placements }
        return placements.indices.sorted { (depths[$0], $0) < (depths[$1], $1) }.map { placements[$0] }
    }

    private func ask<Result>(_ question: (LayoutSubviews, inout AnyLayout.Cache) -> Result) -> Result {
        let subviews =
            prepared?.subviews
            ?? LayoutSubviews(
                all: children.map { LayoutSubview(element: $0) }, layoutDirection: environment.layoutDirection)
        var cache = prepared?.cache ?? layout.makeCache(subviews: subviews)
        defer { prepared = (subviews, cache) }
        return question(subviews, &cache)
    }
}

enum PriorityKey: LayoutValueKey {
    static let defaultValue: Double = 0
}

private enum DepthKey: LayoutValueKey {
    static let defaultValue: Double = 0
}

extension View {
    public func layoutPriority(_ value: Double) -> some View { layoutValue(key: PriorityKey.self, value: value) }
    public func zIndex(_ value: Double) -> some View { layoutValue(key: DepthKey.self, value: value) }
}
