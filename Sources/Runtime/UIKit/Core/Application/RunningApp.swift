/// What the application holds for the app that is running, until the device shuts down.
@MainActor
final class RunningApp {
    var info: AppInfo?
    var delegate: (any UIApplicationDelegate)?
    var accentColor: UIColor?
    var storyboardWindow: UIWindow?
    /// Calls of `beginIgnoringInteractionEvents` that have not ended.
    var ignoringDepth: Int = 0
    /// An app that knows nothing of scenes has one all the same.
    lazy var scene: UIWindowScene = UIWindowScene(
        session: UISceneSession(), connectionOptions: UIScene.ConnectionOptions())
}
