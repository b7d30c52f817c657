import OnionTesting
import Testing
import UIKit

private final class Escapable: UIViewController {
    var escapes = 0

    override func accessibilityPerformEscape() -> Bool {
        escapes += 1
        return true
    }
}

@MainActor
struct AccessibilityTests {
    private let phone = TestDevice("iphone-14")

    private func button(_ title: String, in view: UIView) -> UIButton {
        let button = UIButton(primaryAction: UIAction(title: title) { _ in })
        view.addSubview(button)
        return button
    }

    @Test func `a button is one element, named by its title unless it has a label`() {
        let button = button("Done", in: phone.show(UIViewController()).view)
        #expect(phone.accessibilityElements == [button] && button.accessibilityLabel == "Done")
        (button.accessibilityLabel, button.isEnabled) = ("Finish", false)
        #expect(button.accessibilityLabel == "Finish" && button.accessibilityTraits == [.button, .notEnabled])
    }

    @Test func `a modal view hides its siblings, and gets the escape gesture first`() {
        let (screen, panel) = (phone.show(Escapable()), Escapable())
        screen.addChild(panel)
        screen.view.addSubview(panel.view)
        let (inside, outside) = (button("In", in: panel.view), button("Out", in: screen.view))
        #expect(phone.accessibilityElements == [inside, outside])
        phone.performEscape()
        panel.view.accessibilityViewIsModal = true
        #expect(phone.accessibilityElements == [inside])
        phone.performEscape()
        #expect(screen.escapes == 1 && panel.escapes == 1)
    }

    @Test func `an escape in a presented screen does not reach its presenter`() {
        let (screen, presented) = (phone.show(Escapable()), UIViewController())
        presented.modalPresentationStyle = .overFullScreen
        screen.present(presented, animated: false)
        phone.settle()
        phone.performEscape()
        #expect(screen.escapes == 0)
    }

    @Test func `an escape that nothing takes says so`() {
        phone.show(UIViewController())
        #expect(!phone.performEscape())
    }

    @Test func `settings and announcements last as long as the device`() {
        phone.isReduceMotionEnabled = true
        phone.show(UIViewController())
        UIAccessibility.post(notification: .announcement, argument: "Saved")
        #expect(UIAccessibility.isReduceMotionEnabled && phone.announcements == ["Saved"])
        #expect(TestDevice().announcements.isEmpty && !UIAccessibility.isReduceMotionEnabled)
    }
}
