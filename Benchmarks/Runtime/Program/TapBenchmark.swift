import OnionTesting
import UIKit

/// Taps a button 100 times, as a user's test would.
@MainActor
enum TapBenchmark {
    static func run() {
        let device = TestDevice()
        let prepare: @MainActor () -> () -> Void = {
            let screen = device.show(TappedScreen())
            return {
                for _ in 0..<100 { device.tap(screen.button) }
                if screen.button.currentTitle != "100 orders" { fail("The button was not tapped.") }
            }
        }
        race(rounds: 9, [("taps", prepare)])
    }
}
