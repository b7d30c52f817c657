/// Makes policy decisions for a web view's navigations, and tracks their progress. Each decision has a
/// completion-handler form and an async one.
@preconcurrency @MainActor
public protocol WKNavigationDelegate: NSObjectProtocol {
    // optional: webView:decidePolicyForNavigationAction:decisionHandler:
    // default: Task.immediate {
    //       let (policy, preferences) = await self.webView(
    //           webView, decidePolicyFor: navigationAction, preferences: navigationAction.preferences)
    //       navigationAction.preferences = preferences
    //       decisionHandler(policy)
    //   }
    @preconcurrency
    func webView(
        _ webView: WKWebView, decidePolicyFor navigationAction: WKNavigationAction,
        decisionHandler: @escaping @MainActor @Sendable (WKNavigationActionPolicy) -> Void)

    // optional: webView:decidePolicyForNavigationAction:decisionHandler:
    // default: .allow
    func webView(_ webView: WKWebView, decidePolicyFor navigationAction: WKNavigationAction) async
        -> WKNavigationActionPolicy

    // optional: webView:decidePolicyForNavigationAction:preferences:decisionHandler:
    // default: self.webView(webView, decidePolicyFor: navigationAction) {
    //       decisionHandler($0, navigationAction.preferences)
    //   }
    @preconcurrency
    func webView(
        _ webView: WKWebView, decidePolicyFor navigationAction: WKNavigationAction, preferences: WKWebpagePreferences,
        decisionHandler:
            @escaping @MainActor @Sendable (WKNavigationActionPolicy, WKWebpagePreferences) -> Void)

    // optional: webView:decidePolicyForNavigationAction:preferences:decisionHandler:
    // default: (await self.webView(webView, decidePolicyFor: navigationAction), preferences)
    func webView(
        _ webView: WKWebView, decidePolicyFor navigationAction: WKNavigationAction, preferences: WKWebpagePreferences
    ) async -> (WKNavigationActionPolicy, WKWebpagePreferences)

    // optional: webView:decidePolicyForNavigationResponse:decisionHandler:
    // default: Task.immediate {
    //       decisionHandler(await self.webView(webView, decidePolicyFor: navigationResponse))
    //   }
    @preconcurrency
    func webView(
        _ webView: WKWebView, decidePolicyFor navigationResponse: WKNavigationResponse,
        decisionHandler: @escaping @MainActor @Sendable (WKNavigationResponsePolicy) -> Void)

    // optional: webView:decidePolicyForNavigationResponse:decisionHandler:
    // default: navigationResponse.canShowMIMEType ? .allow : .cancel
    func webView(_ webView: WKWebView, decidePolicyFor navigationResponse: WKNavigationResponse) async
        -> WKNavigationResponsePolicy

    // optional: webView:didStartProvisionalNavigation:
    func webView(_ webView: WKWebView, didStartProvisionalNavigation navigation: WKNavigation!)

    // optional: webView:didReceiveServerRedirectForProvisionalNavigation:
    func webView(
        _ webView: WKWebView, didReceiveServerRedirectForProvisionalNavigation navigation: WKNavigation!)

    // optional: webView:didFailProvisionalNavigation:withError:
    func webView(
        _ webView: WKWebView, didFailProvisionalNavigation navigation: WKNavigation!,
        withError error: any Error)

    // optional: webView:didCommitNavigation:
    func webView(_ webView: WKWebView, didCommit navigation: WKNavigation!)

    // optional: webView:didFinishNavigation:
    func webView(_ webView: WKWebView, didFinish navigation: WKNavigation!)

    // optional: webView:didFailNavigation:withError:
    func webView(_ webView: WKWebView, didFail navigation: WKNavigation!, withError error: any Error)

    // optional: webViewWebContentProcessDidTerminate:
    func webViewWebContentProcessDidTerminate(_ webView: WKWebView)
}
