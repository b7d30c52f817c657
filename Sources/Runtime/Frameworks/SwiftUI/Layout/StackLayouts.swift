/// Shares a length among subviews: by priority first, and within a priority the least flexible first.
struct Stack {
    let axis: Axis
    let alignment: AlignmentKey
    let spacing: CGFloat?
    let subviews: LayoutSubviews

    /// What each of some items is offered.
    ///
    /// - Parameter length: The length that an item takes for an offer.
    static func share(_ total: CGFloat, priorities: [Double], length: (_ item: Int, _ offer: CGFloat) -> CGFloat)
        -> [CGFloat]
    {
        guard priorities.count > 1, total.isFinite else { return priorities.map { _ in max(total, 0) } }
        let least = priorities.indices.map { length($0, 0) }
        var offers = least
        var remaining = total
        for priority in Set(priorities).sorted(by: >) {
            let reserved = priorities.indices.filter { priorities[$0] < priority }.reduce(0) { $0 + least[$1] }
            var group = priorities.indices.filter { priorities[$0] == priority }
            if group.count > 1 {
                // Of two that can grow without end, the one with the larger minimum is the less flexible.
                let ranges = Dictionary(uniqueKeysWithValues: group.map { ($0, length($0, .infinity) - least[$0]) })
                group.sort { (ranges[$0] ?? 0, -least[$0], $0) < (ranges[$1] ?? 0, -least[$1], $1) }
            }
            for (position, item) in group.enumerated() {
                offers[item] = max((remaining - reserved) / CGFloat(group.count - position), 0)
                remaining -= length(item, offers[item])
            }
        }
        return offers
    }

    var outerSpacing: ViewSpacing {
        guard let first = subviews.first, let last = subviews.last else { return .standard }
        var result = subviews.reduce(ViewSpacing.zero) { $0.union($1.spacing) }
        let (start, end): (Edge, Edge) = axis == .vertical ? (.top, .bottom) : (.leading, .trailing)
        result[start] = first.spacing[start]
        result[end] = last.spacing[end]
        for edge in Edge.allCases where result[edge] == .none { result[edge] = .standard }
        return result
    }

    func size(for proposal: ProposedViewSize) -> CGSize { solve(proposal).size }

    func place(in bounds: CGRect, for proposal: ProposedViewSize) {
        var proposal = proposal
        // This is why `fixedSize` on a stack gives its flexible subviews one width.
        proposal[axis.other] = proposal[axis.other] ?? bounds.size[axis.other]
        for (subview, slot) in zip(subviews, solve(proposal).slots) {
            subview.place(
                at: CGPoint(x: bounds.minX + slot.origin.x, y: bounds.minY + slot.origin.y), proposal: slot.proposal)
        }
    }

    private func solve(_ proposal: ProposedViewSize) -> (
        size: CGSize, slots: [(origin: CGPoint, proposal: ProposedViewSize)]
    ) {
        let gaps =
            zip(subviews, subviews.dropFirst()).map { spacing ?? $0.spacing.distance(to: $1.spacing, along: axis) } + [
                0
            ]
        func offer(_ length: CGFloat?) -> ProposedViewSize {
            ProposedViewSize(length, along: axis, across: proposal[axis.other])
        }
        let lengths = proposal[axis].map { total in
            Self.share(total - gaps.reduce(0, +), priorities: subviews.map(\.priority)) {
                subviews[$0].sizeThatFits(offer($1))[axis]
            }
        }
        let offers = subviews.indices.map { offer(lengths?[$0]) }
        let dimensions = zip(subviews, offers).map { $0.dimensions(in: $1) }
        let (breadth, offsets) = Self.align(dimensions, on: alignment)
        var position: CGFloat = 0
        let slots = subviews.indices.map { index in
            defer { position += dimensions[index].size[axis] + gaps[index] }
            return (CGPoint(position, along: axis, across: offsets[index]), offers[index])
        }
        return (CGSize(position, along: axis, across: breadth), slots)
    }

    /// The length that some views take once their guides meet, and where each then starts.
    static func align(_ views: [ViewDimensions], on key: AlignmentKey) -> (length: CGFloat, offsets: [CGFloat]) {
        guard views.allSatisfy({ $0.size[key.axis].isFinite }) else { return (.infinity, views.map { _ in 0 }) }
        let guides = views.map { $0[key: key] }
        let before = guides.max() ?? 0
        let after = zip(views, guides).map { $0.size[key.axis] - $1 }.max() ?? 0
        return (before + after, guides.map { before - $0 })
    }
}

public struct HStackLayout: Layout, SystemLayout, Sendable {
    public static var layoutProperties: LayoutProperties { LayoutProperties(.horizontal) }

    public var alignment: VerticalAlignment
    public var spacing: CGFloat?

    public init(alignment: VerticalAlignment = .center, spacing: CGFloat? = nil) {
        self.alignment = alignment
        self.spacing = spacing
    }

    private func stack(of subviews: Subviews) -> Stack {
        Stack(axis: .horizontal, alignment: alignment.key, spacing: spacing, subviews: subviews)
    }

    public func spacing(subviews: Subviews, cache: inout ()) -> ViewSpacing { stack(of: subviews).outerSpacing }
    public func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) -> CGSize {
        stack(of: subviews).size(for: proposal)
    }
    public func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) {
        stack(of: subviews).place(in: bounds, for: proposal)
    }
}

public struct VStackLayout: Layout, SystemLayout, Sendable {
    public static var layoutProperties: LayoutProperties { LayoutProperties(.vertical) }

    public var alignment: HorizontalAlignment
    public var spacing: CGFloat?

    public init(alignment: HorizontalAlignment = .center, spacing: CGFloat? = nil) {
        self.alignment = alignment
        self.spacing = spacing
    }

    private func stack(of subviews: Subviews) -> Stack {
        Stack(axis: .vertical, alignment: alignment.key, spacing: spacing, subviews: subviews)
    }

    public func spacing(subviews: Subviews, cache: inout ()) -> ViewSpacing { stack(of: subviews).outerSpacing }
    public func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) -> CGSize {
        stack(of: subviews).size(for: proposal)
    }
    public func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) {
        stack(of: subviews).place(in: bounds, for: proposal)
    }
}

public struct ZStackLayout: Layout, SystemLayout, Sendable {
    public var alignment: Alignment

    public init(alignment: Alignment = .center) { self.alignment = alignment }

    /// Only the subviews of the highest priority decide the size.
    public func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) -> CGSize {
        let views = deciding(among: subviews).map { $0.dimensions(in: proposal) }
        return CGSize(
            width: Stack.align(views, on: alignment.horizontal.key).length,
            height: Stack.align(views, on: alignment.vertical.key).length)
    }

    public func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) {
        let offer = ProposedViewSize(bounds.size)
        let views = deciding(among: subviews).map { $0.dimensions(in: offer) }
        var meeting = bounds.origin
        for key in [alignment.horizontal.key, alignment.vertical.key] {
            let spare = bounds.size[key.axis] - Stack.align(views, on: key).length
            let share = ViewDimensions(size: CGSize(width: 1, height: 1))[key: key]
            meeting[key.axis] += (views.map { $0[key: key] }.max() ?? 0) + spare * min(max(share, 0), 1)
        }
        for subview in subviews {
            let own = subview.dimensions(in: offer)
            subview.place(
                at: CGPoint(x: meeting.x - own[alignment.horizontal], y: meeting.y - own[alignment.vertical]),
                proposal: offer)
        }
    }

    private func deciding(among subviews: Subviews) -> [LayoutSubview] {
        // A spacer's low priority is meant for rows and columns.
        let priorities = subviews.map { $0.priority.isFinite ? $0.priority : 0 }
        let highest = priorities.max()
        return zip(subviews, priorities).filter { $1 == highest }.map(\.0)
    }
}
