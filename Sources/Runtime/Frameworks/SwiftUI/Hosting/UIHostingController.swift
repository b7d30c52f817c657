public struct UIHostingControllerSizingOptions: OptionSet, Sendable {
    public static let preferredContentSize: Self = Self(rawValue: 1)
    public static let intrinsicContentSize: Self = Self(rawValue: 2)

    public let rawValue: Int

    public init(rawValue: Int) { self.rawValue = rawValue }
}

/// A view controller that shows a SwiftUI view.
@preconcurrency @MainActor
open class UIHostingController<Content: View>: UIViewController {
    public var rootView: Content { didSet { screen.view.rootView = rootView } }
    @available(iOS 16, *)
    public var sizingOptions: UIHostingControllerSizingOptions {
        get { screen.sizingOptions }
        set { screen.sizingOptions = newValue }
    }
    @available(iOS 16.4, *)
    public var safeAreaRegions: SafeAreaRegions {
        get { screen.view.regions }
        set { screen.view.regions = newValue }
    }

    final lazy var screen: Screen = Screen(of: self, showing: rootView)

    public init(rootView: Content) {
        self.rootView = rootView
        super.init(nibName: nil, bundle: nil)
    }

    public init?(coder aDecoder: NSCoder, rootView: Content) {
        self.rootView = rootView
        super.init(coder: aDecoder)
    }

    public required init?(coder aDecoder: NSCoder) {
        fatalError("init(coder:) must be implemented in a subclass and call super.init(coder:, rootView:)")
    }

    public func sizeThatFits(in size: CGSize) -> CGSize { view.sizeThatFits(size) }

    open override func loadView() { view = screen.view }

    open override func viewWillAppear(_ animated: Bool) {
        super.viewWillAppear(animated)
        screen.willAppear(animated: animated)
    }

    open override func willMove(toParent parent: UIViewController?) {
        super.willMove(toParent: parent)
        if parent != nil { Graph.later { [weak self] in self?.screen.applySettings() } }
    }

    open override var prefersStatusBarHidden: Bool { screen.settings.hidesStatusBar }
    open override var childForStatusBarStyle: UIViewController? { children.last }
    open override var childForStatusBarHidden: UIViewController? { prefersStatusBarHidden ? nil : children.last }

    open override func contentScrollView(for edge: NSDirectionalRectEdge) -> UIScrollView? {
        super.contentScrollView(for: edge) ?? screen.scrollView
    }
}

/// A screen that SwiftUI makes itself: a page of a stack, a tab, or something presented.
final class ScreenController: UIHostingController<AnyView> {
    /// Called when the user has closed it or gone back from it.
    var didClose: () -> Void = {}
    /// What the `dismiss` action does, if not what it does for any view controller.
    var requestClosing: (() -> Void)?

    convenience init() { self.init(rootView: AnyView(EmptyView())) }

    func show(_ content: some View, in environment: EnvironmentValues) {
        screen.view.inherited = environment.forNewScreen
        rootView = AnyView(content)
    }

    override func didMove(toParent parent: UIViewController?) {
        super.didMove(toParent: parent)
        if parent == nil { didClose() }
    }

    override func viewDidDisappear(_ animated: Bool) {
        super.viewDidDisappear(animated)
        if parent == nil, isBeingDismissed || presentingViewController == nil { didClose() }
    }
}

extension UIViewController {
    /// Reports and the explorer tell screens apart by their names, so this is that of the app's first view in a type.
    @discardableResult
    func named(after type: Any.Type) -> Self {
        let names = String(reflecting: type).matches(of: #/([A-Za-z_]\w*)\.(?:\(unknown context at \$\w+\)\.)?(\w+)/#)
        documentClassName =
            names.first { !["SwiftUI", "Swift", "Foundation", "FoundationEssentials", "Combine"].contains($0.1) }.map {
                String($0.2)
            } ?? "UIHostingController"
        return self
    }
}

extension EnvironmentValues {
    /// Without what describes the place of a view within its own screen.
    var forNewScreen: EnvironmentValues {
        with {
            $0.controlContext = .none
            $0.stackAxis = nil
            $0.textDefaults = TextDefaults()
            $0[FocusKey.self] = []
            $0.listSelects = false
        }
    }
}
