import UIKit

/// A mouse on a live screen: its button is a finger, and its wheel scrolls. Points are in the screen's coordinates.
@MainActor
package final class Pointer {
    private let keyboard: KeyboardView
    private var touch: (finger: Finger, window: UIWindow)?
    private var isOnKeyboard: Bool = false

    package var isDown: Bool { touch != nil || isOnKeyboard }

    package init(on screen: LiveScreen) { keyboard = screen.keyboard }

    /// A press beside the screen lands on its edge, which makes edge swipes easy.
    package func press(at point: CGPoint) {
        cancel()
        let point = Self.onScreen(point)
        isOnKeyboard = keyboard.frame.contains(point)
        guard !isOnKeyboard else { return keyboard.press(at: point) }
        guard let window = Self.view(at: point)?.window else { return }
        touch = (Finger(landingAt: window.convert(screenPoint: point), in: window), window)
    }

    /// - Parameter age: The seconds since the press.
    package func move(to point: CGPoint, age: TimeInterval) {
        if isOnKeyboard { keyboard.press(at: point) }
        if let touch { touch.finger.move(to: touch.window.convert(screenPoint: Self.onScreen(point)), age: age) }
    }

    /// What the key that is being pressed will enter. It is empty for the delete key.
    package var pendingText: String? { isOnKeyboard ? keyboard.pendingText : nil }

    package func release(age: TimeInterval) {
        if exchange(&isOnKeyboard, with: false) { keyboard.release() }
        guard let (finger, window) = touch.take() else { return }
        let point = window.layer.convert(finger.point, to: nil)
        guard finger.isTap, UIApplication.shared.statusBarFrame.contains(point) else { return finger.lift(age: age) }
        finger.cancel()
        UIScrollView.scrollToTop(in: window)
    }

    package func cancel() {
        isOnKeyboard = false
        keyboard.press(at: nil)
        touch.take()?.finger.cancel()
    }

    /// Moves the innermost scroll view at a point that has room. A plain wheel also moves one that only goes sideways.
    package func scroll(by distance: CGVector, at point: CGPoint) {
        guard !isDown, !keyboard.frame.contains(point), let hit = Self.view(at: point) else { return }
        let views = hit.lineage.compactMap { $0 as? UIScrollView }.filter(\.isScrollEnabled)
        let isSideways =
            abs(distance.dx) > abs(distance.dy) || !views.contains { $0.scrollableAxes.contains(.vertical) }
        let axis: NSLayoutConstraint.Axis = isSideways ? .horizontal : .vertical
        let length = abs(distance.dx) > abs(distance.dy) ? distance.dx : distance.dy
        guard length != 0 else { return }
        views.first { $0.hasRoom(along: axis, forFingerMoving: -length) }?.scroller.roll(by: length, along: axis)
    }

    static func view(at point: CGPoint) -> UIView? {
        for window in LiveScreen.windows.reversed() {
            if let view = window.hitTest(window.convert(screenPoint: point), with: nil) { return view }
        }
        return nil
    }

    private static func onScreen(_ point: CGPoint) -> CGPoint {
        let size = UIScreen.main.bounds.size
        return CGPoint(x: min(max(point.x, 0), size.width - 0.5), y: min(max(point.y, 0), size.height - 0.5))
    }
}

extension UIView {
    func convert(screenPoint point: CGPoint) -> CGPoint { layer.convert(point, from: nil) }
}
