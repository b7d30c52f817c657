import UIKit

/// The part of a view controller's view that no bar, notch or container's control covers.
///
///     constrain(button, contentLayoutGuide) { button, content in button.bottom == content.bottom - 10 }
///
/// Constraints to it can be made once, before the view is on screen. They hold through rotation and hidden bars.
public final class ContentLayoutGuide: UILayoutGuide {
    /// Whether the bottom edge rises with the keyboard.
    public var staysAboveKeyboard: Bool = false {
        didSet { if staysAboveKeyboard != oldValue { tieBottom() } }
    }

    /// A colour to tint the area with, to see where it is. The tint does not receive touches.
    public var debugTint: UIColor? {
        didSet { updateWash() }
    }

    private var bottom: NSLayoutConstraint?
    private var wash: UIView?

    fileprivate init(in view: UIView) {
        super.init()
        identifier = "Onion.contentLayoutGuide"
        view.addLayoutGuide(self)
        let edges: [ContainerEdge] = [.top, .leading, .trailing]
        NSLayoutConstraint.activate(edges.map { $0.constraint(self, to: view.safeAreaLayoutGuide) })
        tieBottom()
    }

    /// Unavailable: a guide comes from `UIViewController.contentLayoutGuide`.
    @available(*, unavailable)
    public required init?(coder: NSCoder) { nil }

    private func tieBottom() {
        guard let view = owningView else { return }
        bottom?.isActive = false
        bottom = bottomAnchor.constraint(
            equalTo: staysAboveKeyboard ? view.keyboardLayoutGuide.topAnchor : view.safeAreaLayoutGuide.bottomAnchor)
        bottom?.isActive = true
    }

    private func updateWash() {
        wash?.removeFromSuperview()
        wash = nil
        guard let debugTint, let view = owningView else { return }
        let wash = UIView()
        wash.backgroundColor = debugTint
        wash.alpha = 0.25
        wash.isUserInteractionEnabled = false
        wash.translatesAutoresizingMaskIntoConstraints = false
        view.addSubview(wash)
        NSLayoutConstraint.activate(ContainerEdge.allCases.map { $0.constraint(wash, to: self) })
        self.wash = wash
    }
}

extension UIViewController {
    /// The part of the view that content can use. Reading it loads the view.
    public var contentLayoutGuide: ContentLayoutGuide {
        view.layoutGuides.lazy.compactMap { $0 as? ContentLayoutGuide }.first ?? ContentLayoutGuide(in: view)
    }
}
