/// How a bar's background looks. A bar keeps a copy of the appearance that it is given.
@preconcurrency @MainActor
open class UIBarAppearance: NSObject, @preconcurrency NSCopying {
    open var backgroundEffect: UIBlurEffect? {
        get { background.effect }
        set { background.effect = newValue }
    }
    open var backgroundColor: UIColor? {
        get { background.color }
        set { background.color = newValue }
    }
    open var backgroundImage: UIImage? {
        get { background.image }
        set { background.image = newValue }
    }
    open var backgroundImageContentMode: UIView.ContentMode {
        get { background.imageMode }
        set { background.imageMode = newValue }
    }
    open var shadowColor: UIColor? {
        get { background.shadowColor }
        set { background.shadowColor = newValue }
    }
    open var shadowImage: UIImage? {
        get { background.shadowImage }
        set { background.shadowImage = newValue }
    }

    final var background: BarBackground = .material { didSet { host?.itemsDidChange() } }
    final weak var host: (any BarItemHost)?

    public override init() {}

    public init(barAppearance: UIBarAppearance) {
        background = barAppearance.background
    }

    open func configureWithDefaultBackground() { background = .material }
    open func configureWithOpaqueBackground() { background = .opaque }
    open func configureWithTransparentBackground() { background = .clear }

    open func copy(with zone: NSZone? = nil) -> Any { UIBarAppearance(barAppearance: self) }
}

/// How a navigation bar looks.
open class UINavigationBarAppearance: UIBarAppearance {
    open var titleTextAttributes: [NSAttributedString.Key: Any] = [:] { didSet { host?.itemsDidChange() } }
    open var largeTitleTextAttributes: [NSAttributedString.Key: Any] = [:] { didSet { host?.itemsDidChange() } }
    open var titlePositionAdjustment: UIOffset = .zero { didSet { host?.itemsDidChange() } }

    public override init() { super.init() }

    public override init(barAppearance: UIBarAppearance) {
        super.init(barAppearance: barAppearance)
        guard let other = barAppearance as? UINavigationBarAppearance else { return }
        (titleTextAttributes, largeTitleTextAttributes) = (other.titleTextAttributes, other.largeTitleTextAttributes)
        titlePositionAdjustment = other.titlePositionAdjustment
    }

    open override func copy(with zone: NSZone? = nil) -> Any { UINavigationBarAppearance(barAppearance: self) }
}

/// How a toolbar looks.
open class UIToolbarAppearance: UIBarAppearance {
    open override func copy(with zone: NSZone? = nil) -> Any { UIToolbarAppearance(barAppearance: self) }
}

/// How a tab bar's background looks.
open class UITabBarAppearance: UIBarAppearance {
    open override func copy(with zone: NSZone? = nil) -> Any { UITabBarAppearance(barAppearance: self) }
}
