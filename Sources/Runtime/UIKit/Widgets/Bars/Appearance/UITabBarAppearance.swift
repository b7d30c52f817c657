/// How a tab bar looks.
open class UITabBarAppearance: UIBarAppearance {
    open var stackedLayoutAppearance: UITabBarItemAppearance {
        get { ownStackedLayoutAppearance }
        set { ownStackedLayoutAppearance = newValue.copy(for: self) }
    }
    open var inlineLayoutAppearance: UITabBarItemAppearance {
        get { ownInlineLayoutAppearance }
        set { ownInlineLayoutAppearance = newValue.copy(for: self) }
    }
    open var compactInlineLayoutAppearance: UITabBarItemAppearance {
        get { ownCompactInlineLayoutAppearance }
        set { ownCompactInlineLayoutAppearance = newValue.copy(for: self) }
    }

    private lazy var ownStackedLayoutAppearance: UITabBarItemAppearance = UITabBarItemAppearance().copy(for: self)
    private lazy var ownInlineLayoutAppearance: UITabBarItemAppearance = UITabBarItemAppearance().copy(for: self)
    private lazy var ownCompactInlineLayoutAppearance: UITabBarItemAppearance = UITabBarItemAppearance().copy(for: self)

    public override init() { super.init() }

    public override init(barAppearance: UIBarAppearance) {
        super.init(barAppearance: barAppearance)
        guard let other = barAppearance as? UITabBarAppearance else { return }
        stackedLayoutAppearance = other.stackedLayoutAppearance
        inlineLayoutAppearance = other.inlineLayoutAppearance
        compactInlineLayoutAppearance = other.compactInlineLayoutAppearance
    }

    open override func copy(with zone: NSZone? = nil) -> Any { UITabBarAppearance(barAppearance: self) }
}
