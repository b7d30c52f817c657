import OnionTesting
import Testing
import UIKit

@MainActor
struct DeviceStateTests {
    func setUp() {
        UILabel.appearance().numberOfLines = 7
        UIPasteboard.general.string = "copied"
        UIView.setAnimationsEnabled(false)
    }

    /// Whether each of the three things that `setUp` does holds on a device.
    func setUpFound(on phone: TestDevice) -> [Bool] {
        let label = UILabel()
        phone.show(UIViewController()).view.addSubview(label)
        return [label.numberOfLines == 7, UIPasteboard.general.string == "copied", !UIView.areAnimationsEnabled]
    }

    @Test func `nothing reaches from one device to the next`() {
        let first = TestDevice()
        setUp()
        UIApplication.shared.isIdleTimerDisabled = true
        #expect(setUpFound(on: first) == [true, true, true])
        #expect(setUpFound(on: TestDevice()) == [false, false, false] && !UIApplication.shared.isIdleTimerDisabled)
    }

    @Test func `a transaction that was never committed ends with its device`() {
        _ = TestDevice()
        CATransaction.begin()
        CATransaction.setDisableActions(true)
        _ = TestDevice()
        #expect(!CATransaction.disableActions())
    }

    @Test func `what a test sets up before it makes its device holds there, and ends with that device`() {
        _ = TestDevice()
        setUp()
        #expect(setUpFound(on: TestDevice()) == [true, true, true])
        #expect(UIView.areAnimationsEnabled && UIPasteboard.general.string == nil)
        #expect(setUpFound(on: TestDevice()) == [false, false, false])
    }

    @Test func `it holds on each device of a run, and after a screen is closed`() throws {
        _ = TestDevice()
        setUp()
        try TestDevice.run(on: [.init("iphone-14"), .init("iphone-x")]) { phone in
            #expect(setUpFound(on: phone) == [true, true, true])
            phone.close()
            #expect(setUpFound(on: phone) == [true, true, true])
        }
        #expect(setUpFound(on: TestDevice()) == [false, false, false])
    }
}
