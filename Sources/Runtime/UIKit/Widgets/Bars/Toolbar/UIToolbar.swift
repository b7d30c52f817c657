/// Provides a toolbar's position.
@preconcurrency @MainActor
public protocol UIToolbarDelegate: UIBarPositioningDelegate {}

/// A row of buttons, usually along the bottom of the screen.
open class UIToolbar: UIView, UIBarPositioning, Bar {
    open var items: [UIBarButtonItem]? { didSet { itemsDidChange() } }
    open weak var delegate: (any UIToolbarDelegate)? { didSet { itemsDidChange() } }
    open var barPosition: UIBarPosition {
        let position = delegate?.position(for: self) ?? .any
        return position == .any ? .bottom : position
    }
    open var barStyle: UIBarStyle = .default { didSet { itemsDidChange() } }
    open var barTintColor: UIColor? { didSet { itemsDidChange() } }
    open var isTranslucent: Bool = true { didSet { itemsDidChange() } }
    open var standardAppearance: UIToolbarAppearance {
        get { appearances.standard }
        set { appearances.standard = newValue }
    }
    open var scrollEdgeAppearance: UIToolbarAppearance? {
        get { appearances.scrollEdge }
        set { appearances.scrollEdge = newValue }
    }
    open var compactAppearance: UIToolbarAppearance? {
        get { appearances.compact }
        set { appearances.compact = newValue }
    }
    // The bar's position decides how far its background extends.
    open override var frame: CGRect { didSet { if frame != oldValue { setNeedsLayout() } } }
    open override var center: CGPoint { didSet { if center != oldValue { setNeedsLayout() } } }

    open override var intrinsicContentSize: CGSize { CGSize(width: Self.noIntrinsicMetric, height: naturalHeight) }

    final weak var manager: UINavigationController?
    final var isAtScrollEdge: Bool = false { didSet { setNeedsLayout() } }
    final private(set) var backgroundImage: UIImage? { didSet { itemsDidChange() } }
    final private(set) var shadowImage: UIImage? { didSet { itemsDidChange() } }
    private lazy var appearances: BarAppearances<UIToolbarAppearance> = BarAppearances(
        standard: UIToolbarAppearance(), of: self)
    private let background: BarBackgroundView = BarBackgroundView()
    private let row: BarItemRow = BarItemRow()

    private var metrics: ToolbarMetrics { ToolbarMetrics.table[traitCollection] }

    /// The device table's 49 is for a view controller's toolbar above the home indicator. Any other is 44.
    private var naturalHeight: CGFloat {
        let height = UIScreen.main.metrics.toolbarHeight
        return metrics.height ?? (traitCollection.userInterfaceIdiom == .pad ? height : min(height, 44))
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
        if usesBackgroundImage(backgroundImage, for: barMetrics) { self.backgroundImage = backgroundImage }
    }

    open func setShadowImage(_ shadowImage: UIImage?, forToolbarPosition topOrBottom: UIBarPosition) {
        self.shadowImage = shadowImage
    }

    open override func sizeThatFits(_ size: CGSize) -> CGSize { self.size(fitting: size, height: naturalHeight) }

    open override func layoutSubviews() {
        super.layoutSubviews()
        let standard = (traitCollection.verticalSizeClass == .compact ? compactAppearance : nil) ?? standardAppearance
        layOutBackground(background, at: barPosition, standard: standard, scrollEdge: scrollEdgeAppearance)
        let height = max(bounds.height - safeAreaInsets.vertical, min(bounds.height, naturalHeight))
        let area = barItemArea(y: min(safeAreaInsets.top, bounds.height - height), height: height)
        let appearance = (isAtScrollEdge ? scrollEdgeAppearance : nil) ?? standard
        row.show(items ?? [], in: self, as: (appearance.buttonAppearance, appearance.doneButtonAppearance))
        let spare = max(height - (metrics.height ?? height), 0)
        row.layOut(in: area.insetBy(dx: 0, dy: spare / 2), within: area, of: self)
    }

    package override func environmentDidChange() {
        super.environmentDidChange()
        invalidateSizeAndLayout()
    }

}
