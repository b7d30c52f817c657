// The content's size and insets, and the offsets that they allow.
extension UIScrollView {
    /// The offsets at which the content can rest on an axis.
    func restingOffsets(_ axis: NSLayoutConstraint.Axis) -> ClosedRange<CGFloat> {
        let least = -(axis == .horizontal ? adjustedInsets.left : adjustedInsets.top).clampedForLayout
        // The content can be pulled down further by as much as a collapsed large title has taken from its inset.
        let hidden = axis == .vertical && absorbedSafeArea.top > 1 ? collapsedBarHeight : 0
        let travel = currentContentSize[axis] + adjustedInsets[across: axis] - bounds.size[axis]
        return least - hidden...least + max(-hidden, travel)
    }

    /// Keeps the content still while `resize` changes the safe area for a large title.
    func followBar(collapsedBy height: CGFloat, resize: () -> Void) {
        collapsedBarHeight = height
        isFollowingBar = true
        resize()
        isFollowingBar = false
    }

    func assignContentSize(_ size: CGSize) {
        if !isApplyingSolvedSize {
            assignedContentSize = size
            invalidateGuides()
        }
        guard size != currentContentSize else { return }
        currentContentSize = size
        sizeDidChange()
    }

    /// This sets `contentSize`, which subclasses override to observe the change.
    func applySolvedContentSize(_ size: CGSize) {
        guard size != currentContentSize else { return }
        isApplyingSolvedSize = true
        contentSize = size
        isApplyingSolvedSize = false
    }

    func sizeDidChange() {
        adjustInsets()
        keepOffsetInRange()
    }

    func adjustInsets() {
        let oldShare = exchange(&absorbedSafeArea, with: admittedSafeArea)
        let old = exchange(&adjustedInsets, with: contentInset.adding(absorbedSafeArea))
        if adjustedInsets != old {
            // Content that rests at its start stays there.
            var offset = contentOffset
            if offset.x == -old.left { offset.x = -adjustedInsets.left }
            if offset.y == -old.top, !isFollowingBar {
                offset.y = -adjustedInsets.top
            } else if oldShare.top == 0 {
                // What was scrolled to the top before the bars were known stays just below them.
                offset.y -= absorbedSafeArea.top
            }
            contentOffset = CGPoint(x: offset.x + 0, y: offset.y + 0)
            keepOffsetInRange()
            adjustedContentInsetDidChange()
            delegate?.scrollViewDidChangeAdjustedContentInset(self)
        }
        if absorbedSafeArea != oldShare { childViews.forEach(InsetsResolver.update) }
    }

    private func keepOffsetInRange() {
        // The offset may be out of range during a drag or a bounce.
        guard !isDragging, !isDecelerating, !isFollowingBar else { return }
        var offset = contentOffset
        for axis in NSLayoutConstraint.Axis.both {
            let range = restingOffsets(axis)
            offset[axis] = min(max(offset[axis], range.lowerBound), range.upperBound) + 0
        }
        contentOffset = offset
    }

    private var admittedSafeArea: UIEdgeInsets {
        // Out of the window it keeps its insets, so that it comes back at the same offset.
        guard window != nil || contentInsetAdjustmentBehavior == .never else { return absorbedSafeArea }
        let safeArea = safeAreaInsets
        var horizontal = alwaysBounceHorizontal || currentContentSize.width > bounds.width
        var vertical = alwaysBounceVertical || currentContentSize.height > bounds.height - safeArea.vertical
        switch contentInsetAdjustmentBehavior {
        case .never: (horizontal, vertical) = (false, false)
        case .always: (horizontal, vertical) = (true, true)
        case .automatic: vertical = vertical || isVerticalList || isContentOfBarContainer
        case .scrollableAxes: break
        }
        return UIEdgeInsets(
            top: vertical ? safeArea.top : 0, left: horizontal ? safeArea.left : 0,
            bottom: vertical ? safeArea.bottom : 0, right: horizontal ? safeArea.right : 0)
    }

    /// Whether this is the main view of a view controller in a navigation or tab bar controller.
    private var isContentOfBarContainer: Bool {
        guard let controller = nearestController, controller.parent?.hasBars == true else { return false }
        return sequence(first: controller.view, next: \.subviews.first).contains(self)
    }
}
