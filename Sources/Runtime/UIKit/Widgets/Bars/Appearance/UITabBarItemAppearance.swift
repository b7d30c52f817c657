/// How tabs look in one state.
@preconcurrency @MainActor
open class UITabBarItemStateAppearance: NSObject {
    open var titleTextAttributes: [NSAttributedString.Key: Any] = [:] { didSet { didChange() } }
    open var titlePositionAdjustment: UIOffset = .zero { didSet { didChange() } }
    open var iconColor: UIColor? { didSet { didChange() } }
    open var badgeBackgroundColor: UIColor? { didSet { didChange() } }
    open var badgeTextAttributes: [NSAttributedString.Key: Any] = [:] { didSet { didChange() } }
    open var badgePositionAdjustment: UIOffset = .zero { didSet { didChange() } }

    final var didChange: () -> Void = {}

    final func take(from other: UITabBarItemStateAppearance) {
        titleTextAttributes = other.titleTextAttributes
        titlePositionAdjustment = other.titlePositionAdjustment
        iconColor = other.iconColor
        badgeBackgroundColor = other.badgeBackgroundColor
        badgeTextAttributes = other.badgeTextAttributes
        badgePositionAdjustment = other.badgePositionAdjustment
    }
}

/// How tabs look in one arrangement of image and title.
@preconcurrency @MainActor
open class UITabBarItemAppearance: NSObject {
    public enum Style: Int, Sendable { case stacked, inline, compactInline }

    open private(set) var normal: UITabBarItemStateAppearance = UITabBarItemStateAppearance()
    open private(set) var selected: UITabBarItemStateAppearance = UITabBarItemStateAppearance()
    open private(set) var disabled: UITabBarItemStateAppearance = UITabBarItemStateAppearance()
    open private(set) var focused: UITabBarItemStateAppearance = UITabBarItemStateAppearance()

    private var states: [UITabBarItemStateAppearance] { [normal, selected, disabled, focused] }

    public init(style: Style = .stacked) {}

    open func configureWithDefault(for style: Style) {
        for state in states { state.take(from: UITabBarItemStateAppearance()) }
    }

    /// A copy that tells a bar's appearance of its changes.
    final func copy(for owner: UIBarAppearance) -> UITabBarItemAppearance {
        let copy = UITabBarItemAppearance()
        for (state, original) in zip(copy.states, states) {
            state.take(from: original)
            state.didChange = { [weak owner] in owner?.host?.itemsDidChange() }
        }
        owner.host?.itemsDidChange()
        return copy
    }
}
