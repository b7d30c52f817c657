import UIKit

/// Holds a child's view while its container moves it. The child keeps the container's safe area and margins wherever
/// this view goes, so that its content does not jump.
final class SlidingView: UIView {
    init() {
        super.init(frame: .zero)
        clipsToBounds = true
        // It is given the container's margins, which hold the safe area already.
        insetsLayoutMarginsFromSafeArea = false
    }

    @available(*, unavailable)
    required init?(coder: NSCoder) { nil }

    /// Sets the frame, whatever transform has been applied.
    func place(at frame: CGRect) {
        bounds.size = frame.size
        center = CGPoint(x: frame.midX, y: frame.midY)
    }

    override func safeAreaInsetsDidChange() {
        super.safeAreaInsetsDidChange()
        (owningViewController as? ContainerViewController)?.updateSafeAreaShares()
    }
}
