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

private final class UprightDelegate: UIResponder, UIApplicationDelegate {
    var window: UIWindow?

    func application(_ application: UIApplication, supportedInterfaceOrientationsFor window: UIWindow?)
        -> UIInterfaceOrientationMask
    { .portrait }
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
    func launch(
        _ info: [String: Any], on id: String = "iphone-16", delegate: AnyClass = OldDelegate.self,
        inspect: (UIWindow) -> Void = { _ in }
    ) throws {
        ClassRegistry.register(OldDelegate.self, as: "OldDelegate", in: "App") { OldDelegate() }
        ClassRegistry.register(UprightDelegate.self, as: "UprightDelegate", in: "App") { UprightDelegate() }
        ClassRegistry.register(SceneDelegate.self, as: "SceneDelegate", in: "App") { SceneDelegate() }
        let files = try TestBundle(["Main.storyboard": Stored.storyboard(Stored.screen("a"))], info: info)
        LiveApp.reset()
        var device = DeviceConfiguration(device: try #require(Device.named(id)))
        device.orientation = .landscape
        Simulator.start(device)
        defer { withExtendedLifetime(files) { Simulator.shutDown() } }
        _ = try RuntimeLog.capture {
            inspect(try AppLaunch(bundle: files.bundle, delegateClass: delegate).run())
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

    @Test func `the delegate's orientations beat those of the property list`() throws {
        let info: [String: Any] = [
            "UIMainStoryboardFile": "Main", "UISupportedInterfaceOrientations": ["UIInterfaceOrientationLandscapeLeft"],
        ]
        try launch(info) { #expect($0.bounds.width > $0.bounds.height) }
        try launch(info, delegate: UprightDelegate.self) { #expect($0.bounds.width < $0.bounds.height) }
    }

    @Test(arguments: [true, false])
    func `the status bar's keys count only if view controllers do not control it`(isByControllers: Bool) throws {
        let info: [String: Any] = [
            "UIMainStoryboardFile": "Main", "UIStatusBarHidden": true,
            "UIStatusBarStyle": "UIStatusBarStyleLightContent",
            "UIViewControllerBasedStatusBarAppearance": isByControllers,
        ]
        try launch(info, on: "ipad-10") { window in
            #expect(window.statusBarAppearance.isHidden == !isByControllers)
            #expect((window.statusBarAppearance.style == .lightContent) == !isByControllers)
        }
    }

    @Test func `an app may keep the older design on a newer system`() throws {
        try launch(["UIMainStoryboardFile": "Main", "UIDesignRequiresCompatibility": true], on: "iphone-17") { _ in
            #expect(UIScreen.main.configuration.system == 18 && UIDevice.current.systemVersion == "26.0")
        }
    }

    @Test func `an iPad runs a phone-only app as a phone`() throws {
        try launch(["UIMainStoryboardFile": "Main", "UIDeviceFamily": [1]], on: "ipad-10") { window in
            #expect(
                window.traitCollection.userInterfaceIdiom == .phone
                    && window.bounds.size == CGSize(width: 667, height: 375))
        }
    }
}
