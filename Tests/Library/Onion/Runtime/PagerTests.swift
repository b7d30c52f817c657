import Onion
import OnionTesting
import Testing
import UIKit

@MainActor
final class PagerTests {
    let log = LifecycleLog()
    let middle = CGPoint(x: 195, y: 400)
    lazy var phone = TestDevice("iphone-14")
    var made: [String] = []
    var changes: [Int] = []

    func page(_ name: String) -> () -> UIViewController {
        { [unowned self] in
            made.append(name)
            return Child(name, log: log)
        }
    }

    func show(_ axis: NSLayoutConstraint.Axis = .horizontal) -> PagerViewController {
        let pager = phone.show(PagerViewController(lazyPages: ["A", "B", "C"].map(page), axis: axis))
        pager.onPageChange = { [unowned self] in changes.append($0) }
        log.take()
        return pager
    }

    /// The name of the page that fills the screen.
    func shown(_ pager: PagerViewController) -> String? {
        guard pager.children.count == 1, pager.children[0].view.frameInWindow == phone.window.bounds else { return nil }
        return (pager.visibleChild as? Child)?.name
    }

    @Test(arguments: [
        (NSLayoutConstraint.Axis.horizontal, UIUserInterfaceLayoutDirection.leftToRight, CGVector(dx: -150, dy: 0)),
        (.horizontal, .rightToLeft, CGVector(dx: 150, dy: 0)), (.vertical, .rightToLeft, CGVector(dx: 0, dy: -300)),
    ])
    func `a swipe turns to the next page, which is made only then`(
        axis: NSLayoutConstraint.Axis, direction: UIUserInterfaceLayoutDirection, swipe: CGVector
    ) {
        phone.layoutDirection = direction
        let pager = show(axis)
        #expect(made == ["A"] && shown(pager) == "A")
        phone.swipe(from: middle, by: swipe, duration: 0.15)
        #expect(log.take() == ["A willDisappear", "B willAppear", "A didDisappear", "B didAppear"])
        #expect(made == ["A", "B"] && shown(pager) == "B" && changes == [1] && pager.progress == 1)
    }

    @Test func `a drag that is let go cancels both pages, and progress follows the finger`() {
        let pager = show()
        var latest: CGFloat = 0
        pager.onProgress = { latest = $0 }
        let finger = phone.touchDown(at: middle).move(by: CGVector(dx: -88, dy: 0)).hold(for: 0.2)
        #expect(abs(latest - 0.2) < 0.001 && pager.currentIndex == 0)
        finger.lift()
        phone.settle()
        #expect(
            log.take() == [
                "A willDisappear", "B willAppear", "B willDisappear", "B didDisappear", "A willAppear", "A didAppear",
            ])
        #expect(shown(pager) == "A" && changes.isEmpty && latest == 0)
    }

    @Test func `a bounce at the end tells nobody`() {
        let pager = show()
        phone.drag(from: middle, by: CGVector(dx: 150, dy: 0))
        #expect(log.take().isEmpty && shown(pager) == "A")
    }

    @Test func `a jump makes no page between`() {
        let pager = show()
        pager.showPage(at: 2)
        phone.settle()
        #expect(made == ["A", "C"] && shown(pager) == "C" && changes == [2])
    }

    @Test func `inserting or deleting another page keeps the one that shows`() {
        let pager = show()
        pager.insertPage(at: 0, page("N"))
        phone.settle()
        #expect(shown(pager) == "A" && pager.currentIndex == 1 && pager.pageCount == 4)
        pager.deletePage(at: 2)
        pager.deletePage(at: 0)
        phone.settle()
        #expect(shown(pager) == "A" && changes == [1, 0] && log.take().isEmpty)
        phone.swipe(from: middle, by: CGVector(dx: -150, dy: 0), duration: 0.15)
        #expect(shown(pager) == "C")
    }

    @Test func `deleting the last page shows the one before, down to none and back`() {
        let pager = show()
        pager.showPage(at: 2, animated: false)
        for (index, name) in [(2, "B"), (1, "A"), (0, nil)] {
            pager.deletePage(at: index)
            phone.settle()
            #expect(shown(pager) == name)
        }
        #expect(pager.children.isEmpty && misuses { pager.deletePage(at: 0) }.count == 1)
        pager.insertPage(at: 0, page("N"))
        phone.settle()
        #expect(shown(pager) == "N" && log.unpairedCalls.isEmpty)
    }

    @Test(arguments: ["rotate", "delete", "jump"])
    func `a change in mid-drag ends the drag on a whole page`(change: String) {
        let pager = show()
        let finger = phone.touchDown(at: middle).move(by: CGVector(dx: -120, dy: 0))
        switch change {
        case "rotate": phone.rotate(to: .landscape, settling: false)
        case "delete": pager.deletePage(at: 0)
        default: pager.showPage(at: 1)
        }
        finger.move(by: CGVector(dx: -50, dy: 0)).lift()
        phone.settle()
        #expect(shown(pager) == (change == "rotate" ? "A" : "B") && log.unpairedCalls.isEmpty)
    }

    @Test func `a page keeps its safe area while it slides`() {
        let pager = show()
        phone.rotate(to: .landscape)
        phone.touchDown(at: CGPoint(x: 500, y: 100)).move(by: CGVector(dx: -300, dy: 0))
        #expect(
            pager.children.map(\.view.safeAreaInsets)
                == Array(repeating: UIEdgeInsets(top: 0, left: 47, bottom: 21, right: 47), count: 2))
    }

    @Test func `the dots follow the page, and a tap on them turns it`() {
        let pager = show()
        pager.showsPageControl = true
        phone.settle()
        let dots = pager.pageControl.frameInWindow
        phone.tap(at: CGPoint(x: dots.maxX - 2, y: dots.midY))
        #expect(shown(pager) == "B" && pager.pageControl.currentPage == 1 && pager.pageControl.numberOfPages == 3)
        #expect(pager.visibleChild?.view.safeAreaInsets.bottom == 844 - dots.minY)
    }

    @Test func `VoiceOver's scroll turns the page`() {
        let pager = show()
        pager.visibleChild?.view.isAccessibilityElement = true
        #expect(phone.performAccessibilityScroll(.left) && shown(pager) == "B")
    }

    @Test func `pages out of sight go when memory runs short`() {
        let pager = show()
        pager.showPage(at: 1, animated: false)
        pager.didReceiveMemoryWarning()
        #expect(pager.loadedPage(at: 0) == nil && pager.loadedPage(at: 1) != nil)
    }

    @Test func `a finger interrupts a turn, and takes the pages on`() {
        let pager = show()
        pager.showPage(at: 1)
        phone.advance(by: 0.05)
        phone.swipe(from: middle, by: CGVector(dx: -200, dy: 0), duration: 0.1)
        #expect(shown(pager) == "C" && changes == [1, 2] && log.unpairedCalls.isEmpty)
    }

    @Test func `far pages are released, unless they are modal`() {
        let pager = phone.show(PagerViewController(lazyPages: (0..<8).map { page("\($0)") }))
        for index in 0..<8 {
            pager.showPage(at: index, animated: false)
            if index == 1 { pager.visibleChild?.isModalInPresentation = true }
        }
        #expect((0..<8).filter { pager.loadedPage(at: $0) != nil } == [1, 5, 6, 7])
    }

    @Test(arguments: [2, 3], [1.0, -1])
    func `a loop goes round and round, either way`(count: Int, sign: Double) {
        phone.layoutDirection = count == 2 ? .rightToLeft : .leftToRight
        let pager = PagerViewController(lazyPages: (0..<count).map { page("\($0)") })
        pager.isLooping = true
        phone.show(pager)
        let step = (sign < 0) == (count == 3) ? 1 : count - 1
        for turn in 1...4 {
            phone.swipe(from: middle, by: CGVector(dx: sign * 150, dy: 0), duration: 0.15)
            #expect(shown(pager) == "\(turn * step % count)" && pager.progress == CGFloat(turn * step % count))
        }
        #expect(log.unpairedCalls.isEmpty)
    }

    @Test func `it advances by itself, but not under a finger, with VoiceOver or off screen`() {
        let pager = show()
        pager.autoAdvanceInterval = 1
        phone.advance(by: 3.6)
        #expect(changes == [1, 2, 0])
        let finger = phone.touchDown(at: middle).hold(for: 2)
        finger.lift()
        phone.isVoiceOverRunning = true
        phone.advance(by: 2)
        phone.isVoiceOverRunning = false
        pager.present(UIViewController().wrapInModalContainer(), animated: false)
        phone.advance(by: 2)
        #expect(changes == [1, 2, 0])
    }

    @Test func `a data source is asked only for what shows, and a page that it gives again stays`() {
        final class Source: PagerViewControllerDataSource {
            var pages: [Child] = []
            var asked: [Int] = []

            func numberOfPages(in pager: PagerViewController) -> Int { pages.count }

            func pager(_ pager: PagerViewController, pageAt index: Int) -> UIViewController {
                asked.append(index)
                return pages[index]
            }
        }
        let source = Source()
        source.pages = ["A", "B", "C"].map { Child($0, log: log) }
        let pager = phone.show(PagerViewController(dataSource: source))
        pager.showPage(at: 2, animated: false)
        log.take()
        source.pages.removeFirst()
        pager.reloadData()
        phone.settle()
        #expect(shown(pager) == "C" && pager.currentIndex == 1 && source.asked == [0, 2, 1] && log.take().isEmpty)
        pager.reloadData(showing: 0)
        phone.settle()
        #expect(shown(pager) == "B" && misuses { pager.deletePage(at: 0) }.first?.contains("reloadData") == true)
        source.pages = []
        pager.reloadData()
        #expect(pager.children.isEmpty && log.unpairedCalls.isEmpty)
    }
}
