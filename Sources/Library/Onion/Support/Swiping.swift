import UIKit

// What the swipes of the modal container, the drawer and the pager share.

extension CGPoint {
    /// The part of this vector that lies along a unit vector.
    func along(_ direction: CGPoint) -> CGFloat { x * direction.x + y * direction.y }

    /// Whether this vector points more along an axis, either way, than across it.
    func runs(along direction: CGPoint) -> Bool {
        abs(along(direction)) > abs(along(CGPoint(x: direction.y, y: direction.x)))
    }
}

extension UIGestureRecognizer {
    /// Ends the gesture that is under way, as cancelled.
    func interrupt() {
        guard isEnabled else { return }
        isEnabled = false
        isEnabled = true
    }
}

extension UIView {
    /// The scroll views under a point, innermost first.
    func scrollViews(at point: CGPoint) -> [UIScrollView] {
        guard let hit = hitTest(point, with: nil) else { return [] }
        return sequence(first: hit, next: \.superview).prefix { $0 !== self }.compactMap { $0 as? UIScrollView }
    }
}

extension UIScrollView {
    /// Whether a finger that moves in a direction would scroll the content, and not just stretch it.
    func canScroll(withFingerMoving direction: CGPoint) -> Bool {
        let insets = adjustedContentInset
        let room: CGFloat =
            if direction.y != 0 {
                direction.y > 0
                    ? contentOffset.y + insets.top
                    : contentSize.height + insets.bottom - bounds.height - contentOffset.y
            } else {
                direction.x > 0
                    ? contentOffset.x + insets.left : contentSize.width + insets.right - bounds.width - contentOffset.x
            }
        return isScrollEnabled && (room > 0.5 || direction.y > 0 && isUnderCollapsedHeader)
    }

    /// At its top, such a list still has the header to open.
    private var isUnderCollapsedHeader: Bool {
        sequence(first: self as UIResponder, next: \.next).lazy.compactMap { $0 as? HeaderContainerViewController }
            .contains { $0.progress > 0 && $0.contentScrollView(for: .top) === self }
    }
}
