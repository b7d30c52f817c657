/// A row of tabs, of which one is selected.
open class UITabBar: UIView, BarItemHost {
    // MARK: Items

    open var items: [UITabBarItem]? {
        get { tabs.isEmpty ? nil : tabs }
        set { setItems(newValue, animated: false) }
    }
    open weak var selectedItem: UITabBarItem? { didSet { setNeedsLayout() } }
    open weak var delegate: (any UITabBarDelegate)?

    open func setItems(_ items: [UITabBarItem]?, animated: Bool) {
        guard manager == nil else {
            RuntimeLog.raise(
                "NSInternalInconsistencyException",
                reason: "Directly modifying a tab bar managed by a tab bar controller is not allowed.")
        }
        tabs = items ?? []
    }

    // MARK: Looks

    open var unselectedItemTintColor: UIColor? { didSet { setNeedsLayout() } }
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
    open var backgroundImage: UIImage? {
        get { styling.backgroundImage }
        set { styling.backgroundImage = newValue }
    }
    open var shadowImage: UIImage? {
        get { styling.shadowImage }
        set { styling.shadowImage = newValue }
    }
    open var standardAppearance: UITabBarAppearance {
        get { ownAppearance }
        set { ownAppearance = adopt(newValue) }
    }
    open var scrollEdgeAppearance: UITabBarAppearance? { didSet { scrollEdgeAppearance = adopt(scrollEdgeAppearance) } }

    // MARK: Layout

    // Where the bar stands decides how far its background reaches.
    open override var frame: CGRect { didSet { if frame != oldValue { setNeedsLayout() } } }
    open override var center: CGPoint { didSet { if center != oldValue { setNeedsLayout() } } }
    open override var intrinsicContentSize: CGSize {
        CGSize(width: Self.noIntrinsicMetric, height: heightAboveSafeArea + safeAreaInsets.bottom)
    }

    open override func sizeThatFits(_ size: CGSize) -> CGSize {
        let inset = manager?.viewIfLoaded?.safeAreaInsets.bottom ?? safeAreaInsets.bottom
        return CGSize(
            width: size.width > 0 ? size.width : UIScreen.main.bounds.width, height: heightAboveSafeArea + inset)
    }

    open override func layoutSubviews() {
        super.layoutSubviews()
        let look = styling.background(
            standard: standardAppearance, scrollEdge: scrollEdgeAppearance, isAtScrollEdge: isAtScrollEdge,
            system: traitCollection.system)
        background.show(look, behind: self, at: .bottom, isManaged: manager != nil)
        background.overrideUserInterfaceStyle = styling.interfaceStyle
        row.layOut(in: self)
    }

    // MARK: State

    /// The controller that places it and owns its items, if one does.
    final weak var manager: UITabBarController?
    final var isAtScrollEdge: Bool = false { didSet { setNeedsLayout() } }
    final var tabs: [UITabBarItem] = [] {
        didSet {
            for tab in tabs { tab.host = self }
            if !tabs.contains(where: { $0 === selectedItem }) { selectedItem = nil }
            setNeedsLayout()
        }
    }
    private lazy var ownAppearance: UITabBarAppearance = ownCopy(of: UITabBarAppearance())
    private var styling: BarStyling = BarStyling() { didSet { itemsDidChange() } }
    private let background: BarBackgroundView = BarBackgroundView()
    private let row: TabRow = TabRow()

    private var heightAboveSafeArea: CGFloat {
        UIScreen.main.metrics.tabBarHeight - UIScreen.main.metrics.safeArea.bottom
    }

    public override init(frame: CGRect) {
        super.init(frame: frame)
        setContentHuggingPriority(.defaultHigh, for: .vertical)
    }

    public required init?(coder: NSCoder) { super.init(coder: coder) }

    package override func environmentDidChange() {
        super.environmentDidChange()
        invalidateIntrinsicContentSize()
        setNeedsLayout()
    }

    override func insetsDidChange() { invalidateIntrinsicContentSize() }

    func itemsDidChange() {
        setNeedsLayout()
        manager?.viewIfLoaded?.setNeedsLayout()
    }

    /// Does what a tap on a tab does.
    final func choose(_ item: UITabBarItem) {
        if manager == nil { selectedItem = item }
        delegate?.tabBar(self, didSelect: item)
        manager?.selection.userDidChoose(item)
    }
}
