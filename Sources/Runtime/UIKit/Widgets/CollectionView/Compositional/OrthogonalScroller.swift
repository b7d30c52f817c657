/// Implements `orthogonalScrollingBehavior`. A section follows the drag, but doesn't decelerate.
@MainActor
final class OrthogonalScroller {
    /// One orthogonally scrolling section.
    struct Strip {
        /// Where it lies along the layout's own axis.
        let span: ClosedRange<CGFloat>
        let axis: NSLayoutConstraint.Axis
        let limit: CGFloat
        /// The page length, or 0 without paging.
        let page: CGFloat
    }

    private(set) var offsets: [Int: CGFloat] = [:]
    private var strips: [Int: Strip] = [:]
    private var drag: (section: Int, start: CGFloat)?
    private let pan: ConditionalPanGestureRecognizer = ConditionalPanGestureRecognizer()

    func adopt(_ strips: [Int: Strip], in view: UICollectionView) {
        self.strips = strips
        guard !strips.isEmpty, pan.view !== view else { return }
        pan.delaysTouchesEnded = false
        pan.accepts = { [weak self, weak view] vector in
            guard let self, let point = view.map(pan.location) else { return false }
            let hit = self.strips.first { _, strip in
                let other: NSLayoutConstraint.Axis = strip.axis == .horizontal ? .vertical : .horizontal
                return strip.span.contains(point[other]) && abs(vector[strip.axis]) > abs(vector[other])
            }
            drag = hit.map { ($0.key, self.offsets[$0.key] ?? 0) }
            return hit != nil
        }
        pan.handler = { [weak self, weak view] _ in view.map { self?.follow(in: $0) } }
        view.addGestureRecognizer(pan)
    }

    private func follow(in view: UICollectionView) {
        guard let (section, start) = drag, let strip = strips[section] else { return }
        let isMirrored = strip.axis == .horizontal && view.effectiveUserInterfaceLayoutDirection == .rightToLeft
        let sign: CGFloat = isMirrored ? 1 : -1
        var offset = start + sign * pan.translation(in: view)[strip.axis]
        if pan.state == .ended, strip.page > 0 {
            let physics = ScrollAxis(range: 0...strip.limit, length: strip.page, bounces: false)
            offset = physics.pageOffset(from: offset, velocity: sign * pan.velocity(in: view)[strip.axis])
        }
        offsets[section] = min(max(offset, 0), strip.limit)
        view.collectionViewLayout.invalidateLayout()
    }
}
