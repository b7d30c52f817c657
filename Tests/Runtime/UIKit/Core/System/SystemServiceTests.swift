import OnionTesting
import Testing
import UIKit

@MainActor
struct SystemServiceTests {
    @Test func `the device says what it is and how it is held`() {
        let pad = TestDevice("ipad-10", system: 26)
        pad.show(UIViewController())
        pad.rotate(to: .landscape)
        #expect(UIDevice.current.model == "iPad")
        #expect(UIDevice.current.systemVersion == "26.0")
        #expect(UIDevice.current.orientation.isLandscape)
    }

    @Test func `a pasteboard holds one thing, and a URL reads as text too`() {
        let pasteboard = UIPasteboard()
        pasteboard.url = URL(string: "https://example.com")
        #expect(pasteboard.string == "https://example.com")
        pasteboard.string = "text"
        #expect(pasteboard.url == nil)
        #expect(pasteboard.changeCount == 2)
    }

    @Test func `the share sheet completes as cancelled`() {
        let phone = TestDevice()
        let sheet = UIActivityViewController(activityItems: ["text"], applicationActivities: nil)
        var results: [Bool] = []
        sheet.completionWithItemsHandler = { _, isCompleted, _, _ in results.append(isCompleted) }
        phone.show(UIViewController()).present(sheet, animated: false)
        sheet.dismiss(animated: false)
        phone.settle()
        #expect(results == [false])
    }

    @Test func `a registration hears of its own traits only, until it is withdrawn`() {
        let phone = TestDevice()
        let view: UIView = phone.show(UIViewController()).view
        var former: [UIUserInterfaceStyle] = []
        let registration = view.registerForTraitChanges([UITraitUserInterfaceStyle.self]) { (_: UIView, old) in
            former.append(old.userInterfaceStyle)
        }
        phone.rotate(to: .landscape)
        phone.style = .dark
        view.unregisterForTraitChanges(registration)
        phone.style = .light
        #expect(former == [.light])
    }
}
