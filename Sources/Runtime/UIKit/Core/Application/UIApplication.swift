/// The running app.
@preconcurrency @MainActor
open class UIApplication: UIResponder {
    public static let shared: UIApplication = UIApplication()

    /// The app's windows, back to front.
    open var windows: [UIWindow] { registered.compactMap(\.window).sorted { $0.windowLevel < $1.windowLevel } }
    open internal(set) var keyWindow: UIWindow? {
        get {
            if storedKeyWindow == nil { TestHost.launchIfWanted() }
            return storedKeyWindow
        }
        set { storedKeyWindow = newValue }
    }
    open var userInterfaceLayoutDirection: UIUserInterfaceLayoutDirection {
        UIScreen.main.configuration.layoutDirection
    }
    open var preferredContentSizeCategory: UIContentSizeCategory { UIScreen.main.configuration.contentSize }
    open var statusBarOrientation: UIInterfaceOrientation { UIScreen.main.interfaceOrientation }

    open var statusBarFrame: CGRect {
        let metrics = UIScreen.main.metrics
        let isHidden = keyWindow?.statusBarAppearance.isHidden ?? false
        return isHidden ? .zero : CGRect(x: 0, y: 0, width: metrics.size.width, height: metrics.statusBarHeight)
    }

    open var delegate: (any UIApplicationDelegate)? {
        get { running.delegate }
        set { running.delegate = newValue }
    }
    open override var next: UIResponder? { delegate as? UIResponder }
    open internal(set) var applicationState: State = .active
    open var connectedScenes: Set<UIScene> { [running.scene] }
    open var openSessions: Set<UISceneSession> { [running.scene.session] }
    open var supportsMultipleScenes: Bool { false }

    // The simulated device has no home screen, never sleeps, and like any since the iPhone X shows no network activity.
    open var applicationIconBadgeNumber: Int = 0
    open var isIdleTimerDisabled: Bool = false
    open var isNetworkActivityIndicatorVisible: Bool = false

    /// The device has no other app.
    open func canOpenURL(_ url: URL) -> Bool { false }

    open func open(
        _ url: URL, options: [OpenExternalURLOptionsKey: Any] = [:],
        completionHandler completion: (@MainActor @Sendable (Bool) -> Void)? = nil
    ) {
        RuntimeLog.unsupported("Opening a URL in another app")
        UpdateCycle.afterCommit { completion?(false) }
    }

    @discardableResult
    open func sendAction(_ action: Selector, to target: Any?, from sender: Any?, for event: UIEvent?) -> Bool {
        dispatch(action, to: target, from: sender, for: event)
    }

    /// It is for the app to keep a window alive.
    private struct Registration {
        weak var window: UIWindow?
    }

    private(set) final var running: RunningApp = RunningApp()
    private var registered: [Registration] = []
    private weak var storedKeyWindow: UIWindow?

    final func register(_ window: UIWindow) {
        registered.removeAll { $0.window == nil }
        registered.append(Registration(window: window))
    }

    final func forgetWindows() {
        registered = []
        keyWindow = nil
        (running, applicationState) = (RunningApp(), .active)
    }
}
