/// How bar buttons look in one state.
@preconcurrency @MainActor
open class UIBarButtonItemStateAppearance: NSObject {
    open var titleTextAttributes: [NSAttributedString.Key: Any] = [:] { didSet { didChange() } }
    open var titlePositionAdjustment: UIOffset = .zero { didSet { didChange() } }
    open var backgroundImage: UIImage? { didSet { didChange() } }

    final var didChange: () -> Void = {}

    final func take(from other: UIBarButtonItemStateAppearance) {
        titleTextAttributes = other.titleTextAttributes
        titlePositionAdjustment = other.titlePositionAdjustment
        backgroundImage = other.backgroundImage
    }
}

/// How bar buttons of one style look.
@preconcurrency @MainActor
open class UIBarButtonItemAppearance: NSObject {
    open private(set) var normal: UIBarButtonItemStateAppearance = UIBarButtonItemStateAppearance()
    open private(set) var highlighted: UIBarButtonItemStateAppearance = UIBarButtonItemStateAppearance()
    open private(set) var disabled: UIBarButtonItemStateAppearance = UIBarButtonItemStateAppearance()
    open private(set) var focused: UIBarButtonItemStateAppearance = UIBarButtonItemStateAppearance()

    private var states: [UIBarButtonItemStateAppearance] { [normal, highlighted, disabled, focused] }

    public init(style: UIBarButtonItem.Style = .plain) {}

    open func configureWithDefault(for style: UIBarButtonItem.Style) {
        for state in states { state.take(from: UIBarButtonItemStateAppearance()) }
    }

    /// A copy that tells a bar's appearance of its changes.
    final func copy(for owner: UIBarAppearance) -> UIBarButtonItemAppearance {
        let copy = UIBarButtonItemAppearance()
        for (state, original) in zip(copy.states, states) {
            state.take(from: original)
            state.didChange = { [weak owner] in owner?.host?.itemsDidChange() }
        }
        owner.host?.itemsDidChange()
        return copy
    }
}
