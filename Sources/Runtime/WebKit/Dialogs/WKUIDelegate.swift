/// Shows a page's dialogs and opens its windows. Without one, a page has neither.
@preconcurrency @MainActor
public protocol WKUIDelegate: NSObjectProtocol {
    // optional: webView:createWebViewWithConfiguration:forNavigationAction:windowFeatures:
    // default: nil
    func webView(
        _ webView: WKWebView, createWebViewWith configuration: WKWebViewConfiguration,
        for navigationAction: WKNavigationAction, windowFeatures: WKWindowFeatures
    ) -> WKWebView?

    // optional: webView:runJavaScriptAlertPanelWithMessage:initiatedByFrame:completionHandler:
    // default: Task.immediate {
    //       await self.webView(
    //           webView, runJavaScriptAlertPanelWithMessage: message, initiatedByFrame: frame)
    //       completionHandler()
    //   }
    @preconcurrency
    func webView(
        _ webView: WKWebView, runJavaScriptAlertPanelWithMessage message: String, initiatedByFrame frame: WKFrameInfo,
        completionHandler: @escaping @MainActor @Sendable () -> Void)

    // optional: webView:runJavaScriptAlertPanelWithMessage:initiatedByFrame:completionHandler:
    func webView(
        _ webView: WKWebView, runJavaScriptAlertPanelWithMessage message: String, initiatedByFrame frame: WKFrameInfo
    ) async

    // optional: webView:runJavaScriptConfirmPanelWithMessage:initiatedByFrame:completionHandler:
    // default: Task.immediate {
    //       completionHandler(
    //           await self.webView(
    //               webView, runJavaScriptConfirmPanelWithMessage: message, initiatedByFrame: frame))
    //   }
    @preconcurrency
    func webView(
        _ webView: WKWebView, runJavaScriptConfirmPanelWithMessage message: String, initiatedByFrame frame: WKFrameInfo,
        completionHandler: @escaping @MainActor @Sendable (Bool) -> Void)

    // optional: webView:runJavaScriptConfirmPanelWithMessage:initiatedByFrame:completionHandler:
    // default: false
    func webView(
        _ webView: WKWebView, runJavaScriptConfirmPanelWithMessage message: String, initiatedByFrame frame: WKFrameInfo
    ) async -> Bool

    // optional: webView:runJavaScriptTextInputPanelWithPrompt:defaultText:initiatedByFrame:completionHandler:
    // default: Task.immediate {
    //       completionHandler(
    //           await self.webView(
    //               webView, runJavaScriptTextInputPanelWithPrompt: prompt, defaultText: defaultText,
    //               initiatedByFrame: frame))
    //   }
    @preconcurrency
    func webView(
        _ webView: WKWebView, runJavaScriptTextInputPanelWithPrompt prompt: String, defaultText: String?,
        initiatedByFrame frame: WKFrameInfo,
        completionHandler: @escaping @MainActor @Sendable (String?) -> Void)

    // optional: webView:runJavaScriptTextInputPanelWithPrompt:defaultText:initiatedByFrame:completionHandler:
    // default: nil
    func webView(
        _ webView: WKWebView, runJavaScriptTextInputPanelWithPrompt prompt: String, defaultText: String?,
        initiatedByFrame frame: WKFrameInfo
    ) async -> String?
}

/// What a page asks of a new window. WebKitGTK tells none of it beforehand.
@preconcurrency @MainActor
open class WKWindowFeatures: NSObject {}
