import UIKit

/// Pins any view controller as a bar at the top or the bottom of its content.
///
///     let screen = list.wrapInBar(NowPlayingViewController(), at: .bottom)
///
/// The content fills the container, and the bar is added to its safe area. The bar sits at the safe area's edge, and
/// gets its height from its own constraints or its `preferredContentSize`. Its background colour extends to the
/// screen's edge, unless one of the system's bars is there. A `UIToolbar` or `UINavigationBar` that is the bar's root
/// view extends its own background. Around a tab bar controller, a bottom bar sits on top of the tab bar.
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

    private lazy var geometry: BarGeometry = BarGeometry(position: position)
    private var keyboard: KeyboardProbe?
    private var ownKeyboardInset: OwnKeyboardInset = OwnKeyboardInset()
    private var lastKeyboardRise: CGFloat = 0

    /// Makes a container, and gives it its content and its bar.
    public init(content: UIViewController? = nil, bar: UIViewController, position: Position) {
        barController = bar
        self.position = position
        super.init(content: content)
    }

    @available(*, unavailable)
    public required init?(coder: NSCoder) { nil }

    /// Slides the bar out or in, and the content's safe area with it.
    ///
    /// - Parameters:
    ///   - isHidden: Whether the bar should be away.
    ///   - animated: Whether it slides. With Reduce Motion, and above a tab bar, it fades.
    ///   - completion: Runs once. Calls that overlap run one after another.
    public func setBarHidden(_ isHidden: Bool, animated: Bool = true, completion: (() -> Void)? = nil) {
        TransitionQueue.of(self).enqueue(interrupts: isHidden != isBarHidden, completion: completion) { [self] done in
            guard isHidden != isBarHidden else { return done() }
            isBarHidden = isHidden
            guard hasBar else { return done() }
            moveBar(animated: animated && view.window != nil, then: done)
        }
    }

    open override func viewDidLoad() {
        super.viewDidLoad()
        guard canEmbed(barController) else { return }
        if position == .aboveKeyboard { keyboard = KeyboardProbe(in: view) }
        geometry.addBackdrop(to: view)
        let embedding = Embedding.adopt(barController, by: self)
        setPresence(isBarHidden ? .hidden : .shown, of: barController)
        embedding.placeView(Placement(container: view, constrain: geometry.constrain))
        embedding.finishArriving()
        guard hasBar else { return }
        reserveSpace(for: barController.view, at: geometry.edge)
        geometry.preferredHeight = barController.preferredContentSize.height
        geometry.isAway = isBarHidden
        showBar(!isBarHidden)
    }

    open override func viewDidLayoutSubviews() {
        super.viewDidLayoutSubviews()
        followSurroundings()
    }

    open override func preferredContentSizeDidChange(forChildContentContainer container: any UIContentContainer) {
        super.preferredContentSizeDidChange(forChildContentContainer: container)
        if container === barController, hasBar { geometry.preferredHeight = container.preferredContentSize.height }
    }

    override func childWillLeave(_ child: UIViewController) {
        super.childWillLeave(child)
        guard child === barController else { return }
        geometry.preferredHeight = 0
        geometry.backdrop.removeFromSuperview()
        child.viewIfLoaded?.isHidden = false
    }

    // MARK: Safe area

    override var safeAreaRecipients: [UIViewController] {
        wrappedTabs.map { $0.controller.viewControllers ?? [] } ?? super.safeAreaRecipients
    }

    override func safeAreaShare(of child: UIViewController) -> UIEdgeInsets {
        var insets = super.safeAreaShare(of: child)
        guard child !== barController, insets.bottom > 0 else { return insets }
        let rise = max((keyboard?.rise ?? 0) - geometry.lift, 0)
        let own = position == .aboveKeyboard ? ownKeyboardInset.measure(in: child, keyboard: rise) : 0
        insets.bottom = max(insets.bottom - geometry.lift - own, 0)
        return insets
    }

    override func refresh() {
        super.refresh()
        guard hasBar, view.window != nil else { return }
        followSurroundings()
        guard keyboard != nil || wrappedTabs != nil else { return }
        updateSafeAreaShares()
        let rise = keyboard?.rise ?? 0
        if rise > exchange(&lastKeyboardRise, with: rise) { contentController?.viewIfLoaded?.revealFirstResponder() }
    }

    private var hasBar: Bool { isViewLoaded && barController.parent === self }

    /// The tab bar controller that a bottom bar is around, and the other bottom bars between the two.
    private var wrappedTabs: (controller: UITabBarController, bars: [UIView])? {
        guard position != .top, let chain = contentController?.visibleChain,
            let tabs = chain.first(where: { !($0 is ContainerViewController) }) as? UITabBarController
        else { return nil }
        let inner = chain.prefix { $0 !== tabs }.compactMap { $0 as? BarContainerViewController }
        return (tabs, inner.filter { $0.position != .top && $0.hasBar }.map(\.barController.view))
    }

    private func followSurroundings() {
        guard hasBar else { return }
        let below = wrappedTabs.map { ($0.controller.isViewLoaded ? [$0.controller.tabBar] : []) + $0.bars } ?? []
        let floor = view.bounds.maxY - view.safeAreaInsets.bottom
        geometry.lift = max(floor - (frames(ofShown: below).map(\.minY).min() ?? floor), 0)

        let systemBars: [UIView?] = [
            tabBarController?.viewIfLoaded == nil ? nil : tabBarController?.tabBar,
            navigationController?.isToolbarHidden == false ? navigationController?.toolbar : nil,
            navigationController?.isNavigationBarHidden == false ? navigationController?.navigationBar : nil,
        ]
        let band = geometry.backdrop.frame.insetBy(dx: 0, dy: 1)
        let isBandTaken =
            geometry.lift > 0 || frames(ofShown: systemBars.compactMap { $0 }).contains(where: band.intersects)
        let color = isBandTaken ? nil : barController.view.backgroundColor
        if geometry.backdrop.backgroundColor != color { geometry.backdrop.backgroundColor = color }
    }

    private func frames(ofShown bars: [UIView]) -> [CGRect] {
        bars.filter { $0.window != nil && !$0.isHidden }.map { view.convert($0.bounds, from: $0) }
            .filter(view.bounds.intersects)
    }

    // MARK: Hiding

    private func showBar(_ isShown: Bool) {
        if hasBar { barController.view.isHidden = !isShown }
        geometry.backdrop.isHidden = !isShown
        view.setNeedsLayout()
    }

    private func moveBar(animated: Bool, then done: @escaping () -> Void) {
        let views: [UIView] = [barController.view, geometry.backdrop]
        setPresence(isBarHidden ? .leaving : .entering, of: barController, animated: animated)
        showBar(true)
        let finish = Once { [self] in
            for view in views { view.alpha = 1 }
            if hasBar { geometry.isAway = isBarHidden }
            showBar(!isBarHidden)
            if hasBar { setPresence(isBarHidden ? .hidden : .shown, of: barController, animated: animated) }
            done()
        }
        guard animated, hasBar else { return finish.run() }
        let fades = UIAccessibility.isReduceMotionEnabled || geometry.lift > 0
        if fades, !isBarHidden {
            geometry.isAway = false
            for view in views { view.alpha = 0 }
        }
        view.layoutIfNeeded()
        TransitionQueue.of(self).skipToEnd = finish.run
        UIView.animate(withDuration: 0.25) { [self] in
            if fades { for view in views { view.alpha = isBarHidden ? 0 : 1 } } else { geometry.isAway = isBarHidden }
            view.layoutIfNeeded()
        } completion: { _ in
            finish.run()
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
