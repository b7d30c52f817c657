/// Hears of a scene's coming to the screen.
@preconcurrency @MainActor
public protocol UISceneDelegate: NSObjectProtocol {
    // optional: scene:willConnectToSession:options:
    func scene(
        _ scene: UIScene, willConnectTo session: UISceneSession, options connectionOptions: UIScene.ConnectionOptions
    )

    // optional: sceneWillEnterForeground:
    func sceneWillEnterForeground(_ scene: UIScene)

    // optional: sceneDidBecomeActive:
    func sceneDidBecomeActive(_ scene: UIScene)

    // optional: sceneWillResignActive:
    func sceneWillResignActive(_ scene: UIScene)

    // optional: sceneDidEnterBackground:
    func sceneDidEnterBackground(_ scene: UIScene)

    // optional: scene:openURLContexts:
    func scene(_ scene: UIScene, openURLContexts urlContexts: Set<UIOpenURLContext>)

    // optional: scene:continueUserActivity:
    func scene(_ scene: UIScene, continue userActivity: NSUserActivity)
}

/// The delegate of a scene of windows, which keeps its main one.
@preconcurrency @MainActor
public protocol UIWindowSceneDelegate: UISceneDelegate {
    // optional: window
    // default: nil
    var window: UIWindow? { get set }

    // optional: windowScene:performActionForShortcutItem:completionHandler:
    func windowScene(
        _ windowScene: UIWindowScene, performActionFor shortcutItem: UIApplicationShortcutItem,
        completionHandler: @escaping (Bool) -> Void)
}

extension DelegateAdapter: UIWindowSceneDelegate {}
