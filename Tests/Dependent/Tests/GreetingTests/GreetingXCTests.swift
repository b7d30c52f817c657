import Greeting
import OnionTesting
import UIKit
import XCTest

final class GreetingXCTests: XCTestCase {
    @MainActor func testTheButtonIsInTheSafeArea() async throws {
        try TestDevice.run(on: TestDevice.matrix(devices: ["iphone-8", "iphone-x"])) { phone in
            let button = try XCTUnwrap(phone.show(GreetingViewController()).view.findView(label: "Greet"))
            XCTAssertEqual(button.frameInWindow.minY, phone.window.safeAreaInsets.top + 10)
        }
    }
}
