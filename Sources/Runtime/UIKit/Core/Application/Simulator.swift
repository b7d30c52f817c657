/// Plays the device's part for the command and the test kit: starts a screen, changes settings, lets time pass.
@MainActor
package enum Simulator {
    /// How the device is set and held. The screen's own configuration differs if the app refuses to rotate.
    @PerDevice package private(set) static var configuration: DeviceConfiguration = DeviceConfiguration()
    /// Goes up at each shutdown, so that whoever started the device can tell whether it is still theirs.
    package private(set) static var session: Int = 0
    /// Whether someone is watching. If not, carets, spinners and scroll indicators keep still, so pictures repeat.
    package static var isWatched: Bool = false

    /// Whether the last wait ended at its limit, as it does while an app starts one animation after another.
    @PerDevice private static var isRestless: Bool = false

    private static var window: UIWindow? {
        get { UIApplication.shared.running.simulatorWindow }
        set { UIApplication.shared.running.simulatorWindow = newValue }
    }

    /// Shows a view controller on a fresh device, and returns its window once it has appeared and come to rest.
    @discardableResult
    package static func launch<Failure>(
        _ configuration: DeviceConfiguration, root: () throws(Failure) -> UIViewController
    ) throws(Failure) -> UIWindow {
        start(configuration)
        return show(try root())
    }

    /// Turns on a fresh device, with nothing on its screen.
    ///
    /// - Parameter state: What is to be set up on it already, such as appearance proxies.
    package static func start(_ configuration: DeviceConfiguration, state: DeviceState = DeviceState()) {
        shutDown()
        state.install()
        self.configuration = configuration
        UIScreen.main.configure(configuration)
        AnimationClock.isManual = true
    }

    /// Makes a view controller the root of the device's window, and returns that once it has come to rest.
    package static func show(_ controller: UIViewController) -> UIWindow {
        let window = window ?? UIWindow()
        self.window = window
        window.windowScene = UIApplication.shared.running.scene
        window.rootViewController = controller
        reconsiderOrientation()
        window.makeKeyAndVisible()
        settle()
        return window
    }

    /// Runs until layout is clean and finite animations have ended. A screen that never rests gets a second.
    package static func settle() {
        UpdateCycle.setNeeded()
        isRestless = !(isRestless ? AnimationClock.settle(limit: 1) : AnimationClock.settle())
    }

    /// Changes the device under a running app, with the callbacks that a phone sends.
    package static func apply(_ configuration: DeviceConfiguration) {
        let old = exchange(&self.configuration, with: configuration)
        if configuration.orientation != old.orientation { UIApplication.shared.running.requestedOrientation = nil }
        reconsiderOrientation()
        guard configuration.orientation != old.orientation else { return }
        NotificationCenter.default.post(name: UIDevice.orientationDidChangeNotification, object: UIDevice.current)
    }

    /// Takes the screen down and returns to the default device.
    package static func shutDown() {
        session += 1
        Finger.cancelAll()
        if let window = window.take() {
            for subview in window.subviews { subview.removeFromSuperview() }
            window.rootViewController = nil
        }
        DeviceState().install()
        AnimationClock.reset()
        UIScreen.main.configure(configuration)
    }

    /// What the app's delegate allows, or else its `Info.plist`. Nil if neither says.
    package static var appOrientations: UIInterfaceOrientationMask? {
        let application = UIApplication.shared
        let selector = Selector("application:supportedInterfaceOrientationsForWindow:")
        // Until the app has a window, its delegate may not be ready to answer.
        if let window = application.keyWindow ?? window, application.running.info?.supportsMultitasking != true,
            let delegate = application.delegate,
            case let answer = delegate.application(application, supportedInterfaceOrientationsFor: window),
            answer != application.supportedInterfaceOrientations(for: window) || delegate.responds(to: selector)
        {
            return answer
        }
        return application.running.info.flatMap { $0.orientations.isEmpty ? nil : $0.orientations }
    }

    /// If the app and its view controller have none in common, the app's.
    static var supportedOrientations: UIInterfaceOrientationMask {
        let allowed = appOrientations ?? .all
        guard UIApplication.shared.running.info?.supportsMultitasking != true,
            let root = (UIApplication.shared.keyWindow ?? window)?.rootViewController
        else { return allowed }
        let common = SystemChrome.orientationOwner(above: root).supportedInterfaceOrientations.intersection(allowed)
        return common.isEmpty ? allowed : common
    }

    /// Shows the configuration, turned as the device is if the app allows that.
    static func reconsiderOrientation() {
        var shown = configuration
        if configuration.size == nil {
            let supported = supportedOrientations
            shown.orientation = UIApplication.shared.running.requestedOrientation ?? shown.orientation
            if supported.isDisjoint(with: .landscape) { shown.orientation = .portrait }
            if !supported.isEmpty, supported.isSubset(of: .landscape) { shown.orientation = .landscape }
        }
        guard shown != UIScreen.main.configuration else { return }
        ScreenChange.perform(to: shown)
        Keyboard.screenDidChange()
    }
}
