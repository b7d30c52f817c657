import Onion
import OnionTesting
import Testing
import UIKit

@MainActor
final class DrawerTests {
    let log = LifecycleLog()
    lazy var phone = TestDevice("iphone-14")
    lazy var panel = Child("panel", log: log)
    lazy var content = Child("content", log: log)
    var changes: [Bool] = []

    func show(_ edge: ContainerEdge = .leading, size: DrawerViewController.Size = .fraction(0.5))
        -> DrawerViewController
    {
        _ = phone
        let drawer = phone.show(content.wrapInDrawer(panel, from: edge, size: size))
        drawer.onOpenChange = { [unowned self] in changes.append($0) }
        log.take()
        return drawer
    }

    @Test(arguments: [
        (ContainerEdge.leading, false, [5.0, 400, 1, 0], [0.0, 0, 195, 844]),
        (.leading, true, [385, 400, -1, 0], [195, 0, 195, 844]),
        (.trailing, false, [385, 400, -1, 0], [195, 0, 195, 844]), (.top, false, [200, 50, 0, 1], [0, 0, 390, 422]),
        (.bottom, false, [200, 830, 0, -1], [0, 422, 390, 422]),
    ])
    func `it is swiped in from each edge, and out again`(
        edge: ContainerEdge, isMirrored: Bool, path: [Double], frame: [Double]
    ) {
        phone.layoutDirection = isMirrored ? .rightToLeft : .leftToRight
        let drawer = show(edge)
        #expect(!panel.isViewLoaded)
        let (start, way) = (CGPoint(x: path[0], y: path[1]), CGVector(dx: path[2] * 300, dy: path[3] * 300))
        phone.drag(from: start, by: way)
        #expect(drawer.isOpen && panel.view.frameInWindow.figures == frame && drawer.dimmingView.alpha == 1)
        phone.drag(from: CGPoint(x: start.x + way.dx, y: start.y + way.dy), by: CGVector(dx: -way.dx, dy: -way.dy))
        #expect(log.take() == ["panel willAppear", "panel didAppear", "panel willDisappear", "panel didDisappear"])
        #expect(changes == [true, false] && panel.view.window == nil && phone.warnings.isEmpty)
    }

    @Test func `the panel and the dimming follow the finger, and go back if it lets go early`() {
        let drawer = show()
        let finger = phone.touchDown(at: CGPoint(x: 5, y: 400)).move(by: CGVector(dx: 49, dy: 0)).hold(for: 0.2)
        #expect(panel.view.frameInWindow.figures == [-156, 0, 195, 844] && abs(drawer.dimmingView.alpha - 0.2) < 0.001)
        finger.lift()
        phone.settle()
        #expect(log.take() == ["panel willAppear", "panel willDisappear", "panel didDisappear"] && changes.isEmpty)
    }

    @Test func `a drag from the middle, or with swiping off, opens nothing`() {
        let drawer = show()
        phone.drag(from: CGPoint(x: 60, y: 400), by: CGVector(dx: 300, dy: 0))
        drawer.isSwipeEnabled = false
        phone.drag(from: CGPoint(x: 5, y: 400), by: CGVector(dx: 300, dy: 0))
        #expect(!panel.isViewLoaded)
    }

    @Test func `open, it hides the content from VoiceOver, and closes on a tap or an escape`() {
        let drawer = show()
        (content.view.isAccessibilityElement, panel.style) = (true, .lightContent)
        drawer.setOpen(true)
        phone.settle()
        #expect(
            phone.accessibilityElements.map(\.accessibilityLabel) == ["Close"] && phone.statusBar.style == .lightContent
        )
        #expect(phone.performEscape())
        drawer.setOpen(true)
        phone.settle()
        phone.tap(at: CGPoint(x: 300, y: 400))
        #expect(changes == [true, false, true, false] && phone.statusBar.style == .default)
        #expect(phone.accessibilityElements == [content.view] && !phone.performEscape())
    }

    @Test func `points count from the safe area, and a fitting panel takes its own height`() {
        show(.leading, size: .points(200)).setOpen(true)
        phone.rotate(to: .landscape)
        #expect(panel.view.frameInWindow.figures == [0, 0, 247, 390])
        let sheet = Child("sheet", height: 150)
        phone.show(UIViewController().wrapInDrawer(sheet, from: .bottom, size: .fitting)).setOpen(true)
        phone.settle()
        #expect(sheet.view.frameInWindow.figures == [0, 240, 844, 150] && phone.deferredScreenEdges == .bottom)
    }

    @Test func `the edge wins over a list in the content, and a list in the panel scrolls to its end first`() {
        let drawer = show(.top)
        let lists = [content, panel].map { owner in
            let list = UIScrollView()
            owner.view.pinToBounds(list)
            (list.contentInsetAdjustmentBehavior, list.contentSize) = (.never, CGSize(width: 390, height: 600))
            list.alwaysBounceVertical = true
            return list
        }
        phone.settle()
        phone.drag(from: CGPoint(x: 200, y: 50), by: CGVector(dx: 0, dy: 350))
        #expect(drawer.isOpen)
        phone.drag(from: CGPoint(x: 200, y: 400), by: CGVector(dx: 0, dy: -350))
        #expect(drawer.isOpen && lists[1].contentOffset.y == 178)
        phone.drag(from: CGPoint(x: 200, y: 400), by: CGVector(dx: 0, dy: -350))
        #expect(!drawer.isOpen)
    }

    @Test func `a call waits for the finger, and a turn of the device ends the drag`() {
        let drawer = show()
        let finger = phone.touchDown(at: CGPoint(x: 5, y: 400)).move(by: CGVector(dx: 60, dy: 0))
        var completions = 0
        drawer.setOpen(true) { completions += 1 }
        phone.advance(by: 1)
        #expect(completions == 0)
        phone.rotate(to: .landscape)
        finger.lift()
        phone.settle()
        #expect(completions == 1 && panel.view.frameInWindow.figures == [0, 0, 422, 390] && log.unpairedCalls.isEmpty)
    }

    @Test func `with Reduce Motion the panel fades in its place`() throws {
        phone.isReduceMotionEnabled = true
        show().setOpen(true)
        phone.advance(by: 0.1)
        let layer = try #require(panel.view.layer.presentation())
        #expect(layer.frame.minX == 0 && layer.opacity > 0 && layer.opacity < 1)
    }

    @Test func `a fitting panel takes its preferred size within its safe area, and follows it`() {
        panel.preferredContentSize.height = 200
        show(.bottom, size: .fitting).setOpen(true)
        phone.settle()
        #expect(panel.view.frameInWindow.figures == [0, 610, 390, 234])
        panel.preferredContentSize.height = 300
        phone.settle()
        #expect(panel.view.frameInWindow.minY == 510)
    }

    @Test func `a field behind the panel gives up the keyboard`() {
        let drawer = show()
        phone.tap(content.addField())
        drawer.setOpen(true)
        phone.settle()
        #expect(phone.keyboardFrame == nil)
    }

    @Test func `of drawers on both sides, one is open at a time, from code or by a finger`() {
        let inner = content.wrapInDrawer(panel, from: .leading)
        let outer = phone.show(inner.wrapInDrawer(Child("filters"), from: .trailing))
        for (opened, other) in [(inner, outer), (outer, inner), (inner, outer)] {
            opened.setOpen(true)
            phone.advance(by: 0.1)
            #expect(opened.isOpen && !other.isOpen)
        }
        phone.settle()
        let swipe = { self.phone.drag(from: CGPoint(x: 385, y: 400), by: CGVector(dx: -300, dy: 0)) }
        swipe()
        #expect(!inner.isOpen && !outer.isOpen)
        swipe()
        #expect(!inner.isOpen && outer.isOpen)
    }

    @Test(arguments: [
        (DrawerViewController.Style.push, false, [195.0, 0, 390, 844]), (.push, true, [-195, 0, 390, 844]),
        (.zoom, false, [195, 63.3, 331.5, 717.4]), (.zoom, true, [-136.5, 63.3, 331.5, 717.4]),
    ])
    func `the content moves aside, keeps its safe area, and comes back`(
        style: DrawerViewController.Style, isMirrored: Bool, frame: [Double]
    ) {
        phone.layoutDirection = isMirrored ? .rightToLeft : .leftToRight
        let drawer = phone.show(content.wrapInDrawer(panel, size: .fraction(0.5), style: style))
        drawer.setOpen(true)
        phone.settle()
        #expect(content.view.frameInWindow.figures == frame)
        #expect(
            abs(content.view.safeAreaInsets.top - 47) < 0.001 && abs(content.view.safeAreaInsets.bottom - 34) < 0.001)
        phone.tap(at: CGPoint(x: isMirrored ? 50 : 340, y: 400))
        #expect(!drawer.isOpen && content.view.frameInWindow == phone.window.bounds && phone.warnings.isEmpty)
    }
}
