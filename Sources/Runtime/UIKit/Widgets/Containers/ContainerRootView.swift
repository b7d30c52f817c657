/// The root view of one of UIKit's container view controllers. Layout is done here so that a subclass needn't call
/// `super` in any callback.
final class ContainerRootView: UIView {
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

    /// Hiding a bar changes the layout of the content.
    override func subviewDidChange(_ subview: UIView) { setNeedsLayout() }

    package override func environmentDidChange() {
        super.environmentDidChange()
        setNeedsLayout()
    }
}
