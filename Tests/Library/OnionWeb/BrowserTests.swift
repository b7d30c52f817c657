import Onion
import OnionTesting
import OnionWeb
import Testing
import WebKit

@MainActor
struct BrowserTests {
    @Test func `the page fills the screen down to the toolbar, whose bottom is the safe area's`() {
        let phone = TestDevice("iphone-x")
        let browser = phone.show(BrowserViewController(url: nil))
        #expect(browser.webController.view is WKWebView && browser.toolbarController.view is UIToolbar)
        #expect(browser.webController.view.frameInWindow == CGRect(x: 0, y: 0, width: 375, height: 734))
        #expect(browser.toolbarController.view.frameInWindow == CGRect(x: 0, y: 734, width: 375, height: 44))
        let insets = browser.webController.webView.scrollView.adjustedContentInset
        #expect(insets == UIEdgeInsets(top: 44, left: 0, bottom: 0, right: 0))
        #expect(reach(of: browser.toolbarController.toolbar) == 812 && phone.warnings.isEmpty)
    }

    @Test func `the toolbar's items lie within 766 to 810, and its background reaches 844`() throws {
        let phone = TestDevice("iphone-14")
        let browser = phone.show(BrowserViewController(url: nil))
        for label in ["Back", "Forward", "Reload"] {
            let frame = try #require(phone.window.findView(label: label)).frameInWindow
            #expect(frame.minY >= 766 && frame.maxY <= 810 && frame.height > 0)
        }
        #expect(reach(of: browser.toolbarController.toolbar) == 844)
    }

    @Test func `a toolbar in a plain view that ends at the safe area does not extend its background`() {
        let phone = TestDevice("iphone-x")
        let (screen, wrapper, tools) = (UIViewController(), UIView(), ToolbarViewController())
        screen.view.pin(wrapper, to: .safeArea, edges: [.leading, .trailing, .bottom])
        screen.embed(tools, in: wrapper)
        phone.show(screen)
        #expect(tools.view.frameInWindow.maxY == 778 && reach(of: tools.toolbar) == 778)
    }

    final class ClearsItsOwnFlag: WebViewController {
        override func loadView() {
            super.loadView()
            view.translatesAutoresizingMaskIntoConstraints = false
        }
    }

    @Test func `a controller that clears its own flag is fine embedded, and collapses when presented`() {
        let phone = TestDevice("iphone-x")
        let embedded = ClearsItsOwnFlag()
        let browser = phone.show(embedded.wrapInBrowser())
        #expect(embedded.view.frame.size == CGSize(width: 375, height: 734))

        let sizes = [ClearsItsOwnFlag(), WebViewController()].map { controller in
            controller.modalPresentationStyle = .fullScreen
            browser.present(controller, animated: false)
            phone.settle()
            defer {
                browser.dismiss(animated: false)
                phone.settle()
            }
            return controller.view.frame.size
        }
        #expect(sizes[0].width < 375 && sizes[0].height < 812 && sizes[1] == CGSize(width: 375, height: 812))
    }

    @Test func `a dismissed web screen with a script handler is freed`() {
        let (phone, leaks) = (TestDevice("iphone-14"), LeakTracker())
        let root = phone.show(UIViewController())
        var bodies: [String] = []
        do {
            let web = leaks.track(WebViewController())
            web.onMessage(named: "order") { bodies.append("\($0)") }
            root.present(leaks.track(leaks.track(web.wrapInBrowser()).wrapInModalContainer()), animated: true)
            leaks.track(web.webView).loadHTMLString(
                "<script>webkit.messageHandlers.order.postMessage('Diavola')</script>", baseURL: nil)
        }
        phone.waitForPages()
        #expect(bodies == ["Diavola"] && leaks.survivors.count == 4)
        root.dismiss(animated: true)
        phone.settle()
        #expect(leaks.survivors.isEmpty)
    }

    /// How far down the toolbar paints.
    private func reach(of toolbar: UIToolbar) -> CGFloat? {
        toolbar.findViews { !$0.isHidden }.map(\.frameInWindow.maxY).max()
    }
}
