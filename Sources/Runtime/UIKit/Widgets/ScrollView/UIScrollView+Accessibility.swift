extension UIScrollView {
    /// VoiceOver's three-finger swipe, which moves the content by a screenful. Returns whether there was room.
    func scrollByPage(_ direction: UIAccessibilityScrollDirection) -> Bool {
        let forward: CGFloat = effectiveUserInterfaceLayoutDirection == .rightToLeft ? -1 : 1
        // Sideways a direction names the fingers' way, and up and down it names the scroll indicator's.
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
