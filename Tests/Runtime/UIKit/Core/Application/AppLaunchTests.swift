@_spi(OnionRuntime) import OnionFoundation
import Testing
import UIKit

private final class OldDelegate: UIResponder, UIApplicationDelegate {
    var window: UIWindow?

    func application(
        _ application: UIApplication, didFinishLaunchingWithOptions options: [UIApplication.LaunchOptionsKey: Any]?
    ) -> Bool {
        LiveApp.log.append("launched with \(window?.rootViewController?.title ?? "nothing")")
        return true
    }

    func applicationDidBecomeActive(_ application: UIApplication) { LiveApp.log.append("active") }
}

private final class SceneDelegate: UIResponder, UIWindowSceneDelegate {
    static var forgetsScene = false
    var window: UIWindow?

    func scene(_ scene: UIScene, willConnectTo session: UISceneSession, options: UIScene.ConnectionOptions) {
        LiveApp.log.append("connect with \(window?.rootViewController?.title ?? "nothing")")
        guard window == nil, let scene = scene as? UIWindowScene else { return }
        window = Self.forgetsScene ? UIWindow(frame: UIScreen.main.bounds) : UIWindow(windowScene: scene)
        window?.rootViewController = UIViewController()
        window?.makeKeyAndVisible()
    }

    func sceneWillEnterForeground(_ scene: UIScene) { LiveApp.log.append("foreground") }
    func sceneDidBecomeActive(_ scene: UIScene) { LiveApp.log.append("scene active") }
}

@MainActor
struct AppLaunchTests {
    func launch(_ info: [String: Any], inspect: (UIWindow) -> Void = { _ in }) throws {
        ClassRegistry.register(OldDelegate.self, as: "OldDelegate", in: "App") { OldDelegate() }
        ClassRegistry.register(SceneDelegate.self, as: "SceneDelegate", in: "App") { SceneDelegate() }
        let files = try TestBundle(["Main.storyboard": Stored.storyboard(Stored.screen("a"))], info: info)
        LiveApp.reset()
        var device = DeviceConfiguration()
        device.orientation = .landscape
        Simulator.start(device)
        defer { withExtendedLifetime(files) { Simulator.shutDown() } }
        _ = try RuntimeLog.capture {
            inspect(try AppLaunch(bundle: files.bundle, delegateClass: OldDelegate.self).run())
        }
    }

    func scenes(_ extra: [String: String] = [:]) -> [String: Any] {
        let configuration = ["UISceneDelegateClassName": "App.SceneDelegate"].merging(extra) { $1 }
        return [
            "UIApplicationSceneManifest": [
                "UISceneConfigurations": ["UIWindowSceneSessionRoleApplication": [configuration]]
            ]
        ]
    }

    @Test func `the main storyboard is in the delegate's window before launch, and loads after`() throws {
        try launch(["UIMainStoryboardFile": "Main"]) { #expect($0.isKeyWindow && $0.windowScene?.windows == [$0]) }
        #expect(LiveApp.log == ["a init", "a awake", "launched with a", "a didLoad", "active"])
    }

    @Test func `with scenes, the storyboard goes to the scene's delegate`() throws {
        try launch(scenes(["UISceneStoryboardFile": "Main"]))
        #expect(
            LiveApp.log == [
                "launched with nothing", "a init", "a awake", "connect with a", "a didLoad", "foreground",
                "scene active",
            ])
    }

    @Test func `a window shows only if it belongs to the scene`() throws {
        try launch(scenes()) { #expect($0.rootViewController?.view.frame == UIScreen.main.bounds) }
        SceneDelegate.forgetsScene = true
        defer { SceneDelegate.forgetsScene = false }
        let failure = #expect(throws: AppLaunch.Failure.self) { try launch(scenes()) }
        #expect(failure?.description.contains("UIWindow(windowScene:)") == true)
    }

    @Test func `an app may insist on a style and an orientation`() throws {
        try launch([
            "UIMainStoryboardFile": "Main", "UIUserInterfaceStyle": "Dark",
            "UISupportedInterfaceOrientations": ["UIInterfaceOrientationPortrait"],
        ]) { #expect($0.traitCollection.userInterfaceStyle == .dark && $0.bounds.width < $0.bounds.height) }
    }
}
