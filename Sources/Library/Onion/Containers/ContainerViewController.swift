import UIKit

/// The base class of Onion's container view controllers, and of your own. It forwards everything that a parent should.
///
/// - The status bar, home indicator, deferred screen edges, orientations, `preferredContentSize`,
///   `isModalInPresentation`, `contentScrollView(for:)`, title and bar items follow ``visibleChild``.
/// - Appearance calls reach the children that show, and stay paired whatever overlaps: see ``setPresence(_:of:animated:)``.
/// - The container's own controls reach children as safe area: see ``reserveSpace(for:at:)``.
///
/// For a container with one content, subclass ``WrapperViewController``. An override of a lifecycle method must call `super`.
open class ContainerViewController: UIViewController {
    /// How much of a child the user can see, leaving aside whether the container itself is on screen.
    public enum Presence: Sendable {
        case hidden, entering, shown, leaving
    }

    /// The child that the status bar, title and other preferences are forwarded to. It becomes nil when that child is
    /// unembedded.
    public var visibleChild: UIViewController? {
        didSet { if visibleChild !== oldValue { followVisibleChild() } }
    }

    private lazy var relay: ChildAppearanceTracker = ChildAppearanceTracker(of: self)
    private lazy var mirror: BarItemMirror = BarItemMirror(into: self)
    private var reservedSpace: ReservedSpace = ReservedSpace()
    private let insetControllers: NSHashTable<UIViewController> = .weakObjects()
    private var forwardedContentSize: CGSize = .zero
    private var ownScrollViews: ContentScrollViews = ContentScrollViews()
    private var announcedScrollViews: ContentScrollViews = ContentScrollViews()
    private let hasStoredView: Bool

    public override init(nibName nibNameOrNil: String?, bundle nibBundleOrNil: Bundle?) {
        hasStoredView = nibNameOrNil != nil
        super.init(nibName: nibNameOrNil, bundle: nibBundleOrNil)
    }

    public required init?(coder: NSCoder) {
        hasStoredView = true
        super.init(coder: coder)
    }

    /// UIKit looks for a xib with the name of the class. That suits a subclass of yours, but an app's `PagerView.xib`
    /// has nothing to do with Onion's pager.
    open override func loadView() {
        let module = String(reflecting: type(of: self)).prefix { $0 != "." }
        guard !hasStoredView, module == "Onion" || module == "OnionWeb" else { return super.loadView() }
        view = .makeRootView()
    }

    // MARK: For subclasses

    /// Says how much of a child shows. The child gets the appearance calls that follow, now or when the container appears.
    ///
    /// `embed`, `unembed` and `replace` call this. Call it yourself when you hide, cover or drag a child's view. Going
    /// from `.entering` back to `.hidden`, or from `.leaving` to `.shown`, cancels.
    public func setPresence(_ presence: Presence, of child: UIViewController, animated: Bool = false) {
        guard child.parent === self else {
            return Misuse.report(
                "\(type(of: child)) is not a child of \(type(of: self)). Embed it before you set its presence.")
        }
        if presence == .hidden { child.viewIfLoaded?.endEditing(true) }
        relay.setPresence(presence, of: child, animated: animated)
    }

    /// Keeps children's content clear of one of the container's own controls, by adding to their safe area.
    ///
    /// The space is measured in each layout, from the edge to the control's far side. A hidden control takes none.
    ///
    /// - Parameters:
    ///   - control: A direct subview of the container's view. Remove it, and its space is free again.
    ///   - edge: The edge that it sits at.
    public func reserveSpace(for control: UIView, at edge: ContainerEdge) {
        guard control.superview === view else {
            return Misuse.report(
                "Space can be reserved only for a direct subview of the container's view. Add the control first, or pass the view that holds it."
            )
        }
        reservedSpace.add(control, at: edge)
        view.setNeedsLayout()
    }

    /// Runs a change of children once all earlier ones have ended, which may be at once.
    ///
    /// - Parameter transition: Makes the change, and calls `done` exactly once when it has ended.
    public func enqueueTransition(_ transition: @escaping (_ done: @escaping () -> Void) -> Void) {
        TransitionQueue.of(self).enqueue(transition)
    }

    // MARK: For Onion's containers

    /// Whether the visible child is one of several, as a page is.
    var showsOneOfSeveral: Bool { false }

    /// The view controllers whose safe area the container adds to.
    var safeAreaRecipients: [UIViewController] { children }

    /// What the container adds to a recipient's safe area.
    func safeAreaShare(of child: UIViewController) -> UIEdgeInsets {
        let reserved = reservedSpace.contains(child.viewIfLoaded) ? .zero : reservedSpace.insets(in: view)
        guard let holder = child.viewIfLoaded?.superview as? SlidingView else { return reserved }
        return reserved.shortfall(to: holder.safeAreaInsets).shortfall(to: view.safeAreaInsets)
    }

    func updateSafeAreaShares() {
        let recipients = safeAreaRecipients
        for former in insetControllers.allObjects where !recipients.contains(former) { takeBackShare(of: former) }
        for recipient in recipients {
            let insets = safeAreaShare(of: recipient)
            if insets != .zero { insetControllers.add(recipient) }
            ContainerSafeAreaInsets.set(insets, for: recipient, by: self)
        }
    }

    /// The scroll view that bars should follow, unless the app has named one.
    func forwardedScrollView(for edge: NSDirectionalRectEdge) -> UIScrollView? {
        visibleChild?.mainScrollView(for: edge)
    }

    /// Catches up with the changes further in that UIKit does not announce. It runs when a container inside this one
    /// shows another child and, while this one is on screen, in each turn of the run loop. So keep it cheap.
    func refresh() {
        mirror.copyUnannounced()
        // UIKit asks again only when it is told of a change.
        for edge in [NSDirectionalRectEdge.top, .bottom] {
            let scrollView = contentScrollView(for: edge)
            guard scrollView !== announcedScrollViews[edge] else { continue }
            announcedScrollViews[edge] = scrollView
            super.setContentScrollView(scrollView, for: edge)
        }
    }

    /// Changes the visible child while the container has no view, and loads none.
    func swapBeforeLoading(_ old: UIViewController?, for new: UIViewController?) {
        if let new { _ = Embedding.adopt(new, by: self) }
        visibleChild = new
        if old !== new, old?.parent === self { old?.unembed() }
    }

    /// The last step of unembedding, while the child still has its parent.
    func childWillLeave(_ child: UIViewController) {
        if visibleChild === child { visibleChild = nil }
        for inner in insetControllers.allObjects where sequence(first: inner, next: \.parent).contains(child) {
            takeBackShare(of: inner)
        }
        relay.forget(child)
    }

    private func takeBackShare(of controller: UIViewController) {
        insetControllers.remove(controller)
        ContainerSafeAreaInsets.set(.zero, for: controller, by: self)
    }

    private func followVisibleChild() {
        mirror.follow(visibleChild)
        for case let container as ContainerViewController in sequence(first: self as UIViewController, next: \.parent) {
            container.refresh()
        }
        followPreferredContentSize()
        setNeedsStatusBarAppearanceUpdate()
        setNeedsUpdateOfHomeIndicatorAutoHidden()
        setNeedsUpdateOfScreenEdgesDeferringSystemGestures()
        if #available(iOS 16, *), viewIfLoaded?.window != nil { setNeedsUpdateOfSupportedInterfaceOrientations() }
    }

    private func followPreferredContentSize() {
        guard let size = visibleChild?.preferredContentSize, size != preferredContentSize else { return }
        // A `preferredContentSize` that the app set on the container is kept if the child has none.
        guard size != .zero || preferredContentSize == forwardedContentSize else { return }
        forwardedContentSize = size
        preferredContentSize = size
    }

    // MARK: Appearance and layout

    open override var shouldAutomaticallyForwardAppearanceMethods: Bool { false }

    open override func addChild(_ childController: UIViewController) {
        super.addChild(childController)
        viewIfLoaded?.setNeedsLayout()
    }

    open override func viewWillAppear(_ animated: Bool) {
        super.viewWillAppear(animated)
        relay.containerDidEnter(.appearing, animated: animated)
        OnScreenContainers.add(self)
        refresh()
    }

    open override func viewDidAppear(_ animated: Bool) {
        super.viewDidAppear(animated)
        relay.containerDidEnter(.appeared, animated: animated)
    }

    open override func viewWillDisappear(_ animated: Bool) {
        super.viewWillDisappear(animated)
        relay.containerDidEnter(.disappearing, animated: animated)
    }

    open override func viewDidDisappear(_ animated: Bool) {
        super.viewDidDisappear(animated)
        OnScreenContainers.remove(self)
        relay.containerDidEnter(.disappeared, animated: animated)
    }

    open override func viewDidLayoutSubviews() {
        super.viewDidLayoutSubviews()
        updateSafeAreaShares()
        // This is where a child that was added or removed by hand is noticed.
        relay.update()
    }

    // MARK: Forwarding

    open override var childForStatusBarStyle: UIViewController? { visibleChild }
    open override var childForStatusBarHidden: UIViewController? { visibleChild }
    open override var childForHomeIndicatorAutoHidden: UIViewController? { visibleChild }
    open override var childForScreenEdgesDeferringSystemGestures: UIViewController? { visibleChild }
    open override var shouldAutorotate: Bool { visibleChild?.shouldAutorotate ?? super.shouldAutorotate }

    open override var preferredStatusBarUpdateAnimation: UIStatusBarAnimation {
        visibleChild?.preferredStatusBarUpdateAnimation ?? super.preferredStatusBarUpdateAnimation
    }

    open override var supportedInterfaceOrientations: UIInterfaceOrientationMask {
        visibleChild?.supportedInterfaceOrientations ?? super.supportedInterfaceOrientations
    }

    open override var preferredInterfaceOrientationForPresentation: UIInterfaceOrientation {
        visibleChild?.preferredInterfaceOrientationForPresentation ?? super.preferredInterfaceOrientationForPresentation
    }

    open override var isModalInPresentation: Bool {
        get {
            super.isModalInPresentation || visibleChild?.holdsModalContent == true
                || relay.presentChildren.contains { $0 !== visibleChild && $0.holdsModalContent }
        }
        set { super.isModalInPresentation = newValue }
    }

    open override var title: String? {
        didSet { mirror.containerTitleDidChange() }
    }

    open override func contentScrollView(for edge: NSDirectionalRectEdge) -> UIScrollView? {
        ownScrollViews[edge] ?? forwardedScrollView(for: edge)
    }

    open override func setContentScrollView(_ scrollView: UIScrollView?, for edge: NSDirectionalRectEdge) {
        ownScrollViews[edge] = scrollView
        refresh()
    }

    open override var hidesBottomBarWhenPushed: Bool {
        get { super.hidesBottomBarWhenPushed || visibleChild?.hidesBottomBarWhenPushed == true }
        set { super.hidesBottomBarWhenPushed = newValue }
    }

    open override func preferredContentSizeDidChange(forChildContentContainer container: any UIContentContainer) {
        super.preferredContentSizeDidChange(forChildContentContainer: container)
        if container === visibleChild { followPreferredContentSize() }
    }
}
