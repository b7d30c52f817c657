/// A toolbar as Interface Builder sizes it: where it stands on the home indicator's band, it is as tall as a
/// navigation controller's toolbar is there.
final class CanvasToolbar: UIToolbar {
    private var standsOnIndicator: Bool = false {
        didSet { if standsOnIndicator != oldValue { invalidateIntrinsicContentSize() } }
    }

    override var intrinsicContentSize: CGSize {
        let size = super.intrinsicContentSize
        guard standsOnIndicator, ToolbarMetrics.table[traitCollection].height == nil else { return size }
        return CGSize(width: size.width, height: UIScreen.main.metrics.toolbarHeight)
    }

    override func layoutSubviews() {
        super.layoutSubviews()
        guard let superview, superview.safeAreaInsets.bottom > 0 else { return }
        // It never goes back, since growing may itself move the bar off the band.
        let edge = superview.bounds.maxY - superview.safeAreaInsets.bottom
        if abs(frame.maxY - edge) < 0.5 { standsOnIndicator = true }
    }
}
