import OnionTesting
import OnionWeb
import Testing
import WebKit

@MainActor
final class WebViewControllerTests {
    let folder = FileManager.default.temporaryDirectory.appending(path: "web tests \(UUID())")
    var states: [String] = []

    deinit { try? FileManager.default.removeItem(at: folder) }

    @Test func `a failed load shows why, and its button tries the same address again`() throws {
        let phone = TestDevice("iphone-x")
        let web = phone.show(watched(WebViewController(url: folder.appending(path: "a.html"))))
        #expect(web.view.findViews(UIProgressView.self).map(\.isHidden) == [false])
        phone.waitForPages()
        #expect(phone.window.findView(label: "The requested URL was not found on this server.") != nil)

        try write("<title>Found</title>", to: "a.html")
        phone.tap(try #require(phone.window.findView(label: "Try again")))
        phone.waitForPages()
        #expect(states == ["loading", "failed", "loading", "loaded"] && web.title == "Found")
        #expect(phone.window.findView(label: "Try again") == nil)
        #expect(web.view.findViews(UIProgressView.self).map(\.isHidden) == [true])
    }

    @Test func `a load that is refused, overtaken or within the page is no failure`() throws {
        let phone = TestDevice("iphone-x")
        let (first, second) = (try write("<title>A</title>", to: "a.html"), try write("<title>B</title>", to: "b.html"))
        let web = phone.show(WebViewController(url: first))
        web.load(second)
        phone.waitForPages()
        #expect(web.title == "B")

        _ = watched(web)
        web.load(try #require(URL(string: second.absoluteString + "#end")))
        phone.waitForPages()
        web.shouldLoad = { $0.request.url != first }
        web.load(first)
        phone.waitForPages()
        #expect(states == ["loading", "loaded", "loading", "loaded"])
        web.reload()
        phone.waitForPages()
        #expect(web.title == "B" && states.count == 6 && phone.warnings.isEmpty)
    }

    @Test func `a link to a new window opens in place`() throws {
        let phone = TestDevice("iphone-x")
        try write("<title>B</title>", to: "b.html")
        let link = "<a href=b.html target=_blank style='display: block; height: 100vh'>b</a>"
        let web = phone.show(WebViewController(url: try write(link, to: "a.html")))
        phone.waitForPages()
        phone.tap(web.view)
        phone.waitForPages()
        #expect(web.title == "B" && web.webView.canGoBack)
    }

    @Test(arguments: ["tel:+15550100", "mailto:shop@example.com", "maps://shop"], ["", "target=_blank"])
    func `a link for another app goes to the system, and the page stays`(address: String, target: String) throws {
        let phone = TestDevice("iphone-x")
        let link = "<title>A</title><a href='\(address)' \(target) style='display: block; height: 100vh'>b</a>"
        let web = phone.show(WebViewController(url: try write(link, to: "a.html")))
        phone.waitForPages()
        _ = watched(web)
        phone.tap(web.view)
        phone.waitForPages()
        #expect(phone.warnings.count == 1 && phone.warnings.allSatisfy { $0.contains("Opening a URL in another app") })
        var opened: [String] = []
        web.openExternalLink = { opened.append($0.absoluteString) }
        phone.tap(web.view)
        phone.waitForPages()
        #expect(opened == [address] && states.isEmpty && web.title == "A")
    }

    @Test func `a script cannot open another app without a tap`() throws {
        let phone = TestDevice("iphone-x")
        let web = WebViewController(url: try write("<title>A</title>", to: "a.html"))
        var opened: [URL] = []
        web.openExternalLink = { opened.append($0) }
        phone.show(web)
        phone.waitForPages()
        _ = watched(web)
        _ = try phone.evaluate("location.href = 'bank://pay'; 0", in: web.webView)
        phone.waitForPages()
        #expect(opened.isEmpty && states.isEmpty)
    }

    private func watched(_ web: WebViewController) -> WebViewController {
        web.onStateChange = { [weak self] in self?.states.append(String("\($0)".prefix { $0 != "(" })) }
        return web
    }

    @discardableResult
    private func write(_ html: String, to name: String) throws -> URL {
        try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
        try Data(html.utf8).write(to: folder.appending(path: name))
        return folder.appending(path: name)
    }
}
