import OnionTesting
import Testing
import UIKit

@MainActor
struct FindingsTests {
    final class Careless: UIViewController {
        override func viewDidLoad() {
            let child = UIViewController()
            addChild(child)
            view.addSubview(child.view)
        }
    }

    /// Its button is under the notch once the phone is turned.
    final class Upright: UIViewController {
        override func viewDidLoad() {
            view.addSubview(UISwitch(frame: CGRect(x: 2, y: 150, width: 51, height: 31)))
        }
    }

    final class Clinging: UIViewController {
        var itself: UIViewController?

        override func viewDidLoad() { itself = self }
    }

    @Test func `a mistake fails the assertion with its fix, unless its rule is ignored`() throws {
        let phone = TestDevice("iphone-x")
        let failure = #expect(throws: TestFailure.self) { try phone.assertNoFindings { phone.show(Careless()) } }
        #expect(failure?.message.contains(#/^1 finding on iphone-x:\n.*\[missing-did-move\]\n  fix: /#) == true)
        try phone.assertNoFindings(ignoring: ["missing-did-move"]) { phone.show(Careless()) }
        #expect(throws: TestFailure.self) { try phone.assertNoFindings(ignoring: ["missing-didmove"]) {} }
    }

    @Test func `a screen is looked at each time it rests, and not only at the end`() {
        let phone = TestDevice("iphone-x")
        #expect(phone.findings { phone.show(Upright()) } == [])
        let findings = phone.findings {
            phone.show(Upright())
            phone.rotate(to: .landscape)
            phone.rotate(to: .portrait)
        }
        #expect(findings.map(\.rule) == ["outside-safe-area"])
    }

    @Test func `closing the screen shows a leak`() {
        let phone = TestDevice()
        let findings = phone.findings {
            phone.show(Clinging())
            phone.close()
        }
        #expect(findings.map(\.rule) == ["leak"])
    }
}
