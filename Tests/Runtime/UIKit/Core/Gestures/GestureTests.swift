import OnionTesting
import Testing

@testable import UIKit

@MainActor
private final class Referee: NSObject, UIGestureRecognizerDelegate {
    var (begins, receives, shares, waits) = (true, true, false, false)

    func gestureRecognizerShouldBegin(_ recognizer: UIGestureRecognizer) -> Bool {
        begins && recognizer.state == .possible
    }
    func gestureRecognizer(_: UIGestureRecognizer, shouldReceive touch: UITouch) -> Bool { receives }
    func gestureRecognizer(_: UIGestureRecognizer, shouldRecognizeSimultaneouslyWith _: UIGestureRecognizer) -> Bool {
        shares
    }
    func gestureRecognizer(_: UIGestureRecognizer, shouldRequireFailureOf _: UIGestureRecognizer) -> Bool { waits }
}

@MainActor
final class GestureTests {
    private let phone = TestDevice("iphone-14")
    private let outer = UIView(frame: CGRect(x: 0, y: 0, width: 390, height: 844))
    private let inner = TouchSpy(frame: CGRect(x: 0, y: 0, width: 390, height: 844))
    private let referee = Referee()
    private let middle = CGPoint(x: 200, y: 400)
    private let right = CGVector(dx: 100, dy: 0)
    /// Each action as a name and a state. Runs of `changed` are kept as one.
    private var actions: [String] = []

    private func showScreen() {
        phone.show(UIViewController()).view.addSubview(outer)
        outer.addSubview(inner)
    }

    @discardableResult
    private func add<Recognizer: UIGestureRecognizer>(_ recognizer: Recognizer, _ name: String, to view: UIView? = nil)
        -> Recognizer
    {
        recognizer.handler = { [weak self] in
            let line = "\(name) \($0.state)"
            if $0.state != .changed || self?.actions.contains(line) == false { self?.actions.append(line) }
        }
        (view ?? inner).addGestureRecognizer(recognizer)
        return recognizer
    }

    @Test(arguments: [true, false])
    func `a tap takes the touch from the view unless told not to`(cancels: Bool) {
        showScreen()
        let tap = add(UITapGestureRecognizer(), "tap", to: outer)
        tap.cancelsTouchesInView = cancels
        phone.tap(at: middle)
        #expect(actions == ["tap ended"] && tap.state == .possible)
        #expect(inner.phases == ["began", cancels ? "cancelled" : "ended"])
    }

    @Test func `a drag is no tap`() {
        showScreen()
        add(UITapGestureRecognizer(), "tap")
        phone.drag(from: middle, by: right)
        #expect(actions.isEmpty && inner.phases == ["began", "moved", "ended"])
    }

    @Test func `a single tap waits for the double tap that it requires to fail`() {
        showScreen()
        let double = add(UITapGestureRecognizer(), "double")
        double.numberOfTapsRequired = 2
        add(UITapGestureRecognizer(), "single").require(toFail: double)
        phone.tap(at: middle, settling: false)
        #expect(actions.isEmpty)
        phone.settle()
        phone.tap(at: middle, count: 2)
        #expect(actions == ["single ended", "double ended"])
    }

    @Test func `without that requirement both taps are recognised`() {
        showScreen()
        add(UITapGestureRecognizer(), "single")
        add(UITapGestureRecognizer(), "double").numberOfTapsRequired = 2
        phone.tap(at: middle, count: 2)
        #expect(actions == ["single ended", "double ended"])
    }

    @Test func `the view's touch ends only when a double tap has failed`() {
        showScreen()
        add(UITapGestureRecognizer(), "double").numberOfTapsRequired = 2
        phone.tap(at: middle, settling: false)
        #expect(inner.phases == ["began"])
        phone.settle()
        #expect(inner.phases == ["began", "ended"])
    }

    @Test func `a recogniser that delays touches keeps them from the view for good if it wins`() {
        showScreen()
        add(UIPanGestureRecognizer(), "pan").delaysTouchesBegan = true
        phone.drag(from: middle, by: right)
        #expect(inner.phases.isEmpty)
        phone.tap(at: middle)
        #expect(inner.phases == ["began", "ended"])
    }

    @Test func `a long press begins after half a second, if the finger keeps still`() {
        showScreen()
        add(UILongPressGestureRecognizer(), "press")
        phone.touchDown(at: middle).move(by: CGVector(dx: 11, dy: 0)).hold(for: 1).lift()
        let finger = phone.touchDown(at: middle).hold(for: 0.45)
        #expect(actions.isEmpty)
        finger.hold(for: 0.1).move(by: right).lift()
        #expect(actions == ["press began", "press changed", "press ended"])
    }

    @Test func `a pan begins after 10 points, and reports translation and velocity`() {
        showScreen()
        let pan = add(UIPanGestureRecognizer(), "pan")
        let finger = phone.touchDown(at: middle).move(by: CGVector(dx: 10, dy: 0))
        #expect(pan.state == .possible)
        finger.move(by: right, duration: 0.5)
        #expect(pan.translation(in: inner) == CGPoint(x: 100, y: 0) && abs(pan.velocity(in: inner).x - 200) < 1e-3)
        pan.setTranslation(.zero, in: inner)
        finger.move(by: CGVector(dx: 0, dy: 5))
        #expect(pan.translation(in: inner) == CGPoint(x: 0, y: 5))
        finger.lift()
        #expect(
            actions == ["pan began", "pan changed", "pan ended"] && inner.phases == ["began", "moved", "cancelled"])
    }

    @Test func `a finger that stops before it lifts has no velocity`() {
        showScreen()
        let pan = add(UIPanGestureRecognizer(), "pan")
        var velocities: [CGFloat] = []
        pan.handler = { [unowned pan] _ in
            if pan.state == .ended { velocities.append(pan.velocity(in: nil).x.rounded()) }
        }
        phone.drag(from: middle, by: right)
        phone.swipe(from: middle, by: right, duration: 0.1)
        #expect(velocities == [0, 1000])
    }

    @Test func `translation is measured in the view's own space`() {
        showScreen()
        let pan = add(UIPanGestureRecognizer(), "pan")
        outer.transform = CGAffineTransform(scaleX: 2, y: 2)
        phone.touchDown(at: middle).move(by: right)
        #expect(pan.translation(in: inner).x == 45)
    }

    @Test func `disabling a recogniser cancels its gesture, and it ignores the rest of the touch`() {
        showScreen()
        let pan = add(UIPanGestureRecognizer(), "pan")
        let finger = phone.touchDown(at: middle).move(by: right)
        (pan.isEnabled, pan.isEnabled) = (false, true)
        finger.move(by: right).lift()
        #expect(actions == ["pan began", "pan changed", "pan cancelled"])
    }

    @Test func `the inner of two pans wins`() {
        showScreen()
        add(UIPanGestureRecognizer(), "inner")
        add(UIPanGestureRecognizer(), "outer", to: outer)
        phone.drag(from: middle, by: right)
        #expect(actions == ["inner began", "inner changed", "inner ended"])
    }

    @Test(arguments: 0..<3)
    func `a delegate can give way to the outer pan`(way: Int) {
        showScreen()
        (referee.begins, referee.receives, referee.waits) = (way != 0, way != 1, way == 2)
        add(UIPanGestureRecognizer(), "inner").delegate = referee
        add(UIPanGestureRecognizer(), "outer", to: outer)
        phone.drag(from: middle, by: right)
        #expect(actions == ["outer began", "outer changed", "outer ended"])
    }

    @Test func `one delegate's consent lets two pans run together`() {
        showScreen()
        referee.shares = true
        add(UIPanGestureRecognizer(), "inner")
        add(UIPanGestureRecognizer(), "outer", to: outer).delegate = referee
        phone.drag(from: middle, by: right)
        #expect(actions.suffix(2) == ["inner ended", "outer ended"])
    }

    @Test func `an edge pan starts at its edge and leads away from it`() {
        showScreen()
        add(UIScreenEdgePanGestureRecognizer(), "edge").edges = .left
        phone.drag(from: middle, by: right)
        phone.drag(from: CGPoint(x: 5, y: 400), by: CGVector(dx: 0, dy: 100))
        #expect(actions.isEmpty)
        phone.drag(from: CGPoint(x: 5, y: 400), by: right)
        #expect(actions.last == "edge ended")
    }

    @Test func `a swipe is quick and has a direction`() {
        showScreen()
        add(UISwipeGestureRecognizer(), "right")
        add(UISwipeGestureRecognizer(), "left").direction = .left
        phone.swipe(from: middle, by: right, duration: 2)
        phone.swipe(from: middle, by: right)
        #expect(actions == ["right ended"])
    }

    @Test func `a subclass drives the state machine, and is reset when the finger lifts`() {
        showScreen()
        final class Press: UIGestureRecognizer {
            var resets = 0
            override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent) { state = .began }
            override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent) { state = .ended }
            override func reset() { resets += 1 }
        }
        let press = add(Press(), "press")
        phone.drag(from: middle, by: right)
        #expect(actions == ["press began", "press changed", "press ended"] && press.resets == 1)
    }

    @Test func `a subclass that never decides does not hold the touch for ever`() {
        showScreen()
        let leaks = LeakTracker()
        add(leaks.track(UIGestureRecognizer()), "idle")
        phone.tap(at: middle)
        inner.gestureRecognizers = nil
        #expect(inner.phases == ["began", "ended"] && leaks.survivors.isEmpty)
    }

    @Test func `a finger that is left down does not stand in the way of the next`() {
        showScreen()
        add(UIPanGestureRecognizer(), "pan")
        add(UITapGestureRecognizer(), "tap")
        phone.touchDown(at: middle).move(by: right)
        phone.tap(at: middle)
        #expect(actions.suffix(2) == ["pan cancelled", "tap ended"])
    }

    @Test func `nothing keeps a view and its recogniser after a gesture that removes it`() {
        showScreen()
        let leaks = LeakTracker()
        do {
            let view = leaks.track(UIView(frame: outer.bounds))
            outer.addSubview(view)
            add(leaks.track(UIPanGestureRecognizer()), "pan", to: view).handler = { $0.view?.removeFromSuperview() }
        }
        phone.drag(from: middle, by: right)
        #expect(leaks.survivors.isEmpty)
    }
}
