import OnionDrawing
import OnionSimulator
import OnionTesting
import WebKit

/// A web view that fills an iPhone X, and a record of what its delegate hears.
@MainActor
final class Stage: NSObject, WKNavigationDelegate, WKScriptMessageHandler {
    let phone = TestDevice("iphone-x")
    let screen = UIViewController()
    let web: WKWebView
    var calls: [String] = []
    var navigations: [WKNavigation] = []
    var errors: [any Error] = []
    var messages: [Any] = []

    init(_ configuration: WKWebViewConfiguration = WKWebViewConfiguration()) {
        web = WKWebView(frame: .zero, configuration: configuration)
        super.init()
        web.navigationDelegate = self
        phone.show(screen)
        screen.view.backgroundColor = .yellow
        web.frame = screen.view.bounds
        web.autoresizingMask = [.flexibleWidth, .flexibleHeight]
        screen.view.addSubview(web)
    }

    /// Shows a page that is laid out at the phone's width, with no margin.
    convenience init(showing body: String) {
        self.init()
        show(body)
    }

    func show(_ body: String) {
        web.loadHTMLString(page(body), baseURL: nil)
        phone.waitForPages()
    }

    func load(_ url: URL) {
        web.load(URLRequest(url: url))
        phone.waitForPages()
    }

    @discardableResult
    func run(_ script: String) throws -> Any? { try phone.evaluate(script, in: web) }

    /// Taps a point that is given from the top of the safe area, where the page starts.
    func tap(_ x: CGFloat, _ y: CGFloat) {
        phone.tap(at: CGPoint(x: x, y: y + 44))
        phone.waitForPages()
    }

    /// The colours at some heights of the screen, as `rrggbb`.
    func colors(x: Int = 100, y heights: Int...) -> [String] {
        let bitmap = Screenshot.bitmap(of: phone.window, chrome: false)
        return heights.map { bitmap[x * 3, $0 * 3] }.map { String(format: "%02x%02x%02x", $0.red, $0.green, $0.blue) }
    }

    private func note(_ call: String, _ navigation: WKNavigation, _ error: (any Error)? = nil) {
        calls.append(call)
        navigations.append(navigation)
        if let error { errors.append(error) }
    }

    func webView(_ webView: WKWebView, didStartProvisionalNavigation navigation: WKNavigation!) {
        note("start", navigation)
    }
    func webView(_ webView: WKWebView, didReceiveServerRedirectForProvisionalNavigation navigation: WKNavigation!) {
        note("redirect", navigation)
    }
    func webView(_ webView: WKWebView, didCommit navigation: WKNavigation!) { note("commit", navigation) }
    func webView(_ webView: WKWebView, didFinish navigation: WKNavigation!) { note("finish", navigation) }
    func webView(
        _ webView: WKWebView, didFailProvisionalNavigation navigation: WKNavigation!, withError error: any Error
    ) { note("fail", navigation, error) }

    func userContentController(_ controller: WKUserContentController, didReceive message: WKScriptMessage) {
        messages.append(message.body)
    }
}

func page(_ body: String) -> String {
    """
    <!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width">
    <style>body { margin: 0 } a, input, select, button { display: block; height: 100px; box-sizing: border-box; width: 100% }</style>
    \(body)
    """
}
