/// Shows the top item of a stack of navigation items, with a back button.
open class UINavigationBar: UIView, UIBarPositioning, Bar {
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
    open var barStyle: UIBarStyle = .default {
        didSet {
            itemsDidChange()
            manager?.setNeedsStatusBarAppearanceUpdate()
        }
    }
    open var barTintColor: UIColor? { didSet { itemsDidChange() } }
    open var isTranslucent: Bool = true { didSet { itemsDidChange() } }
    open var shadowImage: UIImage? { didSet { itemsDidChange() } }
    open var backIndicatorImage: UIImage? { didSet { itemsDidChange() } }
    open var backIndicatorTransitionMaskImage: UIImage? { didSet { itemsDidChange() } }
    open var standardAppearance: UINavigationBarAppearance {
        get { appearances.standard }
        set { appearances.standard = newValue }
    }
    open var scrollEdgeAppearance: UINavigationBarAppearance? {
        get { appearances.scrollEdge }
        set { appearances.scrollEdge = newValue }
    }
    open var compactAppearance: UINavigationBarAppearance? {
        get { appearances.compact }
        set { appearances.compact = newValue }
    }
    @available(iOS 15, *)
    open var compactScrollEdgeAppearance: UINavigationBarAppearance? {
        didSet { compactScrollEdgeAppearance = adopt(compactScrollEdgeAppearance) }
    }

    open func setBackgroundImage(_ backgroundImage: UIImage?, for barMetrics: UIBarMetrics) {
        if usesBackgroundImage(backgroundImage, for: barMetrics) { self.backgroundImage = backgroundImage }
    }

    // MARK: Layout

    open var barPosition: UIBarPosition {
        let position = manager == nil ? delegate?.position(for: self) ?? .any : .topAttached
        return position == .any ? .top : position
    }
    // The bar's position decides how far its background extends.
    open override var frame: CGRect { didSet { if frame != oldValue { setNeedsLayout() } } }
    open override var center: CGPoint { didSet { if center != oldValue { setNeedsLayout() } } }
    open override var intrinsicContentSize: CGSize { CGSize(width: Self.noIntrinsicMetric, height: heights.total) }

    open override func sizeThatFits(_ size: CGSize) -> CGSize { self.size(fitting: size, height: heights.total) }

    open override func layoutSubviews() {
        super.layoutSubviews()
        content.layOut(in: self)
    }

    // MARK: State

    final weak var manager: UINavigationController?
    final var isAtScrollEdge: Bool = false { didSet { setNeedsLayout() } }
    final var stack: [UINavigationItem] = [] {
        didSet {
            for item in stack { item.host = self }
            itemsDidChange()
        }
    }
    final private(set) var backgroundImage: UIImage? { didSet { itemsDidChange() } }
    final var metrics: NavigationBarMetrics { NavigationBarMetrics.table[traitCollection] }
    final var heights: NavigationBarHeights { NavigationBarHeights(of: self) }
    private lazy var appearances: BarAppearances<UINavigationBarAppearance> = BarAppearances(
        standard: UINavigationBarAppearance(), of: self)
    private let content: NavigationBarContent = NavigationBarContent()

    /// Whether it shows a back button.
    final var showsBackButton: Bool {
        guard let item = topItem, backItem != nil || item.backAction != nil, !item.hidesBackButton else { return false }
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

    /// Handles a tap on the back button. As on iOS, a navigation controller that implements
    /// `navigationBar(_:shouldPop:)` can prevent the pop.
    final func goBack() {
        if let action = topItem?.backAction { return action.perform(sender: self) }
        guard let manager else {
            _ = popItem(animated: true)
            return
        }
        guard let item = topItem, manager.transitionCoordinator == nil,
            (manager as? any UINavigationBarDelegate ?? DelegateAdapter(manager)).navigationBar(self, shouldPop: item)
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
