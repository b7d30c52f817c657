import OnionRuntimeIndex
import SwiftParser
import Testing

@testable import OnionRewriter

struct RuntimeIndexTests {
    private let index = RuntimeIndex(importing: [])

    @Test func `every module's declarations parse`() {
        let declarations = ModuleInterface.all.flatMap(\.declarations)
        #expect(declarations.count > 300)
        #expect(declarations.filter { Parser.parse(source: $0.text).hasError }.map(\.name) == [])
    }

    @Test func `it has UIKit and what that brings, but nothing internal`() {
        #expect(index.declarations(named: "UILabel").first?.inherited.first == "UIView")
        #expect(index.classNames.isSuperset(of: ["UITableViewController", "CALayer"]))
        #expect(index.declarations(named: "LayoutPass").isEmpty)
    }

    @Test func `a framework is known only where it is imported`() {
        #expect(index.module(declaring: "WKWebView") == nil)
        #expect(RuntimeIndex(importing: ["WebKit"]).module(declaring: "WKWebView") == "WebKit")
    }

    @Test func `a table view controller has every optional method, for subclasses to override`() {
        let methods = index.declarations(named: "UITableViewController").flatMap(\.members)
        let required = ["UITableViewDataSource", "UITableViewDelegate", "UIScrollViewDelegate"]
            .flatMap(index.declarations).filter { $0.kind == .protocol }.flatMap(\.members)
        #expect(required.count > 50)
        #expect(required.filter { !methods.contains(where: $0.hasSignature) }.map(\.fullName) == [])
    }
}
