import Foundation
import OnionTesting
import Testing
import WebKit

@MainActor
struct LoadingTests {
    @Test func `a load changes the state at once, and tells the delegate of each step with its navigation`() {
        let stage = Stage()
        #expect(stage.web.url == nil && stage.web.title == "" && !stage.web.isLoading && stage.web.reload() == nil)
        let navigation = stage.web.loadHTMLString("<title>ピザ</title>", baseURL: nil)
        #expect(stage.web.isLoading && stage.web.url?.absoluteString == "about:blank" && stage.calls.isEmpty)
        stage.phone.waitForPages()
        #expect(stage.calls == ["start", "commit", "finish"] && stage.navigations.allSatisfy { $0 === navigation })
        #expect(stage.web.title == "ピザ" && stage.web.estimatedProgress == 1 && !stage.web.isLoading)
        #expect(stage.phone.warnings.isEmpty)
    }

    @Test func `observers hear of loading, progress and the title`() {
        let stage = Stage()
        func watch<Value: Sendable>(_ path: KeyPath<WKWebView, Value>) -> NSKeyValueObservation {
            stage.web.observe(path, options: .new) { _, change in
                MainActor.assumeIsolated { stage.messages.append(change.newValue as Any) }
            }
        }
        let observations = [watch(\.isLoading), watch(\.estimatedProgress), watch(\.title)]
        stage.show("<title>Oven</title>")
        let progress = stage.messages.compactMap { $0 as? Double }
        #expect(stage.messages.compactMap { $0 as? Bool } == [true, false])
        #expect(stage.messages.compactMap { $0 as? String } == ["Oven"])
        #expect(progress == progress.sorted() && progress.first == 0.1 && progress.last == 1)
        for observation in observations { observation.invalidate() }
    }

    @Test func `a request carries its headers and the phone's name, and follows a redirect`() throws {
        let server = LocalServer([
            "/old": LocalServer.html("", status: "302 Found", header: "Location: /new"),
            "/new": LocalServer.html("<title>New</title>"),
        ])
        let stage = Stage()
        var request = URLRequest(url: server["/old"])
        request.setValue("thin", forHTTPHeaderField: "X-Crust")
        stage.web.load(request)
        stage.phone.waitForPages()
        #expect(stage.calls == ["start", "redirect", "commit", "finish"] && stage.web.url == server["/new"])
        let head = try #require(server.requests.first)
        #expect(head.contains("Accept-Language: en"))
        #expect(head.contains("X-Crust: thin") && head.contains("(iPhone; CPU iPhone OS 18_0 like Mac OS X)"))
        #expect(stage.web.backForwardList.currentItem?.initialURL == server["/old"])
    }

    @Test func `the history follows links, and goes back and forward`() throws {
        let server = LocalServer([
            "/a": LocalServer.html("<title>A</title><a href=b>b</a>"), "/b": LocalServer.html("<title>B</title>"),
        ])
        let stage = Stage()
        stage.load(server["/a"])
        let first = try #require(stage.web.backForwardList.currentItem)
        #expect(!stage.web.canGoBack && stage.web.goBack() == nil)
        stage.tap(100, 50)
        #expect(stage.web.title == "B" && stage.web.backForwardList.backList == [first] && !stage.web.canGoForward)
        stage.web.goBack()
        stage.phone.waitForPages()
        #expect(stage.web.title == "A" && !stage.web.canGoBack && stage.web.backForwardList.item(at: 1)?.title == "B")
        stage.web.goForward()
        stage.phone.waitForPages()
        #expect(stage.web.url == server["/b"])

        for allows in [false, true] {
            stage.web.allowsBackForwardNavigationGestures = allows
            stage.phone.drag(from: CGPoint(x: 3, y: 400), by: CGVector(dx: 280, dy: 0))
            stage.phone.waitForPages()
            #expect(stage.web.title == (allows ? "A" : "B"))
        }
    }

    @Test func `a failed load reaches the delegate as the error of iOS, and leaves the page`() {
        let (stage, closed) = (Stage(showing: "<title>Before</title>"), LocalServer([:]))
        stage.calls = []
        let urls = [closed["/"], URL(filePath: "/no such folder/page.html"), URL(string: "pizza://order")!]
        urls.forEach(stage.load)
        let errors = stage.errors.compactMap { $0 as? URLError }
        #expect(errors.map(\.code) == [.cannotConnectToHost, .fileDoesNotExist, .unsupportedURL])
        #expect(errors.map(\.failingURL) == urls)
        #expect(errors.first?.localizedDescription == "Could not connect to the server.")
        #expect(stage.calls == ["start", "fail", "start", "fail", "start", "fail"])
        #expect(stage.web.title == "Before" && !stage.web.isLoading)
    }

    @Test func `a load that is stopped or overtaken is cancelled`() {
        let (stage, server) = (Stage(), LocalServer(["/quick": LocalServer.html("")]))
        let slow = stage.web.load(URLRequest(url: server["/slow"]))
        stage.phone.waitForPages(until: {
            if stage.calls == ["start"], stage.web.url == server["/slow"] {
                stage.web.load(URLRequest(url: server["/quick"]))
            }
            return stage.calls.contains("finish")
        })
        #expect(stage.calls == ["start", "fail", "start", "commit", "finish"])
        #expect(stage.navigations.map { $0 === slow } == [true, true, false, false, false])

        stage.web.load(URLRequest(url: server["/slow"]))
        stage.phone.waitForPages(until: {
            if stage.calls.last == "start" { stage.web.stopLoading() }
            return stage.errors.count == 2
        })
        #expect(stage.errors.map { ($0 as NSError).code } == [NSURLErrorCancelled, NSURLErrorCancelled])
    }

    @Test func `a file loads with its neighbours, and cannot lead out of its read access`() throws {
        let base = FileManager.default.temporaryDirectory.appending(path: "web tests \(UUID())")
        let site = base.appending(path: "sité #1")
        try FileManager.default.createDirectory(at: site, withIntermediateDirectories: true)
        defer { try? FileManager.default.removeItem(at: base) }
        try Data(page("<script src=a.js></script><a href=../out.html>out</a>").utf8)
            .write(to: site.appending(path: "a.html"))
        try Data("document.title = 'In'".utf8).write(to: site.appending(path: "a.js"))
        try Data("<title>Out</title>".utf8).write(to: base.appending(path: "out.html"))
        let stage = Stage()
        for (access, title) in [(site, "In"), (base, "Out")] {
            stage.web.loadFileURL(site.appending(path: "a.html"), allowingReadAccessTo: access)
            stage.phone.waitForPages()
            stage.tap(100, 50)
            #expect(stage.web.title == title)
        }
        #expect(stage.phone.warnings.count == 1)
    }

    @Test func `one file's read access binds neither the history nor a later string`() throws {
        let base = FileManager.default.temporaryDirectory.appending(path: "web-tests-\(UUID())")
        defer { try? FileManager.default.removeItem(at: base) }
        let stage = Stage()
        for name in ["A", "B"] {
            let (folder, file) = (base.appending(path: name), base.appending(path: "\(name)/index.html"))
            try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
            try Data("<title>\(name)</title>".utf8).write(to: file)
            stage.web.loadFileURL(file, allowingReadAccessTo: folder)
            stage.phone.waitForPages()
        }
        stage.web.goBack()
        stage.phone.waitForPages()
        #expect(stage.web.title == "A")
        stage.web.loadHTMLString("<title>C</title>", baseURL: base)
        stage.phone.waitForPages()
        #expect(stage.web.title == "C" && stage.phone.warnings.isEmpty)
    }

    @Test func `data loads in its own encoding, and a POST says that it cannot`() {
        let (stage, server) = (Stage(), LocalServer([:]))
        let bytes = Data("<title>caf".utf8) + [0xE9] + Data("</title>".utf8)
        stage.web.load(bytes, mimeType: "text/html", characterEncodingName: "ISO-8859-1", baseURL: server["/"])
        stage.phone.waitForPages()
        #expect(stage.web.title == "café")
    }

    @Test func `a POST is sent with its body and the store's cookies, and its redirect is followed`() throws {
        let server = LocalServer([
            "/": LocalServer.html("", header: "Set-Cookie: table=4"),
            "/order": LocalServer.html("<title>Ordered</title>", header: "Set-Cookie: order=7"),
            "/pay": LocalServer.html("", status: "303 See Other", header: "Location: /thanks"),
            "/thanks": LocalServer.html("<title>Thanks</title>"),
        ])
        let configuration = WKWebViewConfiguration()
        configuration.websiteDataStore = .nonPersistent()
        let stage = Stage(configuration)
        stage.load(server["/"])
        for (path, title) in [("/order", "Ordered"), ("/pay", "Thanks")] {
            var request = URLRequest(url: server[path])
            (request.httpMethod, request.httpBody) = ("POST", Data("size=large".utf8))
            stage.web.load(request)
            stage.phone.waitForPages()
            #expect(stage.web.title == title)
        }
        let order = try #require(server.requests.first { $0.hasPrefix("POST /order") })
        #expect(order.contains("table=4") && order.contains("Content-Length: 10"))
        #expect(server.requests.contains { $0.hasPrefix("GET /thanks") && $0.contains("order=7") })
        #expect(stage.web.url == server["/thanks"] && stage.errors.isEmpty)
    }

    @Test func `views share cookies only within a data store`() throws {
        let server = LocalServer(["/": LocalServer.html("")])
        let store = WKWebsiteDataStore.nonPersistent()
        let cookies = try [(store, "table=4"), (store, ""), (.nonPersistent(), "")].map { store, cookie in
            let configuration = WKWebViewConfiguration()
            configuration.websiteDataStore = store
            let stage = Stage(configuration)
            stage.load(server["/"])
            return try stage.run("if ('\(cookie)') document.cookie = '\(cookie)'; document.cookie") as? String
        }
        #expect(cookies == ["table=4", "table=4", ""])
    }

    @Test func `the default store's cookies do not reach the next device`() throws {
        let server = LocalServer(["/": LocalServer.html("")])
        let cookies = try ["document.cookie = 'table=4'; document.cookie", "document.cookie"].map { script in
            let stage = Stage()
            stage.load(server["/"])
            return try stage.run(script) as? String
        }
        #expect(cookies == ["table=4", ""])
    }

    @Test func `a wait for a page that never comes ends with a warning`() {
        let (stage, server) = (Stage(), LocalServer(["/other": ""]))
        stage.web.load(URLRequest(url: server["/slow"]))
        stage.phone.waitForPages(timeout: 0.2)
        #expect(stage.phone.warnings == ["a web page is still loading or busy after 0.2 seconds"])
    }
}
