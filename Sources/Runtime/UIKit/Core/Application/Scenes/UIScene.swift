/// One instance of an app's interface. The simulated device shows one, which stays in the foreground.
@preconcurrency @MainActor
open class UIScene: UIResponder {
    public enum ActivationState: Int, Sendable {
        case unattached = -1
        case foregroundActive, foregroundInactive, background
    }

    /// Why a scene was made. Here an app is launched plainly, or by a link.
    @preconcurrency @MainActor
    open class ConnectionOptions: NSObject {
        open internal(set) var urlContexts: Set<UIOpenURLContext> = []
        open internal(set) var userActivities: Set<NSUserActivity> = []
        open var sourceApplication: String? { nil }
        open var shortcutItem: UIApplicationShortcutItem? { nil }
    }

    @preconcurrency @MainActor
    open class OpenExternalURLOptions: NSObject {
        open var universalLinksOnly: Bool = false
    }

    public nonisolated static let willConnectNotification: Notification.Name = name("WillConnect")
    public nonisolated static let didDisconnectNotification: Notification.Name = name("DidDisconnect")
    public nonisolated static let didActivateNotification: Notification.Name = name("DidActivate")
    public nonisolated static let willDeactivateNotification: Notification.Name = name("WillDeactivate")
    public nonisolated static let willEnterForegroundNotification: Notification.Name = name("WillEnterForeground")
    public nonisolated static let didEnterBackgroundNotification: Notification.Name = name("DidEnterBackground")

    open private(set) var session: UISceneSession
    open var delegate: (any UISceneDelegate)?
    open internal(set) var activationState: ActivationState = .foregroundActive
    open var title: String! = ""
    open override var next: UIResponder? { UIApplication.shared }

    public init(session: UISceneSession, connectionOptions: ConnectionOptions) {
        self.session = session
        super.init()
        session.scene = self
    }

    /// Objective-C lets tests make a scene with `NSObject`'s initializer.
    @_spi(OnionRuntime) public override convenience init() {
        self.init(session: UISceneSession(), connectionOptions: ConnectionOptions())
    }

    open func open(_ url: URL, options: OpenExternalURLOptions?, completionHandler completion: ((Bool) -> Void)? = nil)
    {
        UIApplication.shared.open(url) { completion?($0) }
    }

    private nonisolated static func name(_ event: String) -> Notification.Name {
        Notification.Name("UIScene\(event)Notification")
    }
}

/// A scene of windows.
open class UIWindowScene: UIScene {
    open var screen: UIScreen { .main }
    open var interfaceOrientation: UIInterfaceOrientation { screen.interfaceOrientation }
    open var traitCollection: UITraitCollection { screen.traitCollection }
    open var windows: [UIWindow] { UIApplication.shared.windows.filter { $0.windowScene === self } }
    open var keyWindow: UIWindow? { windows.first(where: \.isKeyWindow) }
    open var statusBarManager: UIStatusBarManager? { UIStatusBarManager() }
    open var coordinateSpace: any UICoordinateSpace { UIView(frame: screen.bounds) }
}

/// Says what the status bar is like.
@preconcurrency @MainActor
open class UIStatusBarManager: NSObject {
    open var statusBarFrame: CGRect { UIApplication.shared.statusBarFrame }
    open var isStatusBarHidden: Bool { statusBarFrame.isEmpty }
    open var statusBarStyle: UIStatusBarStyle {
        UIApplication.shared.keyWindow?.statusBarAppearance.hasLightContent == true ? .lightContent : .darkContent
    }
}

/// A URL that the app is asked to open.
@preconcurrency @MainActor
open class UIOpenURLContext: NSObject {
    open private(set) var url: URL

    init(url: URL) { self.url = url }
}
