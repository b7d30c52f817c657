// Helpers for building the standard controls.
extension UIView {
    /// Adds a plain subview that takes no touches.
    func addPart() -> UIView {
        let part = UIView()
        part.isUserInteractionEnabled = false
        addSubview(part)
        return part
    }

    /// Adds a subview with the shadow of a thumb.
    func addThumb() -> UIView {
        let thumb = addPart()
        thumb.layer.shadowOpacity = 0.16
        thumb.layer.shadowRadius = 3
        thumb.layer.shadowOffset = CGSize(width: 0, height: 2)
        return thumb
    }

    /// Sets a subview's frame, mirrored for right-to-left, and rounds its ends.
    func placeCapsule(_ part: UIView, at frame: CGRect, color: UIColor) {
        part.frame = mirroredIfNeeded(frame)
        part.layer.cornerRadius = min(frame.width, frame.height) / 2
        part.backgroundColor = color
    }

    func mirroredIfNeeded(_ frame: CGRect) -> CGRect {
        guard effectiveUserInterfaceLayoutDirection == .rightToLeft else { return frame }
        return CGRect(x: bounds.width - frame.maxX, y: frame.minY, width: frame.width, height: frame.height)
    }

    /// A touch's distance from the leading edge.
    func leadingOffset(of touch: UITouch) -> CGFloat {
        mirroredIfNeeded(CGRect(origin: touch.location(in: self), size: .zero)).minX
    }

    /// For a change that may affect both the view's intrinsic size and its subviews.
    func invalidateSizeAndLayout() {
        invalidateIntrinsicContentSize()
        setNeedsLayout()
    }

    /// Lays out the subviews, optionally with a short animation.
    func layOutParts(animated: Bool) {
        setNeedsLayout()
        if animated, window != nil { UIView.animate(withDuration: 0.25) { self.layoutIfNeeded() } }
    }
}

extension UIControl {
    /// The alpha of the subviews, which are dimmed while the control is disabled.
    var partAlpha: CGFloat { isEnabled ? 1 : 0.5 }
}
