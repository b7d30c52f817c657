import OnionTesting
import Testing
import UIKit

@MainActor
struct TestDeviceTests {
    @Test func `a controller is shown at the device's size, and turns with it`() {
        let phone = TestDevice("iphone-14")
        let screen = phone.show(RecordingViewController("A"))
        #expect(screen.view.frame.size == CGSize(width: 390, height: 844) && screen.view.safeAreaInsets.top == 47)
        #expect(screen.log.take() == ["A willAppear", "A didAppear"])
        phone.rotate(to: .landscape)
        #expect(screen.view.frame.size == CGSize(width: 844, height: 390) && phone.statusBar.isHidden)
        #expect(screen.log.take([.willTransition]) == ["A willTransition"])
    }

    @Test func `settings apply before and after a screen is shown`() {
        let phone = TestDevice("iphone-14")
        phone.layoutDirection = .rightToLeft
        let screen = phone.show(UIViewController())
        phone.style = .dark
        #expect(screen.view.effectiveUserInterfaceLayoutDirection == .rightToLeft)
        #expect(screen.traitCollection.userInterfaceStyle == .dark)
    }

    @Test func `closing the screen pairs its calls and frees it`() {
        let phone = TestDevice("iphone-14")
        let (log, leaks) = (LifecycleLog(), LeakTracker())
        phone.show(leaks.track(RecordingViewController("A", log: log)))
        #expect(leaks.survivors.count == 1 && leaks.survivors[0].contains("TestDeviceTests.swift"))
        phone.close()
        #expect(log.take().last == "A didDisappear" && log.unpairedCalls.isEmpty && leaks.survivors.isEmpty)
    }

    @Test func `a device that shows nothing yet outlives the making of another`() {
        let phone = TestDevice("iphone-14")
        phone.style = .dark
        TestDevice("iphone-8").show(UIViewController())
        let screen = phone.show(UIViewController())
        #expect(screen.view.frame.width == 390 && screen.traitCollection.userInterfaceStyle == .dark)
    }

    @Test func `a screenshot has the device's pixels`() {
        let phone = TestDevice("iphone-14")
        phone.show(UIViewController())
        #expect(UIImage(data: phone.screenshot())?.size == CGSize(width: 1170, height: 2532))
    }

    @Test func `conflicts are collected`() {
        let phone = TestDevice("iphone-14")
        let box = UIView()
        box.translatesAutoresizingMaskIntoConstraints = false
        phone.show(UIViewController()).view.addSubview(box)
        NSLayoutConstraint.activate([10, 20].map(box.widthAnchor.constraint(equalToConstant:)))
        phone.settle()
        #expect(phone.constraintConflicts.count == 1)
    }

    @Test func `tapping a button that is covered warns, and does not trigger it`() {
        let phone = TestDevice("iphone-14")
        var taps = 0
        let view = phone.show(UIViewController()).view!
        let button = UIButton(frame: view.bounds, primaryAction: UIAction { _ in taps += 1 })
        view.addSubview(button)
        phone.tap(button)
        #expect(phone.warnings.isEmpty)
        view.addSubview(UIView(frame: view.bounds))
        phone.tap(button)
        #expect(
            taps == 1 && phone.warnings == ["the tapped UIButton is covered, hidden or disabled: UIView got the touch"])
    }

    @Test func `an unknown device stops the test with the list of devices`() async {
        let result = await #expect(processExitsWith: .failure, observing: [\.standardErrorContent]) {
            await MainActor.run { _ = TestDevice("iphone-99") }
        }
        let message = String(decoding: result?.standardErrorContent ?? [], as: UTF8.self)
        #expect(message.contains("no device \"iphone-99\"") && message.contains("iphone-14"))
    }

    @Test func `a view is found by its text where it has no accessibility label, as on iOS without VoiceOver`() {
        final class Silent: UIButton {
            override var accessibilityLabel: String? {
                get { nil }
                set {}
            }
        }
        let (root, button) = (UIView(), Silent(type: .custom))
        button.setTitle("Order", for: .normal)
        root.addSubview(button)
        #expect(root.findView(label: "Order") === button)
    }
}
