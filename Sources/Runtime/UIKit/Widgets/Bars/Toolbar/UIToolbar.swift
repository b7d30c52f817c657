/// Says where a toolbar stands.
@preconcurrency @MainActor
public protocol UIToolbarDelegate: UIBarPositioningDelegate {}

/// A row of buttons, usually along the bottom of the screen.
open class UIToolbar: UIView, UIBarPositioning, BarItemHost {
    open var items: [UIBarButtonItem]? { didSet { itemsDidChange() } }
    open weak var delegate: (any UIToolbarDelegate)? { didSet { itemsDidChange() } }
    open var barPosition: UIBarPosition {
        let position = delegate?.position(for: self) ?? .any
        return position == .any ? .bottom : position
    }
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
    open var standardAppearance: UIToolbarAppearance {
        get { ownAppearance }
        set { ownAppearance = adopt(newValue) }
    }
    open var scrollEdgeAppearance: UIToolbarAppearance? {
        didSet { scrollEdgeAppearance = adopt(scrollEdgeAppearance) }
    }
    open var compactAppearance: UIToolbarAppearance? { didSet { compactAppearance = adopt(compactAppearance) } }
    // Where the bar stands decides how far its background reaches.
    open override var frame: CGRect { didSet { if frame != oldValue { setNeedsLayout() } } }
    open override var center: CGPoint { didSet { if center != oldValue { setNeedsLayout() } } }

    open override var intrinsicContentSize: CGSize { CGSize(width: Self.noIntrinsicMetric, height: naturalHeight) }

    /// The controller that places it, if one does.
    final weak var manager: UINavigationController?
    final var isAtScrollEdge: Bool = false { didSet { setNeedsLayout() } }
    private lazy var ownAppearance: UIToolbarAppearance = ownCopy(of: UIToolbarAppearance())
    private var styling: BarStyling = BarStyling() { didSet { itemsDidChange() } }
    private let background: BarBackgroundView = BarBackgroundView()
    private let row: BarItemRow = BarItemRow()

    /// The device table's 49 is for a controller's toolbar above the home indicator. Any other is 44.
    private var naturalHeight: CGFloat {
        let height = UIScreen.main.metrics.toolbarHeight
        return hasGlassLook ? 48 : traitCollection.userInterfaceIdiom == .pad ? height : min(height, 44)
    }

    public override init(frame: CGRect) {
        super.init(frame: frame)
        setContentHuggingPriority(.defaultHigh, for: .vertical)
    }

    public required init?(coder: NSCoder) { super.init(coder: coder) }

    open func setItems(_ items: [UIBarButtonItem]?, animated: Bool) { self.items = items }

    open func setBackgroundImage(
        _ backgroundImage: UIImage?, forToolbarPosition topOrBottom: UIBarPosition, barMetrics: UIBarMetrics
    ) {
        styling.setBackgroundImage(backgroundImage, for: barMetrics)
    }

    open func setShadowImage(_ shadowImage: UIImage?, forToolbarPosition topOrBottom: UIBarPosition) {
        styling.shadowImage = shadowImage
    }

    open override func sizeThatFits(_ size: CGSize) -> CGSize {
        CGSize(width: size.width > 0 ? size.width : UIScreen.main.bounds.width, height: naturalHeight)
    }

    open override func layoutSubviews() {
        super.layoutSubviews()
        let standard = (traitCollection.verticalSizeClass == .compact ? compactAppearance : nil) ?? standardAppearance
        let look = styling.background(
            standard: standard, scrollEdge: scrollEdgeAppearance, isAtScrollEdge: isAtScrollEdge,
            system: traitCollection.system)
        background.show(look, behind: self, at: barPosition, isManaged: manager != nil)
        background.overrideUserInterfaceStyle = styling.interfaceStyle
        let height = max(bounds.height - safeAreaInsets.vertical, min(bounds.height, naturalHeight))
        let area = barItemArea(y: min(safeAreaInsets.top, bounds.height - height), height: height)
        row.show(items ?? [], in: self)
        row.layOut(
            in: hasGlassLook ? area.insetBy(dx: 0, dy: max(height - 48, 0) / 2) : area, within: area, of: self)
    }

    package override func environmentDidChange() {
        super.environmentDidChange()
        invalidateIntrinsicContentSize()
        setNeedsLayout()
    }

    func itemsDidChange() {
        setNeedsLayout()
        manager?.viewIfLoaded?.setNeedsLayout()
    }
}
