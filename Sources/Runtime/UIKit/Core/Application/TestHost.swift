@_spi(OnionRuntime) import OnionFoundation

/// The app in which a simulator runs tests: a key window with an empty view controller, made when it is first asked for.
@MainActor
enum TestHost {
    @PerDevice private static var window: UIWindow? = nil
    private static var isLaunching: Bool = false

    /// While the test kit or the command drives the clock, the windows are theirs.
    static func launchIfWanted() {
        guard SimulatedSystem.hostsTests, !AnimationClock.isManual, !isLaunching else { return }
        isLaunching = true
        defer { isLaunching = false }
        window = UIWindow()
        window?.rootViewController = UIViewController()
        window?.makeKeyAndVisible()
    }
}
