import OnionTesting
import Testing
import UIKit

@MainActor
struct RestlessScreenTests {
    @Test func `a screen that never rests is waited for at length only once`() {
        let device = TestDevice("iphone-16")
        let view: UIView = device.show(UIViewController()).view
        var pulses = 0
        func pulse() {
            pulses += 1
            guard pulses < 100 else { return }
            UIView.animate(withDuration: 0.5) {
                view.alpha = 1.5 - view.alpha
            } completion: { _ in
                pulse()
            }
        }
        pulse()
        let waits = (1...2).map { _ in
            let start = AnimationClock.now
            Simulator.settle()
            return (AnimationClock.now - start).rounded()
        }
        pulses = 100
        #expect(waits == [30, 1])
    }
}
