import OnionDrawing
import OnionTesting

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
        LiveScreen.isOn = true
        defer { LiveScreen.isOn = false }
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

    /// How far any channel of the kept picture is from one that is drawn afresh.
    var staleness: Int {
        redraw()
        let fresh = LiveScreen()
        _ = fresh.redraw(scale: 1)
        let (kept, wanted) = (
            screen.bitmap!.withWords { Data(buffer: $0) }, fresh.bitmap!.withWords { Data(buffer: $0) }
        )
        guard kept != wanted else { return 0 }
        let rows = stride(from: 0, to: kept.count, by: 256).map { $0..<min($0 + 256, kept.count) }
        return rows.filter { kept[$0] != wanted[$0] }.joined().map { abs(Int(kept[$0]) - Int(wanted[$0])) }.max() ?? 0
    }
}
