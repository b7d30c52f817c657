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

    /// The device as the app lets itself be shown on it: an app may insist on a style or an orientation.
    package func restricting(_ device: DeviceConfiguration) -> DeviceConfiguration {
        var shown = device
        let styles: [String: UIUserInterfaceStyle] = ["light": .light, "dark": .dark]
        shown.style = styles[(value("UIUserInterfaceStyle") ?? "").lowercased()] ?? device.style
        let orientations: [String] = value("UISupportedInterfaceOrientations") ?? []
        if !orientations.isEmpty, !orientations.contains(where: { $0.contains("Landscape") }) {
            shown.orientation = .portrait
        } else if !orientations.isEmpty, !orientations.contains(where: { $0.contains("Portrait") }) {
            shown.orientation = .landscape
        }
        return shown
    }

    /// A key may have a variant for the device, as in `UIMainStoryboardFile~ipad`.
    package func value<Value>(_ key: String) -> Value? {
        let device = UIScreen.main.traitCollection.userInterfaceIdiom == .pad ? "~ipad" : "~iphone"
        return (bundle.infoDictionary?[key + device] ?? bundle.infoDictionary?[key]) as? Value
    }
}
