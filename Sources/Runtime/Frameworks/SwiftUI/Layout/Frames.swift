@frozen public enum ContentMode: CaseIterable, Sendable { case fit, fill }

private final class FrameElement: WrapperElement {
    struct Limits {
        var least: CGFloat?
        var ideal: CGFloat?
        var most: CGFloat?

        init(_ least: CGFloat?, _ ideal: CGFloat?, _ most: CGFloat?) {
            let given = [least, ideal, most].compactMap(\.self)
            if given.contains(where: { !($0 >= 0) }) || least == .infinity {
                RuntimeLog.warn("Invalid frame dimension (negative or non-finite).")
            }
            let floor = least.map { $0 > 0 && $0.isFinite ? $0 : 0 }
            self.least = floor
            self.ideal = ideal.flatMap { $0.isFinite ? max($0, 0) : nil }
            self.most = most.map { max($0 > 0 ? $0 : 0, floor ?? 0) }
        }

        func clamp(_ length: CGFloat) -> CGFloat { min(max(length, least ?? 0), most ?? .infinity) }
        func offer(_ proposed: CGFloat?) -> CGFloat? { (proposed ?? ideal).map(clamp) }

        /// An open end follows the content, and a limit follows the proposal.
        func length(for proposed: CGFloat?, content: @autoclosure () -> CGFloat) -> CGFloat {
            guard let wanted = proposed ?? ideal else { return clamp(content()) }
            if proposed == nil || least != nil && most != nil { return clamp(wanted) }
            return clamp(least != nil ? min(content(), wanted) : most != nil ? max(content(), wanted) : content())
        }
    }

    var width: Limits = Limits(nil, nil, nil)
    var height: Limits = Limits(nil, nil, nil)
    var alignment: Alignment = .center

    override func measure(_ proposal: ProposedViewSize) -> CGSize {
        let offer = ProposedViewSize(width: width.offer(proposal.width), height: height.offer(proposal.height))
        return CGSize(
            width: width.length(for: proposal.width, content: content.size(for: offer).width),
            height: height.length(for: proposal.height, content: content.size(for: offer).height))
    }

    override func arrange(in size: CGSize, for proposal: ProposedViewSize) -> [Placement] {
        let measured = ProposedViewSize(width: width.offer(proposal.width), height: height.offer(proposal.height))
        var offer = measured
        // Where a limit has decided the size, flexible content is to fill that.
        for axis in Axis.allCases where measured[axis] == nil && content.size(for: measured)[axis] != size[axis] {
            offer[axis] = size[axis]
        }
        return [
            Placement(
                element: content, origin: alignment.origin(of: content.dimensions(for: offer), in: size),
                proposal: offer)
        ]
    }

    override func trait(_ key: ObjectIdentifier) -> Any? {
        // A spacer that is given a frame is a view like any other.
        let value = content.trait(key)
        return key == ObjectIdentifier(PriorityKey.self) && value as? Double == -.infinity ? nil : value
    }
}

private final class PaddingElement: WrapperElement {
    var insets: EdgeInsets = EdgeInsets()

    override func measure(_ proposal: ProposedViewSize) -> CGSize {
        content.size(for: proposal.inset(by: insets)).outset(by: insets)
    }

    override func arrange(in size: CGSize, for proposal: ProposedViewSize) -> [Placement] {
        [
            Placement(
                element: content, origin: CGPoint(x: insets.leading, y: insets.top),
                proposal: proposal.inset(by: insets))
        ]
    }

    override func readSpacing() -> ViewSpacing {
        var spacing = content.spacing
        for edge in Edge.allCases where insets[edge] != 0 { spacing[edge] = .standard }
        return spacing
    }
}

/// Has its content's size, for another proposal than its own.
private final class ProposingElement: WrapperElement {
    var change: (ProposedViewSize, Element) -> ProposedViewSize = { proposal, _ in proposal }

    override func measure(_ proposal: ProposedViewSize) -> CGSize { content.size(for: change(proposal, content)) }

    override func arrange(in size: CGSize, for proposal: ProposedViewSize) -> [Placement] {
        [Placement(element: content, proposal: change(proposal, content))]
    }
}

private final class PositionElement: WrapperElement {
    var position: CGPoint = .zero

    override func measure(_ proposal: ProposedViewSize) -> CGSize {
        proposal.replacingUnspecifiedDimensions(by: content.size(for: proposal))
    }

    override func arrange(in size: CGSize, for proposal: ProposedViewSize) -> [Placement] {
        let own = content.size(for: proposal)
        return [
            Placement(
                element: content, origin: CGPoint(x: position.x - own.width / 2, y: position.y - own.height / 2),
                proposal: proposal)
        ]
    }
}

/// Moves what is drawn, and leaves the layout and the guides where they are.
private final class OffsetElement: WrapperElement {
    var offset: CGSize = .zero

    override func draw(on stage: Stage) {
        let dx = environment.layoutDirection == .rightToLeft ? -offset.width : offset.width
        var moved = stage
        moved.safeArea = stage.safeArea.relative(to: CGPoint(x: -dx, y: -offset.height))
        placeParts(in: frame.offsetBy(dx: dx, dy: offset.height), on: moved)
    }
}

private final class HiddenElement: WrapperElement {
    override func draw(on stage: Stage) {}
}

/// Takes its size from the scroll view or the screen that it is in.
private final class RelativeFrameElement: WrapperElement {
    var axes: Axis.Set = []
    var length: (CGFloat, Axis) -> CGFloat = { length, _ in length }
    var alignment: Alignment = .center

    private var container: CGSize?

    override func measure(_ proposal: ProposedViewSize) -> CGSize {
        var size = content.size(for: offer(proposal))
        for axis in Axis.allCases where axes.has(axis) { size[axis] = offer(proposal)[axis] ?? 0 }
        return size
    }

    override func arrange(in size: CGSize, for proposal: ProposedViewSize) -> [Placement] {
        [
            Placement(
                element: content, origin: alignment.origin(of: content.dimensions(for: offer(proposal)), in: size),
                proposal: offer(proposal))
        ]
    }

    override func draw(on stage: Stage) {
        super.draw(on: stage)
        let size =
            stage.spaces[CoordinateSpace.scrollViewName]?.frame.size
            ?? environment.host.map { $0.bounds.inset(by: $0.safeAreaInsets).size }
        if exchange(&container, with: size) != size { invalidate() }
    }

    private func offer(_ proposal: ProposedViewSize) -> ProposedViewSize {
        var offer = proposal
        for axis in Axis.allCases where axes.has(axis) {
            offer[axis] = length((container ?? UIScreen.main.bounds.size)[axis], axis)
        }
        return offer
    }
}

extension View {
    public func frame(width: CGFloat? = nil, height: CGFloat? = nil, alignment: Alignment = .center) -> some View {
        // Apps write an infinite length where they mean a maximum.
        frame(
            minWidth: width == .infinity ? nil : width, idealWidth: width, maxWidth: width,
            minHeight: height == .infinity ? nil : height, idealHeight: height, maxHeight: height, alignment: alignment)
    }

    public func frame(
        minWidth: CGFloat? = nil, idealWidth: CGFloat? = nil, maxWidth: CGFloat? = nil, minHeight: CGFloat? = nil,
        idealHeight: CGFloat? = nil, maxHeight: CGFloat? = nil, alignment: Alignment = .center
    ) -> some View {
        wrapped(in: FrameElement.self) {
            $0.width = FrameElement.Limits(minWidth, idealWidth, maxWidth)
            $0.height = FrameElement.Limits(minHeight, idealHeight, maxHeight)
            $0.alignment = alignment
        }
    }

    public func padding(_ insets: EdgeInsets) -> some View { wrapped(in: PaddingElement.self) { $0.insets = insets } }
    public func padding(_ edges: Edge.Set = .all, _ length: CGFloat? = nil) -> some View {
        padding(EdgeInsets(length ?? 16, on: edges))
    }
    public func padding(_ length: CGFloat) -> some View { padding(.all, length) }
    public func scenePadding(_ edges: Edge.Set = .all) -> some View { padding(edges) }
    public func fixedSize() -> some View { fixedSize(horizontal: true, vertical: true) }

    public func fixedSize(horizontal: Bool, vertical: Bool) -> some View {
        wrapped(in: ProposingElement.self) {
            $0.change = { proposal, _ in
                ProposedViewSize(width: horizontal ? nil : proposal.width, height: vertical ? nil : proposal.height)
            }
        }
    }

    public func aspectRatio(_ aspectRatio: CGFloat? = nil, contentMode: ContentMode) -> some View {
        wrapped(in: ProposingElement.self) { element in
            element.change = { proposal, content in
                let ideal = content.size(for: .unspecified)
                let ratio = aspectRatio ?? ideal.width / ideal.height
                let widths = [proposal.width, proposal.height.map { $0 * ratio }].compactMap(\.self)
                guard ratio.isFinite, ratio > 0, let width = contentMode == .fit ? widths.min() : widths.max() else {
                    return proposal
                }
                return ProposedViewSize(width: width, height: width / ratio)
            }
        }
    }

    public func aspectRatio(_ aspectRatio: CGSize, contentMode: ContentMode) -> some View {
        self.aspectRatio(aspectRatio.width / aspectRatio.height, contentMode: contentMode)
    }
    public func scaledToFit() -> some View { aspectRatio(contentMode: .fit) }
    public func scaledToFill() -> some View { aspectRatio(contentMode: .fill) }
    public func position(_ position: CGPoint) -> some View {
        wrapped(in: PositionElement.self) { $0.position = position }
    }
    public func position(x: CGFloat = 0, y: CGFloat = 0) -> some View { position(CGPoint(x: x, y: y)) }
    public func offset(_ offset: CGSize) -> some View { wrapped(in: OffsetElement.self) { $0.offset = offset } }
    public func offset(x: CGFloat = 0, y: CGFloat = 0) -> some View { offset(CGSize(width: x, height: y)) }
    public func hidden() -> some View { wrapped(in: HiddenElement.self) { _ in } }

    @available(iOS 17, *)
    public func containerRelativeFrame(
        _ axes: Axis.Set, alignment: Alignment = .center,
        _ length: @escaping (CGFloat, Axis) -> CGFloat = { length, _ in length }
    ) -> some View {
        wrapped(in: RelativeFrameElement.self) { ($0.axes, $0.alignment, $0.length) = (axes, alignment, length) }
    }

    @available(iOS 17, *)
    public func containerRelativeFrame(
        _ axes: Axis.Set, count: Int, span: Int = 1, spacing: CGFloat, alignment: Alignment = .center
    ) -> some View {
        containerRelativeFrame(axes, alignment: alignment) { length, _ in
            (length + spacing) / CGFloat(count) * CGFloat(span) - spacing
        }
    }
}
