/// The view of a system container, which lays out here so that a subclass need not call `super` in any callback.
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

    /// A bar that is hidden gives up its room.
    override func subviewDidChange(_ subview: UIView) { setNeedsLayout() }

    package override func environmentDidChange() {
        super.environmentDidChange()
        setNeedsLayout()
    }
}
