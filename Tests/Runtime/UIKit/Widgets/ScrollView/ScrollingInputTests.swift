import OnionTesting
import Testing
import UIKit

@MainActor
private final class Listener: NSObject, UIScrollViewDelegate {
    /// Runs of `didScroll` are kept as one.
    var calls: [String] = []
    var target: CGPoint?
    var onScroll: ((UIScrollView) -> Void)?

    func scrollViewDidScroll(_ view: UIScrollView) {
        if calls.last != "scroll" { calls.append("scroll") }
        onScroll?(view)
    }

    func scrollViewWillEndDragging(
        _: UIScrollView, withVelocity velocity: CGPoint, targetContentOffset: UnsafeMutablePointer<CGPoint>
    ) {
        calls.append("willEnd \(Int(velocity.y.rounded()))")
        if let target { targetContentOffset.pointee = target }
    }

    func scrollViewWillBeginDragging(_: UIScrollView) { calls.append("willBegin") }
    func scrollViewDidEndDragging(_: UIScrollView, willDecelerate: Bool) { calls.append("didEnd \(willDecelerate)") }
    func scrollViewWillBeginDecelerating(_: UIScrollView) { calls.append("willDecelerate") }
    func scrollViewDidEndDecelerating(_: UIScrollView) { calls.append("didDecelerate") }
    func scrollViewDidEndScrollingAnimation(_: UIScrollView) { calls.append("didAnimate") }
    func scrollViewDidScrollToTop(_: UIScrollView) { calls.append("didScrollToTop") }
}

@MainActor
struct ScrollingInputTests {
    private let phone = TestDevice("iphone-14")
    private let listener = Listener()
    private let middle = CGPoint(x: 150, y: 300)
    /// 300 by 500, over content 2000 high.
    private let list = Self.scrollView(content: CGSize(width: 300, height: 2000))

    private func showScreen() {
        phone.show(UIViewController()).view.addSubview(list)
        list.delegate = listener
    }

    private static func scrollView(content: CGSize) -> UIScrollView {
        let view = UIScrollView(frame: CGRect(x: 0, y: 0, width: 300, height: 500))
        (view.contentInsetAdjustmentBehavior, view.contentSize) = (.never, content)
        return view
    }

    private func up(_ distance: CGFloat) -> CGVector { CGVector(dx: 0, dy: -distance) }

    @Test func `content follows a drag and stays where it is let go`() {
        showScreen()
        phone.drag(from: middle, by: up(110))
        #expect(list.contentOffset == CGPoint(x: 0, y: 100))
        #expect(listener.calls == ["willBegin", "scroll", "willEnd 0", "didEnd false"])
    }

    @Test func `a flick of 1000 points a second coasts 499.5 points`() {
        showScreen()
        phone.swipe(from: middle, by: up(100), duration: 0.1)
        #expect(abs(list.contentOffset.y - 589.5) < 0.34 && !list.isDecelerating)
        #expect(
            listener.calls == [
                "willBegin", "scroll", "willEnd 1", "didEnd true", "willDecelerate", "scroll", "didDecelerate",
            ])
    }

    @Test(arguments: [0, 500, 1400])
    func `the delegate can choose where coasting ends`(y: Int) {
        showScreen()
        listener.target = CGPoint(x: 0, y: y)
        phone.swipe(from: middle, by: up(100))
        #expect(list.contentOffset == listener.target)
    }

    @Test func `content pulled past its start resists, and springs back`() {
        showScreen()
        let finger = phone.touchDown(at: middle).move(by: up(-210))
        // (1 - 1 / (200 * 0.55 / 500 + 1)) * 500
        #expect(abs(list.contentOffset.y + 90.164) < 0.001 && list.isDragging && list.isTracking)
        finger.lift()
        phone.settle()
        #expect(list.contentOffset == .zero)
    }

    @Test(arguments: [true, false])
    func `coasting passes the end only if the view bounces`(bounces: Bool) {
        showScreen()
        var furthest: CGFloat = 0
        listener.onScroll = { furthest = max(furthest, $0.contentOffset.y) }
        list.bounces = bounces
        phone.swipe(from: middle, by: up(250), duration: 0.05)
        #expect(list.contentOffset.y == 1500 && (furthest > 1500) == bounces)
    }

    @Test func `a page turns on a flick or a drag past half way`() {
        showScreen()
        list.isPagingEnabled = true
        phone.drag(from: middle, by: up(250))
        #expect(list.contentOffset.y == 0)
        phone.drag(from: middle, by: up(270))
        #expect(list.contentOffset.y == 500)
        phone.swipe(from: middle, by: up(250), duration: 0.05)
        #expect(list.contentOffset.y == 1000)
        phone.swipe(from: middle, by: up(-50))
        #expect(list.contentOffset.y == 500)
    }

    @Test func `a finger stops coasting content, and the touch reaches nothing in it`() {
        showScreen()
        let content = TouchSpy(frame: CGRect(origin: .zero, size: list.contentSize))
        list.addSubview(content)
        phone.swipe(from: middle, by: up(100), settling: false)
        phone.advance(by: 0.1)
        let caught = list.contentOffset
        phone.tap(at: middle)
        #expect(list.contentOffset == caught && content.phases.isEmpty && listener.calls.last == "didDecelerate")
    }

    @Test func `a page that is caught in mid-turn goes on to a page`() {
        showScreen()
        list.isPagingEnabled = true
        phone.swipe(from: middle, by: up(200), settling: false)
        phone.advance(by: 0.1)
        phone.tap(at: middle)
        #expect(list.contentOffset.y == 500)
    }

    @Test func `an animated offset takes 0.3 seconds`() {
        showScreen()
        list.setContentOffset(CGPoint(x: 0, y: 600), animated: true)
        phone.advance(by: 0.15)
        #expect((250...350).contains(list.contentOffset.y))
        phone.advance(by: 0.17)
        #expect(list.contentOffset.y == 600 && listener.calls == ["scroll", "didAnimate"])
    }

    @Test func `an animation that has nowhere to go, or is interrupted, never reports its end`() {
        showScreen()
        list.setContentOffset(.zero, animated: true)
        list.setContentOffset(CGPoint(x: 0, y: 600), animated: true)
        list.setContentOffset(CGPoint(x: 0, y: 50), animated: false)
        phone.settle()
        #expect(list.contentOffset.y == 50 && listener.calls == ["scroll"])
    }

    @Test func `a drag goes on from where the app moves the content`() {
        showScreen()
        let finger = phone.touchDown(at: middle).move(by: up(110))
        list.contentOffset.y = 1000
        finger.move(by: up(20))
        #expect(abs(list.contentOffset.y - 1020) < 1e-9)
    }

    @Test func `content that shrinks while it coasts ends in range`() {
        showScreen()
        phone.swipe(from: middle, by: up(200), settling: false)
        list.contentSize.height = 600
        phone.settle()
        #expect(list.contentOffset.y == 100)
    }

    @Test func `revealing a rectangle scrolls no further than it must`() {
        showScreen()
        list.scrollRectToVisible(CGRect(x: 0, y: 700, width: 10, height: 50), animated: false)
        #expect(list.contentOffset.y == 250)
        list.scrollRectToVisible(CGRect(x: 0, y: 300, width: 10, height: 50), animated: false)
        #expect(list.contentOffset.y == 250)
        list.scrollRectToVisible(CGRect(x: 0, y: 100, width: 10, height: 50), animated: false)
        #expect(list.contentOffset.y == 100)
    }

    @Test func `nested scroll views each take the drags along their own axis`() {
        showScreen()
        let strip = Self.scrollView(content: CGSize(width: 900, height: 500))
        list.addSubview(strip)
        phone.drag(from: middle, by: CGVector(dx: -110, dy: -20))
        #expect(strip.contentOffset.x > 90 && list.contentOffset == .zero)
        phone.drag(from: middle, by: up(110))
        #expect(list.contentOffset.y == 100)
    }

    @Test func `an inner scroll view at its end leaves the drag to the outer`() {
        showScreen()
        let inner = Self.scrollView(content: CGSize(width: 300, height: 600))
        list.addSubview(inner)
        for _ in 0..<2 { phone.drag(from: middle, by: up(110)) }
        #expect(inner.contentOffset.y == 100 && list.contentOffset.y == 100)
    }

    @Test func `a button in a scroll view takes taps and held touches, but not a prompt drag`() {
        showScreen()
        var taps = 0
        list.addSubview(
            UIButton(frame: CGRect(x: 0, y: 0, width: 300, height: 2000), primaryAction: UIAction { _ in taps += 1 }))
        phone.tap(at: middle)
        phone.touchDown(at: middle).hold(for: 0.2).move(by: up(50)).lift()
        #expect(taps == 2 && list.contentOffset == .zero)
        phone.drag(from: middle, by: up(110))
        #expect(taps == 2 && list.contentOffset.y == 100)
    }

    @Test func `turning scrolling off ends a drag`() {
        showScreen()
        let finger = phone.touchDown(at: middle).move(by: up(110))
        list.isScrollEnabled = false
        finger.move(by: up(50)).lift()
        #expect(list.contentOffset.y == 100 && !list.isDragging)
    }

    @Test func `a tap on the status bar scrolls to the top`() {
        showScreen()
        list.contentOffset.y = 700
        phone.tapStatusBar()
        #expect(list.contentOffset == .zero && listener.calls.last == "didScrollToTop")
    }
}
