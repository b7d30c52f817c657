import UIKit
import WebKit

/// A web view's delegate, on behalf of its view controller.
@MainActor
final class WebViewDelegateProxy: NSObject, WKNavigationDelegate, WKUIDelegate {
    /// The handler that the user content controller retains in the proxy's place, since that may be shared and outlive
    /// the screen.
    private final class WeakMessageHandler: NSObject, WKScriptMessageHandler {
        weak var relay: WebViewDelegateProxy?

        func userContentController(_ controller: WKUserContentController, didReceive message: WKScriptMessage) {
            relay?.handlers[message.name]?(message.body)
        }
    }

    weak var controller: WebViewController?
    /// Whether a load has started, and the delegate has not yet been told that it ended.
    private(set) var isNavigating: Bool = false

    private var handlers: [String: (Any) -> Void] = [:]

    func setHandler(_ handler: @escaping (Any) -> Void, named name: String, in content: WKUserContentController) {
        handlers[name] = handler
        let mailbox: WeakMessageHandler = WeakMessageHandler()
        mailbox.relay = self
        content.removeScriptMessageHandler(forName: name)
        content.add(mailbox, name: name)
    }

    func webView(
        _ webView: WKWebView, decidePolicyFor navigationAction: WKNavigationAction,
        decisionHandler: @escaping @MainActor @Sendable (WKNavigationActionPolicy) -> Void
    ) {
        decisionHandler(controller?.decide(on: navigationAction) == false ? .cancel : .allow)
    }

    func webView(_ webView: WKWebView, didStartProvisionalNavigation navigation: WKNavigation!) {
        isNavigating = true
        controller?.loadDidStart()
    }

    func webView(_ webView: WKWebView, didCommit navigation: WKNavigation!) { controller?.loadDidCommit() }

    func webView(_ webView: WKWebView, didFinish navigation: WKNavigation!) {
        isNavigating = false
        controller?.loadDidFinish()
    }

    func webView(_ webView: WKWebView, didFail navigation: WKNavigation!, withError error: any Error) {
        isNavigating = false
        controller?.loadDidFail(with: error)
    }

    func webView(
        _ webView: WKWebView, didFailProvisionalNavigation navigation: WKNavigation!, withError error: any Error
    ) {
        self.webView(webView, didFail: navigation, withError: error)
    }

    /// The view is blank from now on, so the notice offers to load it again.
    func webViewWebContentProcessDidTerminate(_ webView: WKWebView) {
        self.webView(webView, didFail: nil, withError: WKError(.webContentProcessTerminated))
    }

    /// A link that asks for a new window opens in this one.
    func webView(
        _ webView: WKWebView, createWebViewWith configuration: WKWebViewConfiguration,
        for navigationAction: WKNavigationAction, windowFeatures: WKWindowFeatures
    ) -> WKWebView? {
        webView.load(navigationAction.request)
        return nil
    }
}
