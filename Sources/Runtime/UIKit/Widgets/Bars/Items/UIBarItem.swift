/// What the items of navigation bars, toolbars and tab bars have in common.
@preconcurrency @MainActor
open class UIBarItem: NSObject {
    open var isEnabled: Bool = true { didSet { host?.itemsDidChange() } }
    open var title: String? { didSet { host?.itemsDidChange() } }
    open var image: UIImage? { didSet { host?.itemsDidChange() } }
    open var imageInsets: UIEdgeInsets = .zero { didSet { host?.itemsDidChange() } }
    open var landscapeImagePhone: UIImage? { didSet { host?.itemsDidChange() } }
    /// For the large content viewer, which is not shown.
    open var largeContentSizeImage: UIImage?
    open var accessibilityHint: String?
    open var tag: Int = 0
    open var accessibilityLabel: String? { didSet { host?.itemsDidChange() } }
    open var accessibilityIdentifier: String? { didSet { host?.itemsDidChange() } }

    nonisolated(unsafe) final var assignmentLog: AssignmentLog = AssignmentLog()
    weak var host: (any BarItemHost)?
    private var attributes: [UInt: [NSAttributedString.Key: Any]] = [:] { didSet { host?.itemsDidChange() } }

    public override init() {}

    public required init?(coder: NSCoder) {}

    deinit {
        AssociatedObjects.removeAll(from: self)
    }

    open func setTitleTextAttributes(_ attributes: [NSAttributedString.Key: Any]?, for state: UIControl.State) {
        self.attributes[state.rawValue] = attributes
    }

    open func titleTextAttributes(for state: UIControl.State) -> [NSAttributedString.Key: Any]? {
        attributes[state.rawValue]
    }

    /// The attributes of a state, over those of the normal one.
    final func shownAttributes(for state: UIControl.State) -> [NSAttributedString.Key: Any] {
        (titleTextAttributes(for: .normal) ?? [:]).merging(titleTextAttributes(for: state) ?? [:]) { $1 }
    }
}
