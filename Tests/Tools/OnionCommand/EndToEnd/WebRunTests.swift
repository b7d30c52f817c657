import Foundation
import Testing

@Suite(.serialized)
struct WebRunTests {
    static let storyboard = """
        <?xml version="1.0" encoding="UTF-8"?>
        <document type="com.apple.InterfaceBuilder3.CocoaTouch.Storyboard.XIB" version="3.0" toolsVersion="21701" \
        targetRuntime="iOS.CocoaTouch" useAutolayout="YES" useSafeAreas="YES">
        <scenes><scene sceneID="s"><objects>
        <viewController storyboardIdentifier="Help" id="c" customClass="Help" sceneMemberID="viewController">
        <view key="view" id="root"><rect key="frame" x="0" y="0" width="414" height="896"/><subviews>
        <wkWebView customUserAgent="Oven" allowsBackForwardNavigationGestures="YES" id="web">
        <rect key="frame" x="10" y="100" width="300" height="400"/>
        <wkWebViewConfiguration key="configuration"><wkPreferences key="preferences"/></wkWebViewConfiguration>
        </wkWebView></subviews></view>
        <connections><outlet property="web" destination="web" id="o"/></connections>
        </viewController></objects></scene></scenes></document>
        """

    /// As apps are written: Swift 5's handlers, a subclass that adds a delegate method, and observing by name.
    static let source = """
        import WebKit

        open class Base: UIViewController, WKNavigationDelegate, WKUIDelegate {
            public func webView(_ webView: WKWebView, decidePolicyFor navigationAction: WKNavigationAction,
                         decisionHandler: @escaping (WKNavigationActionPolicy) -> Void) {
                DispatchQueue.main.async { print("allowed"); decisionHandler(.allow) }
            }
        }

        class Help: Base {
            @IBOutlet var web: WKWebView!
            weak var forwardee: WKNavigationDelegate?

            override func viewDidLoad() {
                web.navigationDelegate = self
                web.addObserver(self, forKeyPath: #keyPath(WKWebView.title), options: .new, context: nil)
                web.load(URLRequest(url: Bundle.main.url(forResource: "help", withExtension: "html")!))
            }

            override func observeValue(forKeyPath keyPath: String?, of object: Any?,
                                       change: [NSKeyValueChangeKey: Any]?, context: UnsafeMutableRawPointer?) {
                print("title", change?[.newKey] as? String ?? "")
            }

            func webView(_ webView: WKWebView, decidePolicyFor navigationResponse: WKNavigationResponse,
                         decisionHandler: @escaping (WKNavigationResponsePolicy) -> Void) {
                print(navigationResponse.response.mimeType ?? "")
                decisionHandler(.allow)
            }

            func webView(_ webView: WKWebView, didFinish navigation: WKNavigation!) {
                forwardee?.webView?(webView, didFinish: navigation)
                Task {
                    let agent = try await webView.evaluateJavaScript("`${navigator.userAgent} ${innerWidth}`")
                    print(agent as! String, webView.allowsBackForwardNavigationGestures)
                }
            }

            func webView(_ webView: WKWebView, didFailProvisionalNavigation navigation: WKNavigation!,
                         withError error: Error) { print("failed:", error.localizedDescription) }
        }

        /// It loses the folders in which Xvfb could be.
        func withoutXvfb() -> UIViewController {
            setenv("PATH", "/nowhere", 1)
            return UIStoryboard(name: "Main", bundle: nil).instantiateViewController(withIdentifier: "Help")
        }

        func idle() -> UIViewController {
            let screen = UIViewController()
            screen.view = WKWebView()
            let maps = FileHandle(forReadingAtPath: "/proc/self/maps")!
            var text = ""
            while let piece = try? maps.read(upToCount: 4096) { text += String(decoding: piece, as: UTF8.self) }
            print("loaded:", ["libcairo", "libgtk", "libwebkit"].filter(text.contains))
            return screen
        }
        """

    @Test func `an app's web view loads before its screen is read, and a missing Xvfb is named`() async throws {
        let space = try Workspace([
            "App/Main.storyboard": Self.storyboard, "App/Help.swift": Self.source,
            "App/help.html": "<meta name=viewport content='width=device-width'><title>Opening hours</title>",
        ])
        let run = try await space.onion(
            "layout", "App", "--scene", "Help", "--screen", "idle()", "--screen", "withoutXvfb()", "--jobs", "1")
        let advice = "web views need Xvfb. Install it with: sudo apt-get install libwebkitgtk-6.0-4 xvfb libxtst6"
        #expect(run.status == 0)
        #expect(run.errors.contains("allowed\ntext/html\ntitle Opening hours\nOven 300 true\n"), "\(run.errors)")
        #expect(run.errors.contains(#"loaded: ["libcairo"]"#))
        #expect(run.errors.contains("failed: " + advice) && run.errors.contains("withoutXvfb: " + advice))
        #expect(run.output.components(separatedBy: "PlaceholderView").count == 2, "\(run.output)")
    }

    @Test func `a storyboard's web view is a real one with no code, and needs no engine`() async throws {
        let space = try Workspace(["Main.storyboard": Self.storyboard])
        let run = try await space.onion("layout", "Main.storyboard", "--format", "json")
        #expect(run.firstSubview["class"] as? String == "WKWebView" && !run.errors.contains("WKWebView"))
        #expect((run.firstSubview["subviews"] as? [Any])?.count == 1)
    }
}
