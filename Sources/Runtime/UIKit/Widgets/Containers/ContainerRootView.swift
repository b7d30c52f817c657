/// The root view of one of UIKit's container view controllers. Layout is done here so that a subclass needn't call
/// `super` in any callback.
final class ContainerRootView: UIView {
    /// Called as soon as the size changes, for what an app may read before the next layout pass.
    var didResize: () -> Void = {}

    private var layOut: (() -> Void)?

    convenience init(layOut: @escaping () -> Void) {
        self.init(frame: UIScreen.main.bounds)
        autoresizingMask = [.flexibleWidth, .flexibleHeight]
        self.layOut = layOut
    }

    override func layoutSubviews() {
        super.layoutSubviews()
        layOut?()
    }

    override func boundsDidChange(from oldBounds: CGRect) {
        super.boundsDidChange(from: oldBounds)
        if bounds.size != oldBounds.size { didResize() }
    }

    /// Hiding a bar changes the layout of the content.
    override func subviewDidChange(_ subview: UIView) { setNeedsLayout() }

    package override func environmentDidChange() {
        super.environmentDidChange()
        setNeedsLayout()
    }
}
