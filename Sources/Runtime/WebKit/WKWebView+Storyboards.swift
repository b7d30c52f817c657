import OnionDocuments

extension WKWebView: FrameworkView {
    package func read(_ element: Element) {
        allowsBackForwardNavigationGestures = element.flag("allowsBackForwardNavigationGestures") ?? false
        allowsLinkPreview = element.flag("allowsLinkPreview") ?? true
        customUserAgent = element.string("customUserAgent")
        guard let stored = element.child(key: "configuration") else { return }
        if let name = stored.string("applicationNameForUserAgent") {
            ownConfiguration.applicationNameForUserAgent = name
        }
        let (from, to): (Element?, WKPreferences) = (stored.child(key: "preferences"), ownConfiguration.preferences)
        to.javaScriptEnabled = from?.flag("javaScriptEnabled") ?? true
        to.javaScriptCanOpenWindowsAutomatically = from?.flag("javaScriptCanOpenWindowsAutomatically") ?? false
        to.minimumFontSize = from?.number("minimumFontSize") ?? 0
    }
}
