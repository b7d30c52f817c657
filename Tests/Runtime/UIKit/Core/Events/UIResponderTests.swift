import OnionTesting
import Testing
import UIKit

@MainActor
struct UIResponderTests {
    private let phone = TestDevice("iphone-14")
    private let screen = UIViewController()
    private let outer = TouchSpy(frame: CGRect(x: 0, y: 0, width: 200, height: 200))
    private let inner = TouchSpy(frame: CGRect(x: 50, y: 50, width: 50, height: 50))

    private func showScreen() {
        phone.show(screen).view.addSubview(outer)
        outer.addSubview(inner)
    }

    @Test func `the chain runs through views, the controller and the window to the application`() {
        showScreen()
        let chain = Array(sequence(first: inner as UIResponder, next: \.next))
        #expect(chain == [inner, outer, screen.view, screen, phone.window, UIApplication.shared])
    }

    @Test func `a touch stays with the view that it hit, and goes up the chain only through super`() {
        showScreen()
        phone.drag(from: CGPoint(x: 60, y: 60), by: CGVector(dx: 250, dy: 0))
        #expect(inner.phases == ["began", "moved", "ended"] && outer.phases == ["began"])
    }

    @Test func `a second finger cancels the first`() {
        showScreen()
        let first = phone.touchDown(at: CGPoint(x: 60, y: 60))
        phone.tap(at: CGPoint(x: 300, y: 300))
        first.lift()
        #expect(inner.phases == ["began", "cancelled"])
    }

    @Test func `there is one first responder, and it must be in a window`() {
        showScreen()
        #expect(!TouchSpy().becomeFirstResponder() && !screen.becomeFirstResponder())
        #expect(outer.becomeFirstResponder() && inner.becomeFirstResponder() && !outer.isFirstResponder)
        inner.removeFromSuperview()
        #expect(!inner.isFirstResponder)
    }

    @Test func `ending editing reaches only the views below`() {
        showScreen()
        outer.becomeFirstResponder()
        inner.endEditing(true)
        #expect(outer.isFirstResponder)
        screen.view.endEditing(true)
        #expect(!outer.isFirstResponder)
    }
}
