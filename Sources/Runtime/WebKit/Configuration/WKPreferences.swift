/// Settings that hold for every page of a web view.
@preconcurrency @MainActor
open class WKPreferences: NSObject {
    open var minimumFontSize: CGFloat = 0
    open var javaScriptCanOpenWindowsAutomatically: Bool = false
    open var javaScriptEnabled: Bool = true

    public override init() { super.init() }
}

/// Settings that the navigation delegate may choose for each page.
@preconcurrency @MainActor
open class WKWebpagePreferences: NSObject {
    public enum ContentMode: Int, Sendable { case recommended, mobile, desktop }

    /// Whether the page's own scripts run. The app's do in any case.
    open var allowsContentJavaScript: Bool = true
    open var preferredContentMode: ContentMode = .recommended {
        didSet { if preferredContentMode == .desktop { RuntimeLog.unsupported("The desktop content mode") } }
    }

    public override init() { super.init() }
}
