import UIKit

/// An invisible view that is as high as the part of its superview which the keyboard covers. It has the superview
/// laid out again whenever the keyboard moves, within the keyboard's own animation.
final class KeyboardProbe: UIView {
    /// How far the keyboard reaches above the superview's safe area. It is 0 while the keyboard is away.
    var rise: CGFloat {
        let rise = bounds.height - (superview?.safeAreaInsets.bottom ?? 0)
        return rise > 0.5 ? rise : 0
    }

    init(in view: UIView) {
        super.init(frame: .zero)
        isHidden = true
        view.pin(self, to: .bounds, edges: [.leading, .bottom, .trailing])
        topAnchor.constraint(equalTo: view.keyboardLayoutGuide.topAnchor).withPriority(.almostRequired).isActive = true
    }

    @available(*, unavailable)
    required init?(coder: NSCoder) { nil }
}
