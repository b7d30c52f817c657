/// The object that hears of the app's launch and of its comings and goings.
@preconcurrency @MainActor
public protocol UIApplicationDelegate: NSObjectProtocol {
    // optional: window
    // default: nil
    var window: UIWindow? { get set }

    // optional: application:willFinishLaunchingWithOptions:
    // default: true
    func application(
        _ application: UIApplication,
        willFinishLaunchingWithOptions launchOptions: [UIApplication.LaunchOptionsKey: Any]?
    ) -> Bool

    // optional: application:didFinishLaunchingWithOptions:
    // default: applicationDidFinishLaunching(application)
    //   return true
    func application(
        _ application: UIApplication,
        didFinishLaunchingWithOptions launchOptions: [UIApplication.LaunchOptionsKey: Any]?
    ) -> Bool

    // optional: applicationDidFinishLaunching:
    func applicationDidFinishLaunching(_ application: UIApplication)

    // optional: applicationDidBecomeActive:
    func applicationDidBecomeActive(_ application: UIApplication)

    // optional: applicationWillResignActive:
    func applicationWillResignActive(_ application: UIApplication)

    // optional: applicationDidEnterBackground:
    func applicationDidEnterBackground(_ application: UIApplication)

    // optional: applicationWillEnterForeground:
    func applicationWillEnterForeground(_ application: UIApplication)

    // optional: applicationDidReceiveMemoryWarning:
    func applicationDidReceiveMemoryWarning(_ application: UIApplication)

    // optional: application:performActionForShortcutItem:completionHandler:
    func application(
        _ application: UIApplication, performActionFor shortcutItem: UIApplicationShortcutItem,
        completionHandler: @escaping (Bool) -> Void)

    // optional: application:didFailToRegisterForRemoteNotificationsWithError:
    func application(_ application: UIApplication, didFailToRegisterForRemoteNotificationsWithError error: any Error)

    // optional: application:didReceiveRemoteNotification:fetchCompletionHandler:
    func application(
        _ application: UIApplication, didReceiveRemoteNotification userInfo: [AnyHashable: Any],
        fetchCompletionHandler completionHandler: @escaping (UIBackgroundFetchResult) -> Void)

    // optional: application:openURL:options:
    // default: false
    func application(_ app: UIApplication, open url: URL, options: [UIApplication.OpenURLOptionsKey: Any]) -> Bool

    // optional: application:continueUserActivity:restorationHandler:
    // default: false
    func application(
        _ application: UIApplication, continue userActivity: NSUserActivity,
        restorationHandler: @escaping ([any UIUserActivityRestoring]?) -> Void
    ) -> Bool

    // optional: application:supportedInterfaceOrientationsForWindow:
    // default: application.supportedInterfaceOrientations(for: window)
    func application(_ application: UIApplication, supportedInterfaceOrientationsFor window: UIWindow?)
        -> UIInterfaceOrientationMask

    // optional: application:configurationForConnectingSceneSession:options:
    // default: connectingSceneSession.configuration
    func application(
        _ application: UIApplication, configurationForConnecting connectingSceneSession: UISceneSession,
        options: UIScene.ConnectionOptions
    ) -> UISceneConfiguration
}

/// An object that can show what a user activity describes.
@preconcurrency @MainActor
public protocol UIUserActivityRestoring: NSObjectProtocol {
    func restoreUserActivityState(_ userActivity: NSUserActivity)
}
