import Onion
import OnionTesting
import Testing
import UIKit

@MainActor
final class HeaderTests {
    let middle = CGPoint(x: 195, y: 500)
    lazy var phone = TestDevice("iphone-14")
    lazy var header = Child("header")
    lazy var list = List()

    var end: Double { header.view.frameInWindow.figures[3].rounded() }

    @discardableResult
    func show(_ content: UIViewController? = nil) -> HeaderContainerViewController {
        _ = phone
        return phone.show((content ?? list).wrapInHeader(header, heights: 60...200))
    }

    @Test func `it ends at 247, at 107 once the list has scrolled, and section headers stick below it`() throws {
        list.header = "Pizzas"
        let container = show()
        #expect(header.view.frameInWindow.figures == [0, 0, 390, 247] && list.tableView.contentOffset.y == -247)
        list.tableView.contentOffset.y = 500
        phone.settle()
        #expect(end == 107 && container.progress == 1 && list.tableView.contentOffset.y == 500)
        #expect(try #require(list.tableView.headerView(forSection: 0)).frameInWindow.minY == 107)
        list.tableView.contentOffset.y = -247
        phone.settle()
        #expect(end == 247 && list.scrolled == 0 && phone.warnings.isEmpty)
    }

    @Test(arguments: [true, false])
    func `it moves with the finger both ways, over a list that is under it or in the safe area`(isUnder: Bool) {
        let parent = UIViewController()
        parent.embed(list, pinnedTo: isUnder ? .bounds : .safeArea)
        show(parent)
        let finger = phone.touchDown(at: middle).move(by: CGVector(dx: 0, dy: -110))
        #expect(end == 147 && abs(list.scrolled) < 0.01)
        finger.move(by: CGVector(dx: 0, dy: -100))
        #expect(end == 107 && abs(list.scrolled - 60) < 0.01)
        finger.move(by: CGVector(dx: 0, dy: 160))
        #expect(end == 207 && abs(list.scrolled) < 0.34)
    }

    @Test func `a flick back to the top opens it all the way`() {
        show()
        phone.drag(from: middle, by: CGVector(dx: 0, dy: -400))
        phone.swipe(from: CGPoint(x: 195, y: 300), by: CGVector(dx: 0, dy: 150))
        #expect(end == 247 && abs(list.scrolled) < 0.01)
    }

    @Test func `a pull stretches it, with the tab strip below, but not over a refresh control`() {
        let strip = PagerViewController(pages: [list]).wrapInTabStrip()
        show(strip)
        let finger = phone.touchDown(at: middle).move(by: CGVector(dx: 0, dy: 110))
        #expect(
            end > 290 && end == (247 - list.scrolled).rounded() && strip.stripView.frameInWindow.minY.rounded() == end)
        finger.lift()
        phone.settle()
        #expect(end == 247 && strip.stripView.frameInWindow.minY == 247)
        list.refreshControl = UIRefreshControl()
        phone.touchDown(at: middle).move(by: CGVector(dx: 0, dy: 60))
        #expect(end == 247)
    }

    @Test func `over a pager it stays as it is, and each page keeps its own offset`() {
        let other = List()
        let pager = PagerViewController(pages: [list, other])
        show(pager.wrapInTabStrip())
        phone.drag(from: middle, by: CGVector(dx: 0, dy: -450))
        let offset = list.tableView.contentOffset.y
        phone.swipe(from: middle, by: CGVector(dx: -150, dy: 0))
        #expect(end == 107 && other.scrolled == 0 && other.view.safeAreaInsets.top == 151)
        phone.drag(from: middle, by: CGVector(dx: 0, dy: 200))
        phone.swipe(from: middle, by: CGVector(dx: 150, dy: 0))
        #expect(end == 247 && list.tableView.contentOffset.y == offset)
        phone.drag(from: middle, by: CGVector(dx: 0, dy: -60))
        #expect(end == 197)
    }

    @Test func `dragging the header itself, or a call, collapses and opens it, with no list too`() {
        let content = Child("content")
        let container = show(content)
        phone.drag(from: CGPoint(x: 195, y: 220), by: CGVector(dx: 0, dy: -100))
        #expect(end == 107 && content.view.safeAreaInsets.top == 107)
        container.setCollapsed(false)
        phone.settle()
        #expect(end == 247 && content.view.safeAreaInsets.top == 247)
    }

    @Test func `in landscape it takes half the room at most`() {
        show()
        phone.rotate(to: .landscape)
        #expect(abs(end - 184.5) <= 0.5 && abs(list.scrolled) < 0.01)
    }

    @Test func `in a modal container, pulling down opens the header before it dismisses`() {
        let root = phone.show(UIViewController())
        let container = list.wrapInHeader(header, heights: 60...200)
        root.present(container.wrapInModalContainer(), animated: false)
        phone.drag(from: middle, by: CGVector(dx: 0, dy: -150))
        phone.drag(from: middle, by: CGVector(dx: 0, dy: 170))
        #expect(container.progress == 0 && root.presentedViewController != nil)
    }
}
