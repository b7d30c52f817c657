/// Columns side by side, or one navigation stack where the width is compact. `SplitColumns` arranges them.
open class UISplitViewController: UIViewController {
    public enum Style: Int, Sendable { case unspecified, doubleColumn, tripleColumn }

    public enum Column: Int, Sendable {
        case primary, supplementary, secondary, compact
        @available(iOS 26, *) case inspector
    }

    public enum DisplayMode: Int, Sendable {
        case automatic, secondaryOnly, oneBesideSecondary, oneOverSecondary
        case twoBesideSecondary, twoOverSecondary, twoDisplaceSecondary

        public static var allVisible: DisplayMode { .oneBesideSecondary }
        public static var primaryHidden: DisplayMode { .secondaryOnly }
        public static var primaryOverlay: DisplayMode { .oneOverSecondary }
    }

    public enum SplitBehavior: Int, Sendable { case automatic, tile, overlay, displace }
    public enum PrimaryEdge: Int, Sendable { case leading, trailing }
    public enum BackgroundStyle: Int, Sendable { case none, sidebar }
    public enum DisplayModeButtonVisibility: Int, Sendable { case automatic, never, always }

    public nonisolated static let automaticDimension: CGFloat = -CGFloat(Float.greatestFiniteMagnitude)

    public init(style: Style) {
        self.style = style
        super.init(nibName: nil, bundle: nil)
    }

    public override init(nibName nibNameOrNil: String?, bundle nibBundleOrNil: Bundle?) {
        super.init(nibName: nibNameOrNil, bundle: nibBundleOrNil)
    }

    public required init?(coder: NSCoder) { super.init(coder: coder) }

    public convenience init() { self.init(nibName: nil, bundle: nil) }

    open internal(set) var style: Style = .unspecified
    open weak var delegate: (any UISplitViewControllerDelegate)?

    // MARK: Columns

    open var viewControllers: [UIViewController] {
        get { columns.isCollapsed ? columns.shown : SplitColumns.order.compactMap { columns.given[$0] } }
        set {
            columns.set(newValue.first, for: .primary)
            columns.set(newValue.count > 2 ? newValue[1] : nil, for: .supplementary)
            columns.set(newValue.dropFirst().last, for: .secondary)
        }
    }
    open var isCollapsed: Bool { columns.isCollapsed }

    open func viewController(for column: Column) -> UIViewController? { columns.given[column] }
    open func setViewController(_ vc: UIViewController?, for column: Column) { columns.set(vc, for: column) }
    open func show(_ column: Column) { columns.reveal(column) }
    open func hide(_ column: Column) { columns.conceal(column) }

    open override func showDetailViewController(_ vc: UIViewController, sender: Any?) {
        guard style != .unspecified || delegate?.splitViewController(self, showDetail: vc, sender: sender) != true
        else {
            return
        }
        columns.set(vc, for: .secondary)
        columns.reveal(.secondary)
    }

    // MARK: Layout

    open var preferredDisplayMode: DisplayMode = .automatic { didSet { columns.chosenMode = nil } }
    open var displayMode: DisplayMode { columns.mode }
    open var preferredSplitBehavior: SplitBehavior = .automatic { didSet { columns.chosenMode = nil } }
    open var splitBehavior: SplitBehavior { columns.behavior }
    /// There is no swipe that shows the primary column, whatever this says.
    open var presentsWithGesture: Bool = true
    open var preferredPrimaryColumnWidthFraction: CGFloat = automaticDimension {
        didSet { viewIfLoaded?.setNeedsLayout() }
    }
    open var preferredPrimaryColumnWidth: CGFloat = automaticDimension { didSet { viewIfLoaded?.setNeedsLayout() } }
    open var minimumPrimaryColumnWidth: CGFloat = automaticDimension { didSet { viewIfLoaded?.setNeedsLayout() } }
    open var maximumPrimaryColumnWidth: CGFloat = automaticDimension { didSet { viewIfLoaded?.setNeedsLayout() } }
    open var primaryColumnWidth: CGFloat { columns.width(of: .primary) }
    open var preferredSupplementaryColumnWidthFraction: CGFloat = automaticDimension {
        didSet { viewIfLoaded?.setNeedsLayout() }
    }
    open var preferredSupplementaryColumnWidth: CGFloat = automaticDimension {
        didSet { viewIfLoaded?.setNeedsLayout() }
    }
    open var minimumSupplementaryColumnWidth: CGFloat = automaticDimension { didSet { viewIfLoaded?.setNeedsLayout() } }
    open var maximumSupplementaryColumnWidth: CGFloat = automaticDimension { didSet { viewIfLoaded?.setNeedsLayout() } }
    open var supplementaryColumnWidth: CGFloat { columns.width(of: .supplementary) }
    open var primaryEdge: PrimaryEdge = .leading { didSet { viewIfLoaded?.setNeedsLayout() } }
    /// It only has an effect on a Mac.
    open var primaryBackgroundStyle: BackgroundStyle = .none
    /// A column's bar gets no button that changes the display mode, whatever these two say.
    open var showsSecondaryOnlyButton: Bool = false
    open var displayModeButtonVisibility: DisplayModeButtonVisibility = .automatic
    open var displayModeButtonItem: UIBarButtonItem { modeItem }
    open override var childForStatusBarStyle: UIViewController? { columns.shown.first }

    open override func loadView() {
        view = ContainerRootView { [weak self] in self?.columns.layOut() }
        view.backgroundColor = .opaqueSeparator
    }

    final lazy var columns: SplitColumns = SplitColumns(of: self)
    private lazy var modeItem: UIBarButtonItem = UIBarButtonItem(
        primaryAction: UIAction { [weak self] _ in
            if self?.displayMode == .secondaryOnly { self?.show(.primary) } else { self?.hide(.primary) }
        })
}

extension UIViewController {
    open var splitViewController: UISplitViewController? { nearestAncestor(UISplitViewController.self) }
}
