import Onion
import UIKit
import WebKit

/// A ``WebViewController`` above a ``ToolbarViewController`` with back, forward and reload.
///
///     present(BrowserViewController(url: address).wrapInModalContainer(), animated: true)
///
/// The page fills the screen down to the toolbar, whose bottom is the safe area's. Neither child knows of the other.
open class BrowserViewController: ContainerViewController {
    /// The page, whose title the browser uses.
    public let webController: WebViewController

    /// The toolbar. Add to its `items` for buttons of your own.
    public let toolbarController: ToolbarViewController = ToolbarViewController()

    /// The button that goes back. Set its `accessibilityLabel` in the app's language.
    public private(set) lazy var backItem: UIBarButtonItem = makeItem("Back", symbol: "chevron.backward") {
        $0.webView.goBack()
    }

    /// The button that goes forward.
    public private(set) lazy var forwardItem: UIBarButtonItem = makeItem("Forward", symbol: "chevron.forward") {
        $0.webView.goForward()
    }

    /// The button that loads the page again.
    public private(set) lazy var reloadItem: UIBarButtonItem = makeItem("Reload", symbol: "arrow.clockwise") {
        $0.reload()
    }

    private var observations: [NSKeyValueObservation] = []

    /// Makes a browser around a web controller.
    public init(webController: WebViewController) {
        self.webController = webController
        super.init(nibName: nil, bundle: nil)
        setUpToolbar()
    }

    /// Creates a browser that loads a web or file URL.
    public convenience init(url: URL?) { self.init(webController: WebViewController(url: url)) }

    public required init?(coder: NSCoder) {
        webController = WebViewController()
        super.init(coder: coder)
        setUpToolbar()
    }

    open override func viewDidLoad() {
        super.viewDidLoad()
        view.backgroundColor = .systemBackground
        embed(webController, edges: [.top, .leading, .trailing])
        embed(toolbarController, edges: [.leading, .trailing])
        visibleChild = webController
        let (webView, toolbar): (WKWebView, UIToolbar) = (webController.webView, toolbarController.toolbar)
        NSLayoutConstraint.activate([
            webView.bottomAnchor.constraint(equalTo: toolbar.topAnchor),
            toolbar.bottomAnchor.constraint(equalTo: view.safeAreaLayoutGuide.bottomAnchor),
        ])
        observations = [\WKWebView.canGoBack, \.canGoForward].map {
            webView.onChange(of: $0) { [weak self] in self?.followHistory() }
        }
        followHistory()
    }

    private func setUpToolbar() {
        toolbarController.items = [backItem, .fixedSpace(40), forwardItem, .flexibleSpace(), reloadItem]
    }

    private func followHistory() {
        backItem.isEnabled = webController.webView.canGoBack
        forwardItem.isEnabled = webController.webView.canGoForward
    }

    private func makeItem(_ label: String, symbol: String, action: @escaping @MainActor (WebViewController) -> Void)
        -> UIBarButtonItem
    {
        let item: UIBarButtonItem = UIBarButtonItem(
            primaryAction: UIAction(image: UIImage(systemName: symbol)) { [weak self] _ in
                if let self { action(webController) }
            })
        item.accessibilityLabel = label
        return item
    }
}

extension WebViewController {
    /// Wraps this view controller in a ``BrowserViewController``, which adds the toolbar.
    public func wrapInBrowser() -> BrowserViewController { BrowserViewController(webController: self) }
}
