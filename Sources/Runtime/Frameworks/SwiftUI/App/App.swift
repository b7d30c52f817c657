// swift-format-ignore-file: NoLeadingUnderscores

@_spi(OnionRuntime) import OnionFoundation

@preconcurrency @MainActor
public protocol App {
    associatedtype Body: Scene

    @SceneBuilder var body: Body { get }

    init()
}

extension App {
    /// The rewrite calls this in place of `@main`.
    public nonisolated static func _register() {
        ClassRegistry.register(AppHost<Self>.self, as: "SwiftUI.AppDelegate", in: "SwiftUI") { AppHost<Self>() }
        ClassRegistry.registerApplicationDelegate(AppHost<Self>.self)
    }
}

/// Makes the app's own delegate, which then hears from the application.
@preconcurrency @MainActor @propertyWrapper
public struct UIApplicationDelegateAdaptor<DelegateType: NSObject & UIApplicationDelegate>: DynamicProperty {
    public let wrappedValue: DelegateType

    public init(_ delegateType: DelegateType.Type = DelegateType.self) {
        guard let delegate = ClassRegistry.instantiate(delegateType) as? DelegateType else {
            fatalError("\(delegateType) has no init().")
        }
        wrappedValue = delegate
        AdaptedDelegate.current = delegate
    }
}

@MainActor
private enum AdaptedDelegate {
    @PerDevice static var current: (any UIApplicationDelegate)? = nil
}

private final class AppHost<Hosted: App>: UIResponder, UIApplicationDelegate {
    private var app: Hosted?
    private var ownWindow: UIWindow?
    private var observer: (any NSObjectProtocol)?

    private var adapted: (any UIApplicationDelegate)? { AdaptedDelegate.current }

    deinit { observer.map(NotificationCenter.default.removeObserver) }

    func application(
        _ application: UIApplication,
        willFinishLaunchingWithOptions launchOptions: [UIApplication.LaunchOptionsKey: Any]?
    ) -> Bool {
        app = Hosted()
        observer = NotificationCenter.default.addObserver(
            forName: UIScene.willEnterForegroundNotification, object: nil, queue: nil
        ) { [weak self] notification in
            MainActor.assumeIsolated { (notification.object as? UIWindowScene).map { self?.showWindow(in: $0) } }
        }
        return adapted?.application(application, willFinishLaunchingWithOptions: launchOptions) ?? true
    }

    func application(
        _ application: UIApplication,
        didFinishLaunchingWithOptions launchOptions: [UIApplication.LaunchOptionsKey: Any]?
    ) -> Bool {
        adapted?.application(application, didFinishLaunchingWithOptions: launchOptions) ?? true
    }

    func application(
        _ application: UIApplication, configurationForConnecting connectingSceneSession: UISceneSession,
        options: UIScene.ConnectionOptions
    ) -> UISceneConfiguration {
        adapted?.application(application, configurationForConnecting: connectingSceneSession, options: options)
            ?? connectingSceneSession.configuration
    }

    func application(_ application: UIApplication, didFailToRegisterForRemoteNotificationsWithError error: any Error) {
        adapted?.application(application, didFailToRegisterForRemoteNotificationsWithError: error)
    }

    func application(_ app: UIApplication, open url: URL, options: [UIApplication.OpenURLOptionsKey: Any]) -> Bool {
        AnimationClock.afterCommit {
            AnimationClock.afterCommit { NotificationCenter.default.post(name: .appDidOpenURL, object: url) }
        }
        return true
    }

    private func showWindow(in scene: UIWindowScene) {
        guard ownWindow == nil, let app else { return }
        let root = ScreenController()
        root.documentClassName = "\(Hosted.self)"
        root.show(Evaluated(app) { AnyView(erased: $0.body.asView) }, in: EnvironmentValues())
        ownWindow = UIWindow(windowScene: scene)
        ownWindow?.rootViewController = root
        ownWindow?.makeKeyAndVisible()
    }
}

extension Notification.Name {
    fileprivate static let appDidOpenURL: Self = Self("SwiftUI.AppDidOpenURL")
}

extension View {
    public func onOpenURL(perform action: @escaping (URL) -> Void) -> some View {
        onReceive(NotificationCenter.default.publisher(for: .appDidOpenURL)) { ($0.object as? URL).map(action) }
    }
}
