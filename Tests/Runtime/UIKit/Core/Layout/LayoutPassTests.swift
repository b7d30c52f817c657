import Testing
import UIKit

@MainActor
struct LayoutPassTests {
    final class Log { var lines: [String] = [] }

    final class Probe: UIView {
        var name = ""
        var log = Log()
        var onLayout: (() -> Void)?

        override func updateConstraints() {
            log.lines.append("update \(name)")
            super.updateConstraints()
        }

        override func layoutSubviews() {
            log.lines.append("layout \(name)")
            super.layoutSubviews()
            onLayout?()
        }
    }

    let log = Log()

    func chain(_ names: String...) -> [Probe] {
        launchScreen()
        let probes = names.map { name in
            let probe = Probe(frame: CGRect(x: 0, y: 0, width: 100, height: 100))
            (probe.name, probe.log) = (name, log)
            return probe
        }
        for (outer, inner) in zip(probes, probes.dropFirst()) { outer.addSubview(inner) }
        return probes
    }

    @Test func `constraints update from the leaves up, then layout runs from the top down, once`() {
        let views = chain("a", "b", "c")
        views[0].layoutIfNeeded()
        #expect(log.lines == ["update c", "update b", "update a", "layout a", "layout b", "layout c"])
        log.lines = []
        views[0].layoutIfNeeded()
        #expect(log.lines.isEmpty)
    }

    @Test func `a new size makes a view lay out, and a move does not`() {
        let views = chain("a", "b")
        views[0].layoutIfNeeded()
        log.lines = []
        views[1].frame.origin.x = 5
        views[0].layoutIfNeeded()
        #expect(log.lines.isEmpty)
        views[1].frame.size.width = 5
        views[0].layoutIfNeeded()
        #expect(log.lines == ["layout b"])
    }

    @Test func `a changed constant lays out only the container of what moved`() {
        let views = chain("a", "b", "c")
        let box = Box(5, 5, in: views[1])
        let left = box.leftAnchor.constraint(equalTo: views[1].leftAnchor)
        activate(left)
        views[0].layoutIfNeeded()
        log.lines = []
        left.constant = 9
        views[0].layoutIfNeeded()
        #expect(log.lines == ["layout b"])
        #expect(box.frame.minX == 9)
    }

    @Test func `a frame set by hand on a constrained view lasts until its superview's next layout`() {
        let root = looseView(100, 100)
        let box = Box(in: root)
        pinEdges(of: box, to: root)
        root.layoutIfNeeded()
        box.frame.origin.x = 40
        root.setNeedsLayout()
        root.layoutIfNeeded()
        #expect(box.frame.minX == 0)
    }

    @Test func `layout that never settles is given up, with a warning that names the view`() {
        let view = chain("a")[0]
        view.onLayout = { [unowned view] in view.setNeedsLayout() }
        let warnings = RuntimeLog.capture { view.layoutIfNeeded() }
        #expect(warnings.count == 1 && warnings[0].contains("Probe does not settle"))
    }

    @Test(
        arguments: [
            (UIView.AutoresizingMask.flexibleWidth, 20.0, 140.0), (.flexibleLeftMargin, 120, 40),
            (.flexibleRightMargin, 20, 40),
            ([.flexibleLeftMargin, .flexibleWidth, .flexibleRightMargin], 40, 80), ([], 20, 40),
        ] as [(UIView.AutoresizingMask, Double, Double)])
    func `springs share the growth in proportion`(mask: UIView.AutoresizingMask, x: Double, width: Double) {
        let root = looseView(100, 100)
        let view = UIView(frame: CGRect(x: 20, y: 0, width: 40, height: 10))
        view.autoresizingMask = mask
        root.addSubview(view)
        root.frame.size.width = 0
        root.frame.size.width = 200
        #expect(view.frame.figures == [x, 0, width, 10])
    }

    @Test func `asking a view's layer for layout lays the view out`() {
        let view = chain("view")[0]
        view.layoutIfNeeded()
        log.lines = []
        view.layer.setNeedsLayout()
        #expect(view.layer.needsLayout())
        view.layer.layoutIfNeeded()
        #expect(log.lines == ["layout view"] && !view.layer.needsLayout())
    }
}
