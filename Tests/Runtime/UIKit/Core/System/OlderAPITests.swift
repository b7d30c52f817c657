import OnionTesting
import Testing
import UIKit

@MainActor
struct OlderAPITests {
    @Test func `the rotation callbacks from before iOS 8 come in order`() {
        final class Witness: UIViewController {
            var calls: [String] = []

            override func willRotate(to new: UIInterfaceOrientation, duration: TimeInterval) { note("will", new) }
            override func willAnimateRotation(to new: UIInterfaceOrientation, duration: TimeInterval) {
                note("animate", new)
            }
            override func didRotate(from old: UIInterfaceOrientation) { note("did", old) }

            func note(_ call: String, _ orientation: UIInterfaceOrientation) {
                calls.append("\(call) \(orientation) \(Int(view.bounds.width))")
            }
        }
        let phone = TestDevice("iphone-8")
        let witness = phone.show(Witness())
        phone.rotate(to: .landscape)
        #expect(witness.calls == ["will landscapeRight 375", "animate landscapeRight 667", "did portrait 667"])
    }

    @Test func `an app that ignores events takes no touch until each call is ended`() {
        let phone = TestDevice()
        phone.show(UIViewController())
        UIApplication.shared.beginIgnoringInteractionEvents()
        UIApplication.shared.beginIgnoringInteractionEvents()
        UIApplication.shared.endIgnoringInteractionEvents()
        #expect(phone.window.hitTest(CGPoint(x: 9, y: 99), with: nil) == nil)
        UIApplication.shared.endIgnoringInteractionEvents()
        #expect(phone.window.hitTest(CGPoint(x: 9, y: 99), with: nil) != nil)
    }

    @Test func `a fresh device takes touches, though the last app ignored them`() {
        TestDevice().show(UIViewController())
        UIApplication.shared.beginIgnoringInteractionEvents()
        TestDevice().show(UIViewController())
        #expect(!UIApplication.shared.isIgnoringInteractionEvents)
    }

    @Test func `an alert view shows as an alert`() {
        let phone = TestDevice()
        let root = phone.show(UIViewController())
        let alert = UIAlertView()
        alert.addButton(withTitle: "OK")
        alert.show()
        phone.settle()
        let titles = (root.presentedViewController as? UIAlertController)?.actions.map(\.title)
        #expect(titles == ["OK"])
    }

    @Test func `a pattern colour is its image's mean, and says so`() {
        let image = UIGraphicsImageRenderer(size: CGSize(width: 4, height: 4)).image { context in
            UIColor.red.setFill()
            context.fill(CGRect(x: 0, y: 0, width: 4, height: 4))
        }
        var color: UIColor?
        let warnings = RuntimeLog.capture { color = UIColor(patternImage: image) }
        #expect(color == .red)
        #expect(warnings.count == 1)
    }

    @Test func `a placeholder timer is not valid`() {
        #expect(!Timer().isValid)
    }

    @Test func `a relative date reads as words`() {
        let formatter = RelativeDateTimeFormatter()
        formatter.locale = Locale(identifier: "en_US")
        let now = Date(timeIntervalSince1970: 1_000_000)
        #expect(formatter.localizedString(for: now.addingTimeInterval(-7200), relativeTo: now) == "2 hours ago")
    }
}
