/// How a toolbar looks.
open class UIToolbarAppearance: UIBarAppearance {
    open var buttonAppearance: UIBarButtonItemAppearance {
        get { ownButtonAppearance }
        set { ownButtonAppearance = newValue.copy(for: self) }
    }
    open var doneButtonAppearance: UIBarButtonItemAppearance {
        get { ownDoneButtonAppearance }
        set { ownDoneButtonAppearance = newValue.copy(for: self) }
    }

    private lazy var ownButtonAppearance: UIBarButtonItemAppearance = UIBarButtonItemAppearance().copy(for: self)
    private lazy var ownDoneButtonAppearance: UIBarButtonItemAppearance = UIBarButtonItemAppearance().copy(for: self)

    public override init() { super.init() }

    public override init(barAppearance: UIBarAppearance) {
        super.init(barAppearance: barAppearance)
        guard let other = barAppearance as? UIToolbarAppearance else { return }
        buttonAppearance = other.buttonAppearance
        doneButtonAppearance = other.doneButtonAppearance
    }

    open override func copy(with zone: NSZone? = nil) -> Any { UIToolbarAppearance(barAppearance: self) }
}
