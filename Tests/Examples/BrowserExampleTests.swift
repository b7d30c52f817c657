import OnionTesting
import Testing
import UIKit

@testable import OnionExamples

@MainActor
struct BrowserExampleTests {
    @Test func `back, forward and reload follow the page's history`() throws {
        let phone = TestDevice("iphone-x")
        let page = URL(filePath: #filePath).appending(path: "../../../Examples/Browser/Pages/Pizzeria.html")
        let screen = phone.show(browser(page.standardized))
        func status() -> String {
            phone.waitForPages()
            return "\(screen.title ?? "") \(screen.backItem.isEnabled) \(screen.forwardItem.isEnabled)"
        }
        func press(_ label: String) throws { phone.tap(try #require(phone.window.findView(label: label))) }

        #expect(status() == "Pizzeria false false")
        phone.tap(at: CGPoint(x: 187, y: 290))
        #expect(status() == "Menu true false")
        try press("Back")
        #expect(status() == "Pizzeria false true")
        try press("Forward")
        #expect(status() == "Menu true false")
        try phone.evaluate("document.title = 'Changed'", in: screen.webController.webView)
        #expect(status() == "Changed true false")
        try press("Reload")
        #expect(status() == "Menu true false" && phone.warnings.isEmpty)
    }
}
