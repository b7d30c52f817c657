/// Makes policy decisions for a web view's navigations, and tracks their progress. Each decision has a
/// completion-handler form and an async one.
@preconcurrency @MainActor
public protocol WKNavigationDelegate: NSObjectProtocol {
    @preconcurrency
    func webView(
        _ webView: WKWebView, decidePolicyFor navigationAction: WKNavigationAction,
        decisionHandler: @escaping @MainActor @Sendable (WKNavigationActionPolicy) -> Void)  // optional
    func webView(_ webView: WKWebView, decidePolicyFor navigationAction: WKNavigationAction) async
        -> WKNavigationActionPolicy  // optional
    @preconcurrency
    func webView(
        _ webView: WKWebView, decidePolicyFor navigationAction: WKNavigationAction, preferences: WKWebpagePreferences,
        decisionHandler:
            @escaping @MainActor @Sendable (WKNavigationActionPolicy, WKWebpagePreferences) -> Void)  // optional
    func webView(
        _ webView: WKWebView, decidePolicyFor navigationAction: WKNavigationAction, preferences: WKWebpagePreferences
    ) async -> (WKNavigationActionPolicy, WKWebpagePreferences)  // optional
    @preconcurrency
    func webView(
        _ webView: WKWebView, decidePolicyFor navigationResponse: WKNavigationResponse,
        decisionHandler: @escaping @MainActor @Sendable (WKNavigationResponsePolicy) -> Void)  // optional
    func webView(_ webView: WKWebView, decidePolicyFor navigationResponse: WKNavigationResponse) async
        -> WKNavigationResponsePolicy  // optional

    func webView(_ webView: WKWebView, didStartProvisionalNavigation navigation: WKNavigation!)  // optional
    func webView(
        _ webView: WKWebView, didReceiveServerRedirectForProvisionalNavigation navigation: WKNavigation!)  // optional
    func webView(
        _ webView: WKWebView, didFailProvisionalNavigation navigation: WKNavigation!,
        withError error: any Error)  // optional
    func webView(_ webView: WKWebView, didCommit navigation: WKNavigation!)  // optional
    func webView(_ webView: WKWebView, didFinish navigation: WKNavigation!)  // optional
    func webView(_ webView: WKWebView, didFail navigation: WKNavigation!, withError error: any Error)  // optional
    func webViewWebContentProcessDidTerminate(_ webView: WKWebView)  // optional
}
