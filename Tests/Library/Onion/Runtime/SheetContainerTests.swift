import Onion
import OnionTesting
import Testing
import UIKit

@MainActor
final class SheetContainerTests {
    lazy var phone = TestDevice("iphone-14")
    lazy var map = Child("map")
    lazy var list = List()
    var changes: [Int] = []

    var top: CGFloat { list.view.frameInWindow.minY }

    @discardableResult
    func show(_ detents: [SheetViewController.Detent] = [.points(120), .fraction(0.5), .full]) -> SheetViewController {
        _ = phone
        let sheet = phone.show(map.wrapInSheet(list, detents: detents))
        sheet.onDetentChange = { [unowned self] in changes.append($0) }
        return sheet
    }

    @Test func `it starts at the first detent, which is in the map's safe area, and the map takes touches`() {
        let sheet = show()
        #expect(list.view.frameInWindow.figures == [0, 690, 390, 154] && map.view.safeAreaInsets.bottom == 154)
        #expect(phone.window.hitTest(CGPoint(x: 100, y: 600), with: nil) === map.view)
        for (index, y) in [(1, 422.0), (2, 47)] {
            sheet.showDetent(at: index)
            phone.settle()
            #expect(list.view.frameInWindow.figures == [0, y, 390, 844 - y] && map.view.safeAreaInsets.bottom == 154)
        }
        #expect(sheet.contentScrollView(for: .bottom) === list.view && sheet.contentScrollView(for: .top) == nil)
        #expect(changes == [1, 2] && sheet.progress == 1 && phone.warnings.isEmpty)
    }

    @Test func `it follows a finger, and rests at the detent that the finger was heading for`() {
        let sheet = show()
        let finger = phone.touchDown(at: CGPoint(x: 100, y: 750)).move(by: CGVector(dx: 0, dy: -110)).hold(for: 0.2)
        #expect(top == 590 && list.scrolled == 0 && abs(sheet.progress - 100 / 643) < 0.001)
        finger.lift()
        phone.settle()
        #expect(top == 690 && changes.isEmpty)
        phone.swipe(from: CGPoint(x: 100, y: 750), by: CGVector(dx: 0, dy: -90), duration: 0.1)
        #expect(top == 422 && list.scrolled == 0)
    }

    @Test func `one finger opens the sheet, scrolls the list, scrolls it back and closes the sheet`() {
        show([.fraction(0.5), .full])
        let finger = phone.touchDown(at: CGPoint(x: 100, y: 800)).move(by: CGVector(dx: 0, dy: -585), duration: 2)
        #expect(top == 47 && abs(list.scrolled - 200) < 10)
        finger.move(by: CGVector(dx: 0, dy: 500), duration: 2).hold(for: 0.2)
        #expect(abs(top - 347) < 15 && list.scrolled == 0)
        finger.lift()
        phone.settle()
        #expect(top == 422 && list.scrolled == 0)
    }

    @Test func `beyond its ends it resists, and springs back`() {
        list.rows = 1
        show([.points(200), .points(300)])
        for (start, distance, limits, rest) in [(650.0, 150.0, 611.0...650, 610.0), (650, -400, 470...509, 510)] {
            let finger = phone.touchDown(at: CGPoint(x: 100, y: start)).move(by: CGVector(dx: 0, dy: distance))
            #expect(limits.contains(top))
            finger.hold(for: 0.2).lift()
            phone.settle()
            #expect(top == CGFloat(rest))
        }
    }

    @Test func `a later move or a finger interrupts where the sheet is, and each completion runs once`() throws {
        let sheet = show()
        var completed: [Int] = []
        sheet.showDetent(at: 2) { completed.append(2) }
        phone.advance(by: 0.1)
        let seen = try #require(sheet.sheetView.layer.presentation()).frame.minY
        sheet.showDetent(at: 1) { completed.append(1) }
        phone.advance(by: 0)
        #expect(completed == [2] && abs((sheet.sheetView.layer.presentation()?.frame.minY ?? 0) - seen) < 1)
        phone.swipe(from: CGPoint(x: 100, y: 600), by: CGVector(dx: 0, dy: 200))
        #expect(completed == [2, 1] && top == 690)
        #expect(misuses { sheet.showDetent(at: 3) { completed.append(3) } }.count == 1 && completed.last == 3)
    }

    @Test func `a fitting sheet follows its panel's constraints, or its preferred size`() {
        let (panel, box) = (UIViewController(), UIView())
        let height = box.heightAnchor.constraint(equalToConstant: 100)
        panel.view.pin(box, to: .safeArea)
        height.isActive = true
        phone.show(map.wrapInSheet(panel, detents: [.fitting, .full]))
        #expect(panel.view.frameInWindow.height == 150 && map.view.safeAreaInsets.bottom == 150)
        height.constant = 60
        phone.settle()
        #expect(box.frameInWindow.figures == [0, 750, 390, 60] && map.view.safeAreaInsets.bottom == 110)
        list.preferredContentSize.height = 200
        show([.fitting])
        #expect(list.view.safeAreaLayoutGuide.layoutFrame.height == 200 && phone.warnings.isEmpty)
    }

    @Test func `it rises for a field of its own, and not for one of the content's`() {
        show([.points(120)])
        phone.tap(map.addField())
        #expect(top == 690)
        let field = list.addField(at: 20)
        field.becomeFirstResponder()
        phone.settle()
        #expect(top == 844 - 336 - 120 && list.tableView.adjustedContentInset.bottom == 336)
        field.resignFirstResponder()
        phone.settle()
        #expect(top == 690 && list.tableView.adjustedContentInset.bottom == 34)
    }

    @Test(arguments: [false, true])
    func `in a regular width it is a panel at the leading side`(isMirrored: Bool) {
        phone = TestDevice(
            .init("iphone-14-plus", orientation: .landscape, layoutDirection: isMirrored ? .rightToLeft : .leftToRight))
        show()
        let insets = map.view.safeAreaInsets
        #expect(list.view.frameInWindow.figures == [isMirrored ? 494 : 57, 287, 375, 141])
        #expect((isMirrored ? insets.right : insets.left) == 47 + 385 && insets.bottom == 21)
    }

    @Test func `VoiceOver adjusts the grabber, does not reach a covered map, and escapes to the lowest detent`() {
        let sheet = show()
        map.view.isAccessibilityElement = true
        sheet.grabberView.accessibilityIncrement()
        phone.settle()
        #expect(top == 422 && phone.accessibilityElements.contains(map.view))
        phone.tap(sheet.grabberView)
        #expect(
            top == 47 && !phone.accessibilityElements.contains(map.view)
                && sheet.grabberView.accessibilityValue == "100%")
        #expect(phone.performEscape() && top == 690 && !phone.performEscape())
    }

    @Test func `with Reduce Motion it fades in at its new height`() throws {
        phone.isReduceMotionEnabled = true
        let sheet = show()
        sheet.showDetent(at: 1)
        phone.advance(by: 0.05)
        let layer = try #require(sheet.sheetView.layer.presentation())
        #expect(layer.frame.minY == 422 && layer.opacity < 1)
    }

    @Test func `inside a modal container, dragging the sheet down dismisses nothing`() {
        let root = phone.show(UIViewController())
        let sheet = map.wrapInSheet(list, detents: [.full, .points(120)])
        root.present(sheet.wrapInModalContainer(), animated: false)
        phone.drag(from: CGPoint(x: 100, y: 200), by: CGVector(dx: 0, dy: 600))
        #expect(root.presentedViewController != nil && sheet.detentIndex == 1)
    }
}
