/// What an app's `Info.plist` says about its launch and its looks.
@MainActor
package struct AppInfo {
    let bundle: Bundle

    private var manifest: [String: Any]? { value("UIApplicationSceneManifest") }

    /// A manifest without configurations, as Xcode writes for other settings, leaves the window to the app's delegate.
    var usesScenes: Bool {
        guard let manifest else { return false }
        let selector = Selector("application:configurationForConnectingSceneSession:options:")
        return (manifest["UISceneConfigurations"] as? [String: Any])?.isEmpty == false
            || UIApplication.shared.delegate.map { $0.responds(to: selector) } == true
    }

    var mainStoryboardName: String? {
        value("UIMainStoryboardFile").flatMap { (name: String) in name.isEmpty ? nil : name }
    }

    var accentColor: UIColor? {
        value("NSAccentColorName").flatMap { UIColor(named: $0, in: bundle, compatibleWith: nil) }
    }

    /// The scene configuration of a name, or else the first.
    func sceneConfiguration(named name: String?, role: UISceneSession.Role) -> [String: Any] {
        let all = (manifest?["UISceneConfigurations"] as? [String: Any])?[role.rawValue] as? [[String: Any]] ?? []
        return all.first { $0["UISceneConfigurationName"] as? String == name } ?? all.first ?? [:]
    }

    /// Empty if it lists none.
    package var orientations: UIInterfaceOrientationMask {
        let masks: [String: UIInterfaceOrientationMask] = [
            "Portrait": .portrait, "PortraitUpsideDown": .portraitUpsideDown, "LandscapeLeft": .landscapeLeft,
            "LandscapeRight": .landscapeRight,
        ]
        let names: [String] = value("UISupportedInterfaceOrientations") ?? []
        return UIInterfaceOrientationMask(
            names.compactMap { masks[String($0.trimmingPrefix("UIInterfaceOrientation"))] })
    }

    /// An iPad app that can share the screen turns with the device, whatever its delegate and view controllers say.
    var supportsMultitasking: Bool {
        UIScreen.main.configuration.device.idiom == .pad && orientations == .all && flag("UIRequiresFullScreen") != true
    }

    /// If not, the application's own properties control the status bar.
    package var hasControllerBasedStatusBar: Bool { flag("UIViewControllerBasedStatusBarAppearance") != false }

    var hidesStatusBar: Bool { flag("UIStatusBarHidden") == true }

    var statusBarStyle: UIStatusBarStyle {
        let styles: [String: UIStatusBarStyle] = [
            "UIStatusBarStyleLightContent": .lightContent, "UIStatusBarStyleDarkContent": .darkContent,
            "UIStatusBarStyleBlackOpaque": .lightContent, "UIStatusBarStyleBlackTranslucent": .lightContent,
        ]
        return styles[value("UIStatusBarStyle") ?? ""] ?? .default
    }

    /// The device as the app lets itself be shown on it: an app may insist on an idiom, a style or the older design.
    package func restricting(_ device: DeviceConfiguration) -> DeviceConfiguration {
        var shown = device
        let families = bundle.infoDictionary?["UIDeviceFamily"] as? [Int] ?? []
        // An iPad runs a phone-only app in a window of this phone's size.
        if device.device.idiom == .pad, families.contains(1), !families.contains(2) {
            shown.device = Device.named("iphone-8") ?? device.device
        }
        let styles: [String: UIUserInterfaceStyle] = ["light": .light, "dark": .dark]
        shown.style = styles[(value("UIUserInterfaceStyle") ?? "").lowercased()] ?? device.style
        if flag("UIDesignRequiresCompatibility") == true, device.system > DeviceConfiguration.baseSystem {
            shown.newerSystem = device.system
            shown.system = DeviceConfiguration.baseSystem
        }
        return shown
    }

    /// A build setting leaves a text where the file has a Boolean.
    private func flag(_ key: String) -> Bool? {
        value(key) ?? value(key).map { (text: String) in ["yes", "true", "1"].contains(text.lowercased()) }
    }

    /// A key may have a variant for the device, as in `UIMainStoryboardFile~ipad`.
    package func value<Value>(_ key: String) -> Value? {
        let device = UIScreen.main.traitCollection.userInterfaceIdiom == .pad ? "~ipad" : "~iphone"
        return (bundle.infoDictionary?[key + device] ?? bundle.infoDictionary?[key]) as? Value
    }
}
