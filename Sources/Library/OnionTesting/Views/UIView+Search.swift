import UIKit

extension UIView {
    /// The views of a class that pass a test, among this one and all below it, parents first. Hidden ones count.
    public func findViews<View: UIView>(
        _ type: View.Type, where isIncluded: (View) -> Bool = { _ in true }
    ) -> [View] {
        let own = (self as? View).flatMap { isIncluded($0) ? [$0] : nil } ?? []
        return own + subviews.flatMap { $0.findViews(type, where: isIncluded) }
    }

    /// The views that pass a test, among this one and all below it, parents first. Hidden ones count.
    public func findViews(where isIncluded: (UIView) -> Bool = { _ in true }) -> [UIView] {
        findViews(UIView.self, where: isIncluded)
    }

    /// The first view with this accessibility identifier, whether or not it shows.
    public func findView(identifier: String) -> UIView? {
        findViews(UIView.self) { $0.accessibilityIdentifier == identifier }.first
    }

    /// The first view that shows and that VoiceOver calls this: a button by its title, a label by its text.
    public func findView(label: String) -> UIView? {
        guard !isHidden, alpha > 0 else { return nil }
        return spokenLabel == label ? self : subviews.lazy.compactMap { $0.findView(label: label) }.first
    }

    /// On iOS, `accessibilityLabel` falls back to a view's text only while an assistive technology is running.
    private var spokenLabel: String? {
        if let accessibilityLabel { return accessibilityLabel }
        if let button = self as? UIButton { return button.configuration?.title ?? button.currentTitle }
        return (self as? UILabel)?.text
    }

    /// The view's bounds in its window's coordinates.
    public var frameInWindow: CGRect { convert(bounds, to: nil) }
}
