extension UIScrollView {
    /// Scrolls by one page, as VoiceOver's three-finger swipe does. Returns whether the content moved.
    func scrollByPage(_ direction: UIAccessibilityScrollDirection) -> Bool {
        let forward: CGFloat = effectiveUserInterfaceLayoutDirection == .rightToLeft ? -1 : 1
        // Horizontal directions name the movement of the fingers, and vertical ones that of the scroll indicator.
        let (axis, sign): (NSLayoutConstraint.Axis, CGFloat) =
            switch direction {
            case .left: (.horizontal, 1)
            case .right: (.horizontal, -1)
            case .down: (.vertical, 1)
            case .up: (.vertical, -1)
            case .next: (.horizontal, forward)
            case .previous: (.horizontal, -forward)
            }
        let range = restingOffsets(axis)
        let page = bounds.size[axis] - (isPagingEnabled ? 0 : adjustedContentInset[across: axis])
        var offset = contentOffset
        offset[axis] = min(max(offset[axis] + sign * page, range.lowerBound), range.upperBound)
        guard isScrollEnabled, offset != contentOffset else { return false }
        setContentOffset(offset, animated: true)
        return true
    }
}
