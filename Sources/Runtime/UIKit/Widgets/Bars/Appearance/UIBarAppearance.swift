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
