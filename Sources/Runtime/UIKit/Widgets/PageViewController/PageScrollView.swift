/// Three slots in a row, of which the middle one is in view at rest.
///
/// It reports by closures and leaves `delegate` alone, since apps look for this view and make themselves that.
final class PageScrollView: UIScrollView {
    enum Side: CGFloat {
        case before = -1
        case after = 1

        var opposite: Side { self == .after ? .before : .after }
    }

    var allowsDragging: () -> Bool = { false }
    var willDrag: () -> Void = {}
    /// The content moved, or the finger left it.
    var didMove: () -> Void = {}

    private var axis: NSLayoutConstraint.Axis = .horizontal
    private var spacing: CGFloat = 0
    private var isRearranging: Bool = false

    private var length: CGFloat { bounds.size[axis] }
    /// Right to left, later pages lie to the left.
    private var sign: CGFloat { axis == .horizontal && effectiveUserInterfaceLayoutDirection == .rightToLeft ? -1 : 1 }

    /// How far the next page has come in, from -1 for the one before to 1 for the one after.
    var progress: CGFloat { length > 0 ? sign * (contentOffset[axis] / length - 1) : 0 }

    /// It overhangs its container by half the spacing, which must not eat into the pages' safe area.
    override var safeAreaForSubviews: UIEdgeInsets {
        safeAreaInsets.combined(with: overhang) { $0 > 0 ? $0 + $1 : 0 }
    }

    private var overhang: UIEdgeInsets {
        let (across, down) = axis == .horizontal ? (spacing / 2, 0) : (0, spacing / 2)
        return UIEdgeInsets(top: down, left: across, bottom: down, right: across)
    }

    convenience init(axis: NSLayoutConstraint.Axis, spacing: CGFloat) {
        self.init(frame: .zero)
        (self.axis, self.spacing, isPagingEnabled, contentInsetAdjustmentBehavior) = (axis, spacing, true, .never)
        (alwaysBounceHorizontal, alwaysBounceVertical, scrollsToTop) = (axis == .horizontal, axis == .vertical, false)
        let scroll = panGestureRecognizer.handler
        panGestureRecognizer.handler = { [weak self] pan in
            if pan.state == .began { self?.willDrag() }
            scroll?(pan)
            if pan.state == .ended || pan.state == .cancelled { self?.reportMove() }
        }
    }

    /// The frame that shows a page in `area`.
    func frame(showing area: CGRect) -> CGRect { area.inset(by: overhang.negated) }

    /// Gives a page the frame of a slot. Nil is the middle one.
    func place(_ page: UIView, on side: Side?) {
        page.frame = CGRect(origin: offset(at: side?.rawValue ?? 0), size: bounds.size).inset(by: overhang)
    }

    /// Sets the size, the ends and the offset, without any of it counting as movement.
    ///
    /// - Parameter closed: The sides without a page, where the content bounces.
    func arrange(frame: CGRect, closed: Set<Side>, progress: CGFloat) {
        let listener = delegate.take()
        isRearranging = true
        defer { (isRearranging, delegate) = (false, listener) }
        self.frame = frame
        var size = bounds.size
        size[axis] *= 3
        contentSize = size
        let ends = [-sign, sign].map { end in closed.contains { $0.rawValue == end } ? -length : 0 }
        contentInset =
            axis == .horizontal
            ? UIEdgeInsets(top: 0, left: ends[0], bottom: 0, right: ends[1])
            : UIEdgeInsets(top: ends[0], left: 0, bottom: ends[1], right: 0)
        contentOffset = offset(at: progress)
    }

    func slide(to side: Side) { setContentOffset(offset(at: side.rawValue), animated: true) }

    /// Ends any drag, coasting or animation where it is.
    func halt() {
        isRearranging = true
        defer { isRearranging = false }
        if isDragging { (panGestureRecognizer.isEnabled, panGestureRecognizer.isEnabled) = (false, isScrollEnabled) }
        scroller.stop()
    }

    override func gestureRecognizerShouldBegin(_ gestureRecognizer: UIGestureRecognizer) -> Bool {
        gestureRecognizer !== panGestureRecognizer || allowsDragging()
    }

    override func boundsDidChange(from oldBounds: CGRect) {
        super.boundsDidChange(from: oldBounds)
        if bounds.origin != oldBounds.origin { reportMove() }
    }

    private func reportMove() { if !isRearranging { didMove() } }

    private func offset(at progress: CGFloat) -> CGPoint {
        var offset = CGPoint.zero
        offset[axis] = length * (1 + sign * progress)
        return offset
    }
}
