import Testing
import UIKit

@MainActor
struct ViewTreeTests {
    final class Probe: UIView {
        var calls: [String] = []

        override func willMove(toSuperview newSuperview: UIView?) { calls.append("willSuperview") }
        override func didMoveToSuperview() { calls.append("didSuperview") }
        override func willMove(toWindow newWindow: UIWindow?) { calls.append("willWindow") }
        override func didMoveToWindow() { calls.append(window == nil ? "left" : "entered") }
        override func tintColorDidChange() { calls.append("tint") }
    }

    @Test func `a view hears of its window only when that changes`() {
        let root = launchScreen().view!
        let (probe, box) = (Probe(), UIView())
        root.addSubview(box)
        root.addSubview(probe)
        #expect(exchange(&probe.calls, with: []) == ["willWindow", "willSuperview", "entered", "didSuperview"])
        box.addSubview(probe)
        #expect(exchange(&probe.calls, with: []) == ["willSuperview", "didSuperview"])
        box.removeFromSuperview()
        #expect(probe.calls == ["willWindow", "left"])
    }

    @Test func `layers keep the order of their views`() {
        let root = UIView()
        let views = (0..<4).map { _ in UIView() }
        root.addSubview(views[0])
        root.insertSubview(views[1], at: 0)
        root.insertSubview(views[2], aboveSubview: views[1])
        root.insertSubview(views[3], belowSubview: views[0])
        #expect(root.subviews == [1, 2, 3, 0].map { views[$0] })
        root.bringSubviewToFront(views[2])
        root.exchangeSubview(at: 0, withSubviewAt: 2)
        root.sendSubviewToBack(views[3])
        #expect(root.subviews == [3, 0, 1, 2].map { views[$0] })
        #expect(root.layer.sublayers == root.subviews.map(\.layer))
    }

    @Test func `conversion follows bounds origins and transforms`() {
        let root = looseView(400, 400)
        let view = UIView(frame: CGRect(x: 100, y: 100, width: 100, height: 100))
        root.addSubview(view)
        view.bounds.origin.y = 10
        view.transform = CGAffineTransform(scaleX: 2, y: 2)
        #expect(view.frame.figures == [50, 50, 200, 200])
        #expect(view.convert(CGPoint(x: 0, y: 10), to: root) == CGPoint(x: 50, y: 50))
        #expect(view.convert(CGRect(x: 150, y: 150, width: 20, height: 20), from: nil).figures == [50, 60, 10, 10])
    }

    @Test func `hit testing finds the frontmost view that takes touches`() {
        let root = looseView(100, 100)
        let views = (0..<4).map { _ in UIView(frame: root.bounds) }
        views.forEach(root.addSubview)
        (views[3].isHidden, views[2].alpha, views[1].isUserInteractionEnabled) = (true, 0, false)
        #expect(root.hitTest(CGPoint(x: 5, y: 5), with: nil) === views[0])
        #expect(root.hitTest(CGPoint(x: -5, y: 5), with: nil) == nil)
    }

    @Test func `the tint is inherited, and its change is told`() {
        let (root, probe) = (UIView(), Probe())
        root.addSubview(probe)
        probe.calls = []
        root.tintColor = .red
        #expect(probe.tintColor == .red && probe.calls == ["tint"])
    }
}
