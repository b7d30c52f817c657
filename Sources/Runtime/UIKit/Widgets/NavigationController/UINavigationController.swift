/// Shows the top of a stack of view controllers under a navigation bar.
///
/// `NavigationStack` keeps the stack, `NavigationLayout` places the bars, and `ChildSwitcher` plays the transitions.
open class UINavigationController: UIViewController {
    public enum Operation: Int, Sendable { case none, push, pop }

    public static let hideShowBarDuration: CGFloat = 0.2

    open weak var delegate: (any UINavigationControllerDelegate)?

    // MARK: Making

    public init(rootViewController: UIViewController) {
        super.init(nibName: nil, bundle: nil)
        definesPresentationContext = true
        pushViewController(rootViewController, animated: false)
    }

    public init(navigationBarClass: AnyClass?, toolbarClass: AnyClass?) {
        super.init(nibName: nil, bundle: nil)
        definesPresentationContext = true
        if let bar = ReusePool<UINavigationBar>.checked(navigationBarClass)?.makeBlank() as? UINavigationBar {
            layout.navigationBar = bar
        }
        if let bar = ReusePool<UIToolbar>.checked(toolbarClass)?.makeBlank() as? UIToolbar { layout.toolbar = bar }
    }

    public override init(nibName nibNameOrNil: String?, bundle nibBundleOrNil: Bundle?) {
        super.init(nibName: nibNameOrNil, bundle: nibBundleOrNil)
        definesPresentationContext = true
    }

    public required init?(coder aDecoder: NSCoder) {
        super.init(coder: aDecoder)
        definesPresentationContext = true
    }

    public convenience init() { self.init(nibName: nil, bundle: nil) }

    // MARK: Stack

    open var viewControllers: [UIViewController] {
        get { stack.controllers }
        set { setViewControllers(newValue, animated: false) }
    }
    open var topViewController: UIViewController? { stack.controllers.last }
    open var visibleViewController: UIViewController? { presentedViewController ?? topViewController }
    open var interactivePopGestureRecognizer: UIGestureRecognizer? { isViewLoaded ? popGesture.recognizer : nil }

    open func setViewControllers(_ viewControllers: [UIViewController], animated: Bool) {
        stack.set(viewControllers, animated: animated)
    }

    open func pushViewController(_ viewController: UIViewController, animated: Bool) {
        stack.set(stack.controllers + [viewController], animated: animated)
    }

    @discardableResult
    open func popViewController(animated: Bool) -> UIViewController? {
        stack.pop(to: stack.controllers.dropLast().last, animated: animated)?.last
    }

    @discardableResult
    open func popToViewController(_ viewController: UIViewController, animated: Bool) -> [UIViewController]? {
        stack.pop(to: viewController, animated: animated)
    }

    @discardableResult
    open func popToRootViewController(animated: Bool) -> [UIViewController]? {
        stack.pop(to: stack.controllers.first, animated: animated)
    }

    open override func show(_ vc: UIViewController, sender: Any?) { pushViewController(vc, animated: true) }

    // MARK: Bars

    open var navigationBar: UINavigationBar { layout.navigationBar }
    open var toolbar: UIToolbar! { layout.toolbar }
    open var isNavigationBarHidden: Bool {
        get { layout.isNavigationBarHidden }
        set { setNavigationBarHidden(newValue, animated: false) }
    }
    open var isToolbarHidden: Bool {
        get { layout.isToolbarHidden }
        set { setToolbarHidden(newValue, animated: false) }
    }

    /// Until it has its own title or item, it uses its root view controller's `tabBarItem`.
    open override var tabBarItem: UITabBarItem! {
        get { barState.hasTabBarItem ? super.tabBarItem : stack.controllers.first?.tabBarItem ?? super.tabBarItem }
        set { super.tabBarItem = newValue }
    }

    open var hidesBarsOnTap: Bool = false { didSet { hiding.install() } }
    open var hidesBarsOnSwipe: Bool = false { didSet { hiding.install() } }
    open var barHideOnTapGestureRecognizer: UITapGestureRecognizer { hiding.tap }
    open var barHideOnSwipeGestureRecognizer: UIPanGestureRecognizer { hiding.swipe }

    open func setNavigationBarHidden(_ hidden: Bool, animated: Bool) {
        layout.change(\.isNavigationBarHidden, to: hidden, animated: animated)
    }

    open func setToolbarHidden(_ hidden: Bool, animated: Bool) {
        layout.change(\.isToolbarHidden, to: hidden, animated: animated)
    }

    // MARK: As a container

    open override var shouldAutomaticallyForwardAppearanceMethods: Bool { false }
    open override var childForStatusBarStyle: UIViewController? { isNavigationBarHidden ? topViewController : nil }
    open override var childForStatusBarHidden: UIViewController? { topViewController }
    open override var childForHomeIndicatorAutoHidden: UIViewController? { topViewController }
    open override var childForScreenEdgesDeferringSystemGestures: UIViewController? { topViewController }
    open override var preferredStatusBarStyle: UIStatusBarStyle {
        navigationBar.barStyle == .default ? .default : .lightContent
    }
    /// As on iOS, the children aren't consulted.
    open override var supportedInterfaceOrientations: UIInterfaceOrientationMask {
        let chosen = delegate?.navigationControllerSupportedInterfaceOrientations(self) ?? []
        return chosen.isEmpty ? super.supportedInterfaceOrientations : chosen
    }

    open override func loadView() { view = layout.makeView() }
    open override func viewWillAppear(_ animated: Bool) { switcher.ownerWillAppear(animated: animated) }
    open override func viewDidAppear(_ animated: Bool) { switcher.ownerDidAppear(animated: animated) }
    open override func viewWillDisappear(_ animated: Bool) { switcher.ownerWillDisappear(animated: animated) }
    open override func viewDidDisappear(_ animated: Bool) { switcher.ownerDidDisappear() }

    /// VoiceOver's escape gesture goes back.
    open override func accessibilityPerformEscape() -> Bool {
        guard navigationBar.showsBackButton else { return false }
        navigationBar.goBack()
        return true
    }

    // MARK: State

    final lazy var stack: NavigationStack = NavigationStack(of: self)
    final lazy var switcher: ChildSwitcher = ChildSwitcher(of: self, announcesArrivalFirst: false)
    final lazy var layout: NavigationLayout = NavigationLayout(of: self)
    final lazy var hiding: BarHiding = BarHiding(in: self)
    final lazy var popGesture: InteractivePopGesture = InteractivePopGesture(in: self)

    override var hasBars: Bool { true }

    override func childItemsDidChange() { stack.showItems() }
    override func childWasDetached(_ child: UIViewController) { stack.forget(child) }
}

extension UINavigationController: ChildSwitcherOwner {
    var wantedChild: UIViewController? { stack.controllers.last }

    func placement(of child: UIViewController) -> ContentPlacement { layout.placement(of: child) }

    func switcherWillShow(_ child: UIViewController, animated: Bool) {
        delegate?.navigationController(self, willShow: child, animated: animated)
    }

    func switcherDidShow(_ child: UIViewController, animated: Bool) {
        delegate?.navigationController(self, didShow: child, animated: animated)
    }

    func switcherDidCancel() { stack.undo() }
    func switcherDidFinish() { stack.settle() }
}
