// Scrolling physics and offsets, for `Scroller` and the pan gesture recognizer.
extension UIScrollView {
    public struct DecelerationRate: RawRepresentable, Hashable, Sendable {
        public static let normal: Self = Self(rawValue: 0.998)
        public static let fast: Self = Self(rawValue: 0.99)

        /// The share of its velocity that decelerating content keeps each millisecond.
        public let rawValue: CGFloat

        public init(rawValue: CGFloat) { self.rawValue = rawValue }
    }

    public enum KeyboardDismissMode: Int, Sendable {
        case none, onDrag, interactive
        @available(iOS 16, *) case onDragWithAccessory, interactiveWithAccessory
    }

    public enum IndicatorStyle: Int, Sendable { case `default`, black, white }

    /// The rate at which velocity decays, per second.
    var friction: CGFloat { -1000 * log(min(max(decelerationRate.rawValue, 0.5), 0.9999)) }

    package var scrollableAxes: [NSLayoutConstraint.Axis] {
        NSLayoutConstraint.Axis.both.filter { axis in
            let range = restingOffsets(axis)
            return range.upperBound - range.lowerBound > 0.01
                || bounces && (axis == .horizontal ? alwaysBounceHorizontal : alwaysBounceVertical)
        }
    }

    func physics(_ axis: NSLayoutConstraint.Axis) -> ScrollAxis {
        ScrollAxis(range: restingOffsets(axis), length: bounds.size[axis], bounces: bounces)
    }

    /// Whether a finger moving this way would bring more content into view.
    package func hasRoom(along axis: NSLayoutConstraint.Axis, forFingerMoving distance: CGFloat) -> Bool {
        let range = restingOffsets(axis)
        return distance > 0
            ? contentOffset[axis] > range.lowerBound + 0.5 : contentOffset[axis] < range.upperBound - 0.5
    }

    /// The final offset of a deceleration. The content or the view may have been resized since it began.
    func finalOffset(near offset: CGPoint, snaps: Bool) -> CGPoint {
        var result = offset
        for axis in NSLayoutConstraint.Axis.both {
            let physics = physics(axis)
            let value =
                isPagingEnabled
                ? (snaps ? physics.pageOffset(from: offset[axis], velocity: 0) : offset[axis])
                : offset[axis].roundedToPixel(scale: pixelScale)
            result[axis] = physics.clamped(value) + 0
        }
        return result
    }

    /// The nearest offset that makes as much of the rectangle visible as possible.
    func offset(revealing rect: CGRect) -> CGPoint {
        let visible = bounds.inset(by: adjustedContentInset)
        var offset = contentOffset
        for axis in NSLayoutConstraint.Axis.both {
            let before = rect.origin[axis] - visible.origin[axis]
            let after = before + rect.size[axis] - visible.size[axis]
            offset[axis] = physics(axis).clamped(offset[axis] + min(max(0, min(before, after)), max(before, after))) + 0
        }
        return offset
    }

    /// Handles a tap on the status bar, which works only if exactly one scroll view has `scrollsToTop`. Returns whether
    /// it scrolled.
    @discardableResult
    package static func scrollToTop(in window: UIWindow) -> Bool {
        var candidates: [UIScrollView] = []
        window.forEachInSubtree { view in
            guard let view = view as? UIScrollView, view.scrollsToTop, view.isScrollEnabled else { return }
            if view.scrollableAxes.contains(.vertical), !view.lineage.contains(where: \.isHidden) {
                candidates.append(view)
            }
        }
        guard candidates.count == 1, let view = candidates.first,
            view.delegate?.scrollViewShouldScrollToTop(view) != false
        else { return false }
        let top = CGPoint(x: view.contentOffset.x, y: view.restingOffsets(.vertical).lowerBound + 0)
        view.scroller.animate(to: top, as: .scrollingToTop)
        return true
    }
}
