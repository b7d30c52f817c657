import OnionWebEngine

extension PageOptions {
    @MainActor
    init(of view: WKWebView) {
        self.init()
        let configuration: WKWebViewConfiguration = view.ownConfiguration
        let preferences: WKPreferences = configuration.preferences
        let ofPage: WKWebpagePreferences = view.loader.pagePreferences ?? configuration.defaultWebpagePreferences
        store = configuration.websiteDataStore.number
        userAgent =
            view.customUserAgent.flatMap { $0.isEmpty ? nil : $0 }
            ?? Self.userAgent(ending: configuration.applicationNameForUserAgent)
        runsContentScripts = preferences.javaScriptEnabled && ofPage.allowsContentJavaScript
        opensWindowsUnasked = preferences.javaScriptCanOpenWindowsAutomatically
        minimumFontSize = Int(exactly: preferences.minimumFontSize.rounded()).map { max($0, 0) } ?? 0
        scripts = configuration.userContentController.userScripts.map(\.order)
        mailboxes = configuration.userContentController.mailboxes
        ruleLists = configuration.userContentController.ruleLists.map(\.json)
        schemes = configuration.schemeHandlers.keys.sorted()
    }

    @MainActor
    private static func userAgent(ending: String?) -> String {
        let configuration: DeviceConfiguration = UIScreen.main.configuration
        let device: String = configuration.device.idiom == .pad ? "iPad; CPU OS" : "iPhone; CPU iPhone OS"
        let start: String = "Mozilla/5.0 (\(device) \(configuration.runningSystem)_0 like Mac OS X)"
        return [start, "AppleWebKit/605.1.15 (KHTML, like Gecko)", ending].compactMap { $0 }.joined(separator: " ")
    }
}
