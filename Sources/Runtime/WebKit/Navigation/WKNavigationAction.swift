import OnionWebEngine

/// Stands for one load, from the call that starts it to the delegate's last word on it.
@preconcurrency @MainActor
open class WKNavigation: NSObject {}

public enum WKNavigationType: Int, Sendable {
    case linkActivated, formSubmitted, backForward, reload, formResubmitted
    case other = -1
}

public enum WKNavigationActionPolicy: Int, Sendable { case cancel, allow, download }
public enum WKNavigationResponsePolicy: Int, Sendable { case cancel, allow, download }

/// A frame of a page, as it was at some moment.
@preconcurrency @MainActor
open class WKFrameInfo: NSObject {
    public let isMainFrame: Bool
    public let request: URLRequest
    public private(set) weak var webView: WKWebView?

    init(in webView: WKWebView, isMainFrame: Bool = true) {
        (self.isMainFrame, self.webView) = (isMainFrame, webView)
        request = URLRequest(url: URL(address: isMainFrame ? webView.loader.shownAddress : nil))
        super.init()
    }
}

/// A load that is about to start.
@preconcurrency @MainActor
open class WKNavigationAction: NSObject {
    public let request: URLRequest
    public let navigationType: WKNavigationType
    public let sourceFrame: WKFrameInfo
    /// Nil if it asks for a new window.
    public let targetFrame: WKFrameInfo?

    /// Carries the page's preferences past the forms of the decision that have none.
    final var preferences: WKWebpagePreferences = WKWebpagePreferences()

    init(_ action: NavigationAction, in view: WKWebView) {
        var request: URLRequest = URLRequest(url: URL(address: action.address))
        (request.httpMethod, request.allHTTPHeaderFields) = (action.method, action.headers)
        self.request = request
        navigationType = WKNavigationType(rawValue: action.cause) ?? .other
        sourceFrame = WKFrameInfo(in: view, isMainFrame: action.target != .subframe)
        targetFrame = action.target == .newWindow ? nil : sourceFrame
        preferences.allowsContentJavaScript = view.ownConfiguration.defaultWebpagePreferences.allowsContentJavaScript
        super.init()
    }
}

/// What a server answered, before its content is shown.
@preconcurrency @MainActor
open class WKNavigationResponse: NSObject {
    public let response: URLResponse
    public let isForMainFrame: Bool
    public let canShowMIMEType: Bool

    init(_ answer: NavigationResponse) {
        let url: URL = URL(address: answer.address)
        let http: HTTPURLResponse? =
            url.scheme?.hasPrefix("http") == true && answer.status > 0
            ? HTTPURLResponse(url: url, statusCode: answer.status, httpVersion: nil, headerFields: answer.headers) : nil
        response =
            http
            ?? URLResponse(
                url: url, mimeType: answer.mimeType, expectedContentLength: answer.length, textEncodingName: nil)
        (isForMainFrame, canShowMIMEType) = (answer.isForMainFrame, answer.canBeShown)
        super.init()
    }
}

extension URL {
    /// `about:blank` for none, and for one that Foundation cannot read.
    init(address: String?) {
        self = address.flatMap { URL(string: $0) } ?? URL(string: "about:blank") ?? URL(filePath: "/")
    }
}
