import UIKit

/// Runs a closure after some time on screen, unless it is cancelled first.
///
/// It is an animation that cannot be seen. So it follows the test kit's clock, and takes no time where animations are
/// turned off.
@MainActor
final class Delay {
    private let marker: UIView = PrivateView()
    private var action: (() -> Void)?

    init(_ seconds: TimeInterval, in view: UIView, then action: @escaping () -> Void) {
        self.action = action
        marker.isUserInteractionEnabled = false
        view.addSubview(marker)
        UIView.animate(withDuration: seconds, delay: 0, options: .overrideInheritedDuration) { [marker] in
            marker.alpha = 0
        } completion: { [weak self] _ in
            let action = self?.action
            self?.cancel()
            action?()
        }
    }

    func cancel() {
        action = nil
        marker.removeFromSuperview()
    }
}
