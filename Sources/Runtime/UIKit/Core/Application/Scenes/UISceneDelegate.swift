/// Hears of a scene's coming to the screen.
@preconcurrency @MainActor
public protocol UISceneDelegate: NSObjectProtocol {
    func scene(
        _ scene: UIScene, willConnectTo session: UISceneSession, options connectionOptions: UIScene.ConnectionOptions
    )  // optional
    func sceneWillEnterForeground(_ scene: UIScene)  // optional
    func sceneDidBecomeActive(_ scene: UIScene)  // optional
}

/// The delegate of a scene of windows, which keeps its main one.
@preconcurrency @MainActor
public protocol UIWindowSceneDelegate: UISceneDelegate {
    var window: UIWindow? { get set }  // optional
}
