import OnionFoundation

/// The root of a graph: it shows a view, in an environment that follows its traits.
class HostingView: HostView {
    var rootView: any View = EmptyView() { didSet { setNeedsUpdate() } }
    /// That of the view that has presented it.
    var inherited: EnvironmentValues = EnvironmentValues() { didSet { setNeedsUpdate() } }
    weak var owner: UIViewController?

    private let group: LayoutElement
    private let editMode: StateBox<EditMode> = StateBox(.inactive)
    private var needsUpdate: Bool = true
    private var keyboardFrame: CGRect = .null
    private var observers: [any NSObjectProtocol] = []

    init() {
        group = LayoutElement()
        super.init(showing: group)
        documentClassName = "UIHostingView"
        wrappingContentSize = { [unowned self] in size(for: ProposedViewSize(width: $0, height: nil)) }
        observe(UIResponder.keyboardWillChangeFrameNotification) { view, notification in
            view.keyboardFrame =
                (notification.userInfo?[UIResponder.keyboardFrameEndUserInfoKey] as? NSValue)?.cgRectValue ?? .null
            view.setNeedsLayout()
        }
        for name in [UIApplication.didBecomeActiveNotification, UIApplication.didEnterBackgroundNotification] {
            observe(name) { view, _ in view.setNeedsUpdate() }
        }
    }

    required init?(coder: NSCoder) { nil }

    deinit { observers.forEach(NotificationCenter.default.removeObserver) }

    override var keyboardInset: CGFloat {
        guard window != nil, !keyboardFrame.isNull, keyboardFrame.minY < UIScreen.main.bounds.height else { return 0 }
        return max(bounds.maxY - convert(keyboardFrame, from: nil).minY, 0)
    }

    override func prepare() {
        super.prepare()
        guard exchange(&needsUpdate, with: false) else { return }
        var environment = inherited
        environment.adopt(traitCollection)
        environment.host = self
        environment.hostTintColor = tintColor
        environment.scenePhase =
            [.active: .active, .inactive: .inactive][UIApplication.shared.applicationState] ?? .background
        environment.editMode = environment.editMode ?? editMode.binding
        if let owner { environment.dismissal = Dismissal(of: owner) }
        Graph.holding { group.show(rootView, as: .implicit, in: environment) }
    }

    override func contentDidChange(sizes: Bool) {
        super.contentDidChange(sizes: sizes)
        if sizes, !translatesAutoresizingMaskIntoConstraints { invalidateIntrinsicContentSize() }
    }

    override func traitCollectionDidChange(_ previousTraitCollection: UITraitCollection?) { setNeedsUpdate() }
    override func tintColorDidChange() { setNeedsUpdate() }

    override func didMoveToWindow() {
        super.didMoveToWindow()
        if window != nil { setNeedsUpdate() }
    }

    override var intrinsicContentSize: CGSize { size(for: .unspecified) }

    /// A length of zero leaves that side open.
    override func sizeThatFits(_ size: CGSize) -> CGSize {
        let insets = EdgeInsets(regions.contains(.container) ? safeAreaInsets : .zero)
        let proposal = ProposedViewSize(
            width: size.width > 0 ? size.width : nil, height: size.height > 0 ? size.height : nil)
        return self.size(for: proposal.inset(by: insets)).outset(by: insets)
    }

    override func systemLayoutSizeFitting(
        _ targetSize: CGSize, withHorizontalFittingPriority horizontalFittingPriority: UILayoutPriority,
        verticalFittingPriority: UILayoutPriority
    ) -> CGSize {
        let fitting = sizeThatFits(targetSize)
        return CGSize(
            width: horizontalFittingPriority == .required ? targetSize.width : fitting.width,
            height: verticalFittingPriority == .required ? targetSize.height : fitting.height)
    }

    /// Content that has been built is updated at once, since its state may depend on what has changed.
    private func setNeedsUpdate() {
        needsUpdate = true
        setNeedsLayout()
        if group.environment.host != nil { prepare() }
    }

    private func observe(_ name: Notification.Name, _ handler: @escaping @MainActor (HostingView, Notification) -> Void)
    {
        observers.append(
            NotificationCenter.default.addObserver(forName: name, object: nil, queue: nil) { [weak self] notification in
                MainActor.assumeIsolated { self.map { handler($0, notification) } }
            })
    }
}

extension EnvironmentValues {
    private enum HostKey: EnvironmentKey {
        static var defaultValue: Weak<HostingView> { Weak() }
    }

    var host: HostingView? {
        get { self[HostKey.self].value }
        set { self[HostKey.self] = newValue.map { Weak($0) } ?? Weak() }
    }
}
