import UIKit

/// Pins any view controller as a bar at the top or the bottom of its content.
///
///     let screen = list.wrapInBar(NowPlayingViewController(), at: .bottom)
///
/// The content fills the container, and the bar is added to its safe area. The bar sits at the safe area's edge, and
/// gets its height from its own constraints or its `preferredContentSize`. Its background colour extends to the
/// screen's edge. A `UIToolbar` or `UINavigationBar` that is the bar's root view extends its own background.
open class BarContainerViewController: WrapperViewController {
    /// Where the bar sits.
    public enum Position: Sendable {
        case top
        case bottom
        /// At the bottom, and on top of the keyboard while that shows.
        case aboveKeyboard
    }

    /// The view controller whose view is the bar.
    public let barController: UIViewController

    /// Where the bar sits.
    public let position: Position

    /// Whether the bar is hidden, or is animating out.
    public private(set) var isBarHidden: Bool = false

    private lazy var backdrop: UIView = UIView()
    private var shown: NSLayoutConstraint?
    private var away: NSLayoutConstraint?
    private var preferredHeight: NSLayoutConstraint?

    private var edge: ContainerEdge { position == .top ? .top : .bottom }

    /// Makes a container, and gives it its content and its bar.
    public init(content: UIViewController? = nil, bar: UIViewController, position: Position) {
        (barController, self.position) = (bar, position)
        super.init(content: content)
    }

    @available(*, unavailable)
    public required init?(coder: NSCoder) { nil }

    /// Slides the bar out or in, and the content's safe area with it.
    ///
    /// - Parameters:
    ///   - isHidden: Whether the bar should be away.
    ///   - animated: Whether it slides, or with Reduce Motion fades.
    ///   - completion: Runs once. Calls that overlap run one after another.
    public func setBarHidden(_ isHidden: Bool, animated: Bool = true, completion: (() -> Void)? = nil) {
        TransitionQueue.of(self).enqueue(completion: completion) { [self] done in
            guard isHidden != isBarHidden else { return done() }
            isBarHidden = isHidden
            guard isViewLoaded, barController.parent === self else { return done() }
            moveBar(animated: animated && view.window != nil, then: done)
        }
    }

    open override func viewDidLoad() {
        super.viewDidLoad()
        guard canEmbed(barController) else { return }
        view.pin(backdrop, to: .bounds, edges: [.leading, .trailing, edge == .top ? .top : .bottom])
        let embedding = Embedding.adopt(barController, by: self)
        setPresence(isBarHidden ? .hidden : .shown, of: barController)
        embedding.placeView(Placement(container: view) { [weak self] in self?.constrainBar($0) ?? [] })
        embedding.finishArriving()
        reserveSpace(for: barController.view, at: edge)
        updatePreferredHeight()
        positionBar()
        showBarViews(!isBarHidden)
    }

    open override func viewDidLayoutSubviews() {
        super.viewDidLayoutSubviews()
        backdrop.backgroundColor = barController.viewIfLoaded?.backgroundColor
    }

    open override func preferredContentSizeDidChange(forChildContentContainer container: any UIContentContainer) {
        super.preferredContentSizeDidChange(forChildContentContainer: container)
        if container === barController { updatePreferredHeight() }
    }

    override func childWillLeave(_ child: UIViewController) {
        super.childWillLeave(child)
        guard child === barController else { return }
        preferredHeight?.isActive = false
        child.viewIfLoaded?.isHidden = false
        backdrop.removeFromSuperview()
    }

    private func constrainBar(_ bar: UIView) -> [NSLayoutConstraint] {
        shown =
            position == .aboveKeyboard
            ? edge.constraint(bar, to: view.keyboardLayoutGuide, .top)
            : edge.constraint(bar, to: view.safeAreaLayoutGuide)
        away = edge.opposite.constraint(bar, to: view as UIView, edge)
        // The backdrop has no height left once the bar is beyond the edge.
        let rest = [
            edge.opposite.constraint(backdrop, to: bar, edge).withPriority(UILayoutPriority(2)),
            bar.heightAnchor.constraint(equalToConstant: 0).withPriority(UILayoutPriority(1)),
        ]
        NSLayoutConstraint.activate(rest)
        return view.pin(bar, to: .bounds, edges: [.leading, .trailing]) + rest
    }

    private func updatePreferredHeight() {
        preferredHeight?.isActive = false
        let height = barController.preferredContentSize.height
        guard height > 0, let bar = barController.viewIfLoaded, bar.superview === viewIfLoaded else { return }
        preferredHeight = bar.heightAnchor.constraint(equalToConstant: height).withPriority(.almostRequired)
        preferredHeight?.isActive = true
    }

    private func positionBar() {
        guard barController.parent === self else { return }
        (isBarHidden ? shown : away)?.isActive = false
        (isBarHidden ? away : shown)?.isActive = true
    }

    private func showBarViews(_ isShown: Bool) {
        if barController.parent === self { barController.view.isHidden = !isShown }
        backdrop.isHidden = !isShown
        view.setNeedsLayout()
    }

    private func moveBar(animated: Bool, then done: @escaping () -> Void) {
        let views: [UIView] = [barController.view, backdrop]
        setPresence(isBarHidden ? .leaving : .entering, of: barController, animated: animated)
        showBarViews(true)
        let finish = { [self] in
            for view in views { view.alpha = 1 }
            positionBar()
            showBarViews(!isBarHidden)
            if barController.parent === self {
                setPresence(isBarHidden ? .hidden : .shown, of: barController, animated: animated)
            }
            done()
        }
        guard animated else { return finish() }
        let fades = UIAccessibility.isReduceMotionEnabled
        if fades, !isBarHidden {
            positionBar()
            for view in views { view.alpha = 0 }
        }
        view.layoutIfNeeded()
        UIView.animate(withDuration: 0.25) { [self] in
            if fades { for view in views { view.alpha = isBarHidden ? 0 : 1 } } else { positionBar() }
            view.layoutIfNeeded()
        } completion: { _ in
            finish()
        }
    }
}

extension UIViewController {
    /// Wraps this view controller in a ``BarContainerViewController`` that pins another as a bar.
    public func wrapInBar(_ bar: UIViewController, at position: BarContainerViewController.Position)
        -> BarContainerViewController
    {
        BarContainerViewController(content: self, bar: bar, position: position)
    }
}
