/// An element that is one of UIKit's views.
class UIKitElement<Shown: UIView>: Element {
    private(set) lazy var view: Shown = {
        let view = makeView()
        view.documentClassName = reportedName
        return view
    }()

    /// What reports call it.
    var reportedName: String? { nil }

    func makeView() -> Shown { unsafeDowncast(Shown.makeInstance(frame: .zero), to: Shown.self) }

    /// A control that is as wide as it may be, and as high as it needs.
    final func fillingWidth(_ proposal: ProposedViewSize, ideal: CGFloat? = nil) -> CGSize {
        let own = view.intrinsicContentSize
        return CGSize(width: proposal.width ?? ideal ?? max(own.width, 0), height: own.height)
    }

    override func measure(_ proposal: ProposedViewSize) -> CGSize { view.intrinsicContentSize }

    override func draw(on stage: Stage) {
        view.adopt(environment)
        show(view, on: stage)
    }
}

extension UIView {
    /// Takes the tint, the style and the direction that the environment has of its own.
    func adopt(_ environment: EnvironmentValues) {
        let overrides = environment.traitOverrides
        if overrides.userInterfaceStyle != .unspecified { overrideUserInterfaceStyle = overrides.userInterfaceStyle }
        if overrides.layoutDirection != .unspecified {
            semanticContentAttribute = overrides.layoutDirection == .rightToLeft ? .forceRightToLeft : .forceLeftToRight
        }
        if let tint = environment.ownTintColor, tint != tintColor { tintColor = tint }
        if let control = self as? UIControl, control.isEnabled != environment.isEnabled {
            control.isEnabled = environment.isEnabled
        }
    }
}

/// An element that is a view controller's view. The view controller is a child for as long as the element is placed.
class ControllerElement: Element {
    var child: UIViewController? { nil }
    /// Whether it reaches under the bars at whose edges it lies, as containers do.
    var extendsUnderBars: Bool { true }

    override func measure(_ proposal: ProposedViewSize) -> CGSize { proposal.replacingUnspecifiedDimensions() }

    override func draw(on stage: Stage) {
        guard let child else { return }
        let parent = child.parent == nil ? stage.controller : nil
        parent?.addChild(child)
        child.view.adopt(environment)
        show(child.view, in: extendsUnderBars ? stage.safeArea.extending(frame) : frame, on: stage)
        if let parent { child.didMove(toParent: parent) }
    }

    override func didWithdraw() {
        guard let child, child.parent != nil else { return }
        child.willMove(toParent: nil)
        child.view.removeFromSuperview()
        child.removeFromParent()
    }
}
