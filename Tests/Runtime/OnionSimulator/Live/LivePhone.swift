import OnionDrawing
import OnionTesting

@testable import OnionSimulator
@testable import UIKit

/// A test device with a live screen and a mouse. Its clock still moves only when told to.
@MainActor
struct LivePhone {
    let device = TestDevice("iphone-x")
    let controller = UIViewController()
    let screen = LiveScreen()
    let pointer: Pointer

    private init() { pointer = Pointer(on: screen) }

    static func use(_ body: (LivePhone) throws -> Void) rethrows {
        Simulator.isWatched = true
        defer { Simulator.isWatched = false }
        let phone = LivePhone()
        phone.controller.view.backgroundColor = .systemBackground
        phone.device.show(phone.controller)
        phone.redraw()
        try body(phone)
    }

    @discardableResult
    func add<View: UIView>(_ view: View, at frame: CGRect) -> View {
        view.frame = frame
        controller.view.addSubview(view)
        redraw()
        return view
    }

    @discardableResult
    func redraw(after seconds: Double = 0) -> [CGRect] {
        device.advance(by: seconds)
        return screen.redraw(scale: 1)
    }

    func click(at point: CGPoint) {
        pointer.press(at: point)
        pointer.release(age: 0.05)
        device.settle()
        redraw()
    }

    /// How many pixels of the kept picture are not those of one that is drawn afresh.
    var stalePixels: Int {
        redraw()
        let fresh = LiveScreen()
        _ = fresh.redraw(scale: 1)
        // Smoothed edges come out a few levels apart under another clip.
        return screen.bitmap!.difference(from: fresh.bitmap!, ignoring: 24).count
    }
}
