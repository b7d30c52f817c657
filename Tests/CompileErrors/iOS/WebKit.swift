import WebKit

@MainActor
func misusesWebKit(_ webView: WKWebView) {
    webView.navigationDelegate?.webViewWebContentProcessDidTerminate(webView)  // error: must be unwrapped
    webView.isInspectable = true  // error: only available in iOS16
    _ = WebEngine.allowsNetwork  // error: cannot find
}
