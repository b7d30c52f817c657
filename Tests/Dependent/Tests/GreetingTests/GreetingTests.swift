import Greeting
import Onion
import OnionTesting
import Testing
import UIKit

@MainActor @Test(arguments: TestDevice.matrix(devices: ["iphone-x"], orientations: [.portrait, .landscape]))
func `a tap greets`(configuration: TestDevice.Configuration) throws {
    let phone = TestDevice(configuration)
    try phone.assertNoFindings {
        phone.show(GreetingViewController())
        phone.tap(try #require(phone.window.findView(label: "Greet")))
    }
    try phone.assertSnapshot(as: .frames)
}

@MainActor @Test func `a finding is placed in this file`() {
    let phone = TestDevice()
    let findings = phone.findings { phone.show(UIViewController()).view.addSubview(GreetingViewController().view) }
    #expect(findings.map(\.rule) == ["view-without-parent"])
    #expect(findings.first?.file == #filePath)
    #expect(findings.first?.line == #line - 3)
}

@MainActor @Test func `the library's container keeps the contract`() throws {
    try TestDevice().assertContainerContract { $0.wrapInModalContainer() }
}
