import OnionTesting
import Testing
import WebKit

@MainActor
struct SiteDataTests {
    final class Site: NSObject, WKURLSchemeHandler {
        var asked: [String] = []
        func webView(_ webView: WKWebView, stop task: any WKURLSchemeTask) {}
        func webView(_ webView: WKWebView, start task: any WKURLSchemeTask) {
            guard let url = task.request.url else { return }
            asked.append(url.path)
            guard url.path != "/gone" else { return task.didFailWithError(URLError(.badURL)) }
            let isPage = url.path == "/home"
            task.didReceive(
                URLResponse(
                    url: url, mimeType: isPage ? "text/html" : "text/javascript", expectedContentLength: -1,
                    textEncodingName: "utf-8"))
            let pieces =
                isPage
                ? ["<title>Café</title>", "<script src=ad.js></script><script src=own.js></script>"]
                : ["document.title += '+'"]
            for piece in pieces { task.didReceive(Data(piece.utf8)) }
            task.didFinish()
        }
    }

    @Test func `an app answers its own scheme, and content rules block what they name`() throws {
        let (configuration, site) = (WKWebViewConfiguration(), Site())
        configuration.setURLSchemeHandler(site, forURLScheme: "shop")
        let stage = Stage(configuration)
        let rules = #"[{"trigger": {"url-filter": "ad\\.js"}, "action": {"type": "block"}}]"#
        var failures: [WKError.Code] = []
        for json in [rules, "[{}]"] {
            WKContentRuleListStore.default().compileContentRuleList(forIdentifier: "ads", encodedContentRuleList: json)
            { list, error in
                if let list { configuration.userContentController.add(list) }
                if let error = error as? WKError { failures.append(error.code) }
            }
        }
        stage.phone.settle()
        stage.load(try #require(URL(string: "shop://site/home")))
        #expect(stage.web.title == "Café+" && site.asked == ["/home", "/own.js"])
        #expect(failures == [.contentRuleListStoreCompileFailed])
        stage.load(try #require(URL(string: "shop://site/gone")))
        #expect(stage.errors.count == 1)
    }

    @Test func `the app and the page see each other's cookies, until the data is removed`() throws {
        let stage = Stage()
        let store = stage.web.configuration.websiteDataStore
        func names() -> [String]? {
            var found: [String]?
            store.httpCookieStore.getAllCookies { found = $0.map(\.name) }
            stage.phone.waitForPages { found != nil }
            return found
        }
        store.httpCookieStore.setCookie(
            try #require(HTTPCookie(properties: [.name: "a", .value: "1", .domain: "localhost", .path: "/"])))
        #expect(names() == ["a"])
        stage.web.loadHTMLString(
            "<script>document.title = document.cookie; document.cookie = 'b=2; max-age=99'</script>",
            baseURL: URL(string: "http://localhost/"))
        stage.phone.waitForPages()
        #expect(stage.web.title == "a=1" && names() == ["a", "b"])
        store.removeData(ofTypes: [WKWebsiteDataTypeLocalStorage], modifiedSince: .distantPast) {}
        #expect(names() == ["a", "b"])
        store.removeData(ofTypes: WKWebsiteDataStore.allWebsiteDataTypes(), modifiedSince: .distantPast) {}
        #expect(names() == [])
    }
}
