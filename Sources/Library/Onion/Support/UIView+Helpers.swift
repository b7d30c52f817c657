import UIKit

extension UIView {
    /// The nearest view controller in the responder chain.
    var owningViewController: UIViewController? {
        sequence(first: self as UIResponder, next: \.next).lazy.compactMap { $0 as? UIViewController }.first
    }

    var isRightToLeft: Bool { effectiveUserInterfaceLayoutDirection == .rightToLeft }

    /// Whether a background colour, its own or that of a view which fills it, hides all that lies behind.
    var hidesWhatIsBehind: Bool {
        guard !isHidden, alpha == 1 else { return false }
        return backgroundColor?.cgColor.alpha == 1
            || subviews.contains { $0.frame.contains(bounds) && $0.hidesWhatIsBehind }
    }

    /// A plain root view. A view controller that makes its own is never given an app's xib of a similar name.
    static func makeRootView() -> UIView {
        let view = UIView(frame: UIScreen.main.bounds)
        view.autoresizingMask = [.flexibleWidth, .flexibleHeight]
        return view
    }
}

/// A container's own stack view. Its class tells frame snapshots that it is not the app's.
final class PrivateStackView: UIStackView {}

/// A container's own plain view, such as a backdrop.
final class PrivateView: UIView {}
