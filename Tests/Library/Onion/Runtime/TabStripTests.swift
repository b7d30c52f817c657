import Onion
import OnionTesting
import Testing
import UIKit

@MainActor
final class TabStripTests {
    lazy var phone = TestDevice("iphone-14")
    var pages: [Child] = []

    func show(_ titles: [String] = ["One", "Two", "Three"]) -> TabStripViewController {
        _ = phone
        pages = titles.map { title in
            let page = Child(title)
            page.title = title
            return page
        }
        return phone.show(PagerViewController(pages: pages).wrapInTabStrip())
    }

    func indicator(of strip: TabStripViewController) -> CGRect? {
        strip.stripView.findViews { $0.bounds.height == 3 }.first?.frameInWindow
    }

    @Test func `the strip is 44 pt in the pages' safe area, loads no view, and a tap turns the page`() throws {
        let strip = show()
        #expect(strip.stripView.frameInWindow.figures == [0, 47, 390, 44] && pages[0].view.safeAreaInsets.top == 91)
        let tab = try #require(strip.stripView.findView(label: "Three"))
        phone.tap(tab)
        #expect(
            pages.map(\.isViewLoaded) == [true, false, true] && indicator(of: strip)?.figures == [260, 88, 130, 3])
        #expect(phone.accessibilityElements.filter { $0.accessibilityTraits.contains(.selected) } == [tab])
    }

    @Test(arguments: [false, true])
    func `the indicator follows the finger`(isMirrored: Bool) {
        phone.layoutDirection = isMirrored ? .rightToLeft : .leftToRight
        let strip = show()
        var progress: CGFloat = 0
        strip.pager?.onProgress = { progress = $0 }
        phone.touchDown(at: CGPoint(x: 195, y: 400)).move(by: CGVector(dx: isMirrored ? 166 : -166, dy: 0))
        #expect(indicator(of: strip)?.figures == [isMirrored ? 208 : 52, 88, 130, 3] && abs(progress - 0.4) < 0.001)
    }

    @Test(arguments: [false, true])
    func `titles that do not fit scroll, and the selected one stays in sight`(isMirrored: Bool) throws {
        phone.layoutDirection = isMirrored ? .rightToLeft : .leftToRight
        let strip = show((0..<12).map { "Chapter \($0)" })
        for index in [0, 7, 11] {
            strip.pager?.showPage(at: index)
            phone.settle()
            let tab = try #require(strip.stripView.findView(label: "Chapter \(index)"))
            #expect(phone.window.bounds.contains(tab.frameInWindow.insetBy(dx: 0.01, dy: 0)) && tab.bounds.width > 90)
        }
    }

    @Test func `it follows new titles, new pages and the text size`() {
        let strip = show()
        pages[1].title = "Inbox (3)"
        strip.pager?.deletePage(at: 0)
        phone.contentSize = .accessibilityExtraExtraExtraLarge
        #expect(strip.stripView.findViews(UIButton.self).map(\.currentTitle) == ["Inbox (3)", "Three"])
        #expect(
            strip.stripView.bounds.height > 55 && pages[1].view.safeAreaInsets.top == strip.stripView.frameInWindow.maxY
        )
    }

    @Test func `a data source's titles spare the pages from being made`() {
        final class Source: PagerViewControllerDataSource {
            func numberOfPages(in pager: PagerViewController) -> Int { 3 }
            func pager(_ pager: PagerViewController, pageAt index: Int) -> UIViewController { Child("\(index)") }
            func pager(_ pager: PagerViewController, titleForPageAt index: Int) -> String? { "Day \(index)" }
        }
        let source = Source()
        let strip = phone.show(PagerViewController(dataSource: source).wrapInTabStrip())
        withExtendedLifetime(source) {
            #expect(strip.stripView.findView(label: "Day 2") != nil && strip.pager?.loadedPage(at: 2) == nil)
        }
    }
}
