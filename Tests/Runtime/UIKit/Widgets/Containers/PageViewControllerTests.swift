import OnionTesting
import Testing
import UIKit

/// Pages A, B and C, and a note of what a page controller asks and tells.
@MainActor
class Book: NSObject, UIPageViewControllerDataSource, UIPageViewControllerDelegate {
    let pages: [RecordingViewController]
    var calls: [String] = []

    init(log: LifecycleLog) { pages = ["A", "B", "C"].map { RecordingViewController($0, log: log) } }

    func pageViewController(_: UIPageViewController, viewControllerBefore page: UIViewController) -> UIViewController? {
        calls.append("before \(name(page))")
        return pages.prefix { $0 !== page }.last
    }

    func pageViewController(_: UIPageViewController, viewControllerAfter page: UIViewController) -> UIViewController? {
        calls.append("after \(name(page))")
        return pages.drop { $0 !== page }.dropFirst().first
    }

    func pageViewController(_: UIPageViewController, willTransitionTo pending: [UIViewController]) {
        calls.append("will \(name(pending[0]))")
    }

    func pageViewController(
        _: UIPageViewController, didFinishAnimating: Bool, previousViewControllers previous: [UIViewController],
        transitionCompleted completed: Bool
    ) {
        calls.append("\(completed ? "left" : "stayed on") \(name(previous[0]))")
    }

    private func name(_ page: UIViewController) -> String { (page as! RecordingViewController).name }
}

@MainActor
struct PageViewControllerTests {
    @MainActor struct Scene {
        let phone = TestDevice("iphone-14")
        let log = LifecycleLog()
        let book: Book
        let pager: UIPageViewController

        var shown: [String] {
            pager.children.filter { $0.view.frameInWindow == phone.window.bounds }.map(\.view.accessibilityIdentifier!)
        }

        init(
            _ style: UIPageViewController.TransitionStyle = .scroll,
            _ axis: UIPageViewController.NavigationOrientation = .horizontal,
            direction: UIUserInterfaceLayoutDirection = .leftToRight
        ) {
            phone.layoutDirection = direction
            book = Book(log: log)
            pager = UIPageViewController(
                transitionStyle: style, navigationOrientation: axis, options: [.interPageSpacing: 20])
            (pager.dataSource, pager.delegate) = (book, book)
            pager.setViewControllers([book.pages[0]], direction: .forward, animated: false)
            phone.show(pager)
            log.take()
        }

        func drag(_ dx: CGFloat, _ dy: CGFloat = 0) {
            phone.drag(from: CGPoint(x: 195 - dx / 2, y: 420 - dy / 2), by: CGVector(dx: dx, dy: dy))
        }
    }

    @Test func `a turn asks and tells in Apple's order`() {
        let scene = Scene()
        scene.drag(-300)
        #expect(scene.log.take() == ["B willAppear", "A willDisappear", "B didAppear", "A didDisappear"])
        #expect(scene.book.calls == ["after A", "before A", "will B", "left A", "after B"])
        #expect(scene.shown == ["B"] && scene.pager.viewControllers == [scene.book.pages[1]])
        #expect(scene.pager.children.count == 1 && scene.log.unpairedCalls.isEmpty)
    }

    @Test func `a turn that springs back is reversed, and a second drag asks nothing`() {
        let scene = Scene()
        scene.drag(-60)
        #expect(
            scene.log.take() == [
                "B willAppear", "A willDisappear", "A willAppear", "A didAppear", "B willDisappear", "B didDisappear",
            ])
        scene.drag(-60)
        #expect(scene.book.calls == ["after A", "before A", "will B", "stayed on A", "will B", "stayed on A"])
        #expect(scene.shown == ["A"])
    }

    @Test func `a curl ends in its own order, and says that it only slides`() {
        let scene = Scene(.pageCurl)
        scene.drag(-60)
        #expect(scene.log.take().dropFirst(2) == ["B willDisappear", "A willAppear", "B didDisappear", "A didAppear"])
        scene.drag(-300)
        #expect(scene.log.take() == ["B willAppear", "A willDisappear", "A didDisappear", "B didAppear"])
        #expect(scene.phone.warnings.count == 1)
    }

    @Test func `the ends bounce`() {
        let scene = Scene()
        let pages = [300, -300, -300, -300, 300].map { (distance: CGFloat) in
            scene.drag(distance)
            return scene.shown
        }
        #expect(pages == [["A"], ["B"], ["C"], ["C"], ["B"]])
    }

    @Test func `later pages lie to the left when reading from the right, and below when vertical`() {
        let mirrored = Scene(direction: .rightToLeft)
        mirrored.drag(300)
        #expect(mirrored.shown == ["B"])
        let vertical = Scene(.scroll, .vertical)
        vertical.drag(0, -600)
        #expect(vertical.shown == ["B"] && vertical.book.pages[1].view.safeAreaInsets.figures == [47, 0, 34, 0])
    }

    @Test func `without a data source there is no swiping`() {
        let scene = Scene()
        scene.pager.dataSource = nil
        scene.drag(-300)
        #expect(scene.shown == ["A"] && scene.log.take().isEmpty)
    }

    @Test func `turns from code tell no delegate, and each completes once when they overlap`() {
        let scene = Scene()
        var completions: [Bool] = []
        for page in scene.book.pages.dropFirst() {
            scene.pager.setViewControllers([page], direction: .forward, animated: true) { completions.append($0) }
            #expect(scene.pager.viewControllers == [page])
            scene.phone.advance(by: 0.1)
        }
        scene.phone.settle()
        #expect(completions == [false, true] && scene.shown == ["C"])
        #expect(scene.book.calls.isEmpty && scene.log.unpairedCalls.isEmpty)
    }

    @Test func `a rotation in mid-drag leaves one page in place`() {
        let scene = Scene()
        let finger = scene.phone.touchDown(at: CGPoint(x: 300, y: 200)).move(by: CGVector(dx: -100, dy: 0))
        scene.phone.rotate(to: .landscape)
        finger.lift()
        scene.phone.settle()
        #expect(scene.shown == ["A"] && scene.log.unpairedCalls.isEmpty)
        #expect(scene.book.pages[0].view.safeAreaInsets.figures == [0, 47, 21, 47])
    }

    @Test func `a data source that counts its pages gets a page control`() throws {
        final class Counted: NSObject, UIPageViewControllerDataSource {
            func pageViewController(_: UIPageViewController, viewControllerBefore: UIViewController)
                -> UIViewController?
            { nil }
            func pageViewController(_: UIPageViewController, viewControllerAfter: UIViewController) -> UIViewController?
            { UIViewController() }
            func presentationCount(for: UIPageViewController) -> Int { 5 }
            func presentationIndex(for: UIPageViewController) -> Int { 2 }
        }
        let (scene, source) = (Scene(), Counted())
        #expect(scene.pager.view.findViews(UIPageControl.self).isEmpty)
        (scene.pager.dataSource, scene.pager.delegate) = (source, nil)
        withExtendedLifetime(source) { scene.drag(-300) }
        let control = try #require(scene.pager.view.findViews(UIPageControl.self).first)
        #expect(control.numberOfPages == 5 && control.currentPage == 3 && control.frame.maxY == 810)
        #expect(scene.phone.warnings.isEmpty)
    }
}
