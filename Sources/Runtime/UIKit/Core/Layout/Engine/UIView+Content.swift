// What the engine asks of a view.
extension UIView {
    var effectiveIntrinsicSize: CGSize { placeholderIntrinsicSize ?? intrinsicContentSize }

    var hasIntrinsicSize: Bool { effectiveIntrinsicSize.isIntrinsic }

    /// Whether the view needs the engine even if no constraint mentions it.
    var sizesItself: Bool { !isPlacedByFrame && hasIntrinsicSize }

    /// Whether the frame is taken as it is, so that the view's content cannot push on its superview through the mask.
    var isSizedFromOutside: Bool { isEncapsulated || controller != nil }

    /// The baselines at the height that the view is known to have before solving: a fixed one, or its content's.
    var naturalBaselines: (first: CGFloat, last: CGFloat) {
        if isPlacedByFrame { return baselineOffsets(forHeight: bounds.height) }
        let fixed = heldConstraints.ordered.last {
            $0.firstItem === self && $0.firstAttribute == .height && $0.secondItem == nil && $0.relation == .equal
        }
        return baselineOffsets(forHeight: fixed?.constant ?? max(0, effectiveIntrinsicSize.height))
    }

    func contentSizeDidChange() {
        invalidateImpliedRules()
        parentView?.subviewDidChange(self)
    }
}

extension CGSize {
    /// Whether an intrinsic size says anything on either axis.
    var isIntrinsic: Bool { width >= 0 || height >= 0 }
}
