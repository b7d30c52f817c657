/// Shows the top of a stack of navigation items, with a way back to the one below.
open class UINavigationBar: UIView, UIBarPositioning, BarItemHost {
    // MARK: Items

    open var items: [UINavigationItem]? {
        get { stack }
        set { setItems(newValue, animated: false) }
    }
    open var topItem: UINavigationItem? { stack.last }
    open var backItem: UINavigationItem? { stack.dropLast().last }
    open weak var delegate: (any UINavigationBarDelegate)? { didSet { itemsDidChange() } }

    open func setItems(_ items: [UINavigationItem]?, animated: Bool) {
        requireIndependence(for: "setItems:animated:")
        stack = items ?? []
    }

    open func pushItem(_ item: UINavigationItem, animated: Bool) {
        requireIndependence(for: "pushNavigationItem:animated:")
        guard delegate?.navigationBar(self, shouldPush: item) != false else { return }
        stack.append(item)
        delegate?.navigationBar(self, didPush: item)
    }

    @discardableResult
    open func popItem(animated: Bool) -> UINavigationItem? {
        requireIndependence(for: "popNavigationItemAnimated:")
        guard let item = topItem, delegate?.navigationBar(self, shouldPop: item) != false else { return nil }
        stack.removeLast()
        delegate?.navigationBar(self, didPop: item)
        return item
    }

    // MARK: Looks

    open var prefersLargeTitles: Bool = false { didSet { itemsDidChange() } }
    open var titleTextAttributes: [NSAttributedString.Key: Any]? { didSet { itemsDidChange() } }
    open var largeTitleTextAttributes: [NSAttributedString.Key: Any]? { didSet { itemsDidChange() } }
    open var barStyle: UIBarStyle {
        get { styling.style }
        set { styling.style = newValue }
    }
    open var barTintColor: UIColor? {
        get { styling.tint }
        set { styling.tint = newValue }
    }
    open var isTranslucent: Bool {
        get { styling.isTranslucent }
        set { styling.isTranslucent = newValue }
    }
    open var shadowImage: UIImage? {
        get { styling.shadowImage }
        set { styling.shadowImage = newValue }
    }
    open var standardAppearance: UINavigationBarAppearance {
        get { ownAppearance }
        set { ownAppearance = adopt(newValue) }
    }
    open var scrollEdgeAppearance: UINavigationBarAppearance? {
        didSet { scrollEdgeAppearance = adopt(scrollEdgeAppearance) }
    }
    open var compactAppearance: UINavigationBarAppearance? { didSet { compactAppearance = adopt(compactAppearance) } }

    open func setBackgroundImage(_ backgroundImage: UIImage?, for barMetrics: UIBarMetrics) {
        styling.setBackgroundImage(backgroundImage, for: barMetrics)
    }

    // MARK: Layout

    open var barPosition: UIBarPosition {
        let position = manager == nil ? delegate?.position(for: self) ?? .any : .topAttached
        return position == .any ? .top : position
    }
    // Where the bar stands decides how far its background reaches.
    open override var frame: CGRect { didSet { if frame != oldValue { setNeedsLayout() } } }
    open override var center: CGPoint { didSet { if center != oldValue { setNeedsLayout() } } }
    open override var intrinsicContentSize: CGSize { CGSize(width: Self.noIntrinsicMetric, height: heights.total) }

    open override func sizeThatFits(_ size: CGSize) -> CGSize {
        CGSize(width: size.width > 0 ? size.width : UIScreen.main.bounds.width, height: heights.total)
    }

    open override func layoutSubviews() {
        super.layoutSubviews()
        content.layOut(in: self)
    }

    // MARK: State

    /// The controller that places it and owns its items, if one does.
    final weak var manager: UINavigationController?
    final var isAtScrollEdge: Bool = false { didSet { setNeedsLayout() } }
    final var stack: [UINavigationItem] = [] {
        didSet {
            for item in stack { item.host = self }
            itemsDidChange()
        }
    }
    final var styling: BarStyling = BarStyling() {
        didSet {
            itemsDidChange()
            manager?.setNeedsStatusBarAppearanceUpdate()
        }
    }
    final var heights: NavigationBarHeights { NavigationBarHeights(of: self) }
    private lazy var ownAppearance: UINavigationBarAppearance = ownCopy(of: UINavigationBarAppearance())
    private let content: NavigationBarContent = NavigationBarContent()

    /// Whether it shows a back button.
    final var offersWayBack: Bool {
        guard let item = topItem, backItem != nil, !item.hidesBackButton else { return false }
        return item.leftItemsSupplementBackButton || (item.leftBarButtonItems ?? []).isEmpty
    }

    public override init(frame: CGRect) {
        super.init(frame: frame)
        setContentHuggingPriority(.defaultHigh, for: .vertical)
    }

    public required init?(coder: NSCoder) { super.init(coder: coder) }

    package override func environmentDidChange() {
        super.environmentDidChange()
        itemsDidChange()
    }

    func itemsDidChange() {
        invalidateIntrinsicContentSize()
        setNeedsLayout()
        manager?.viewIfLoaded?.setNeedsLayout()
    }

    /// Does what a tap on the back button does. As on iOS, a controller that is a bar delegate may refuse.
    final func goBack() {
        guard let manager else {
            _ = popItem(animated: true)
            return
        }
        guard let item = topItem, manager.transitionCoordinator == nil,
            (manager as? any UINavigationBarDelegate)?.navigationBar(self, shouldPop: item) != false
        else { return }
        manager.popViewController(animated: true)
    }

    private func requireIndependence(for method: String) {
        guard manager != nil else { return }
        RuntimeLog.raise(
            "NSInternalInconsistencyException",
            reason: "Cannot call \(method) directly on a UINavigationBar managed by a controller.")
    }
}
