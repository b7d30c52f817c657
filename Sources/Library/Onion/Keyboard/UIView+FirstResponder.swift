import UIKit

extension UIView {
    /// The view that is being edited, if it is this one or inside it.
    var firstResponderView: UIView? {
        if isFirstResponder { return self }
        for subview in subviews {
            if let found = subview.firstResponderView { return found }
        }
        return nil
    }

    /// Scrolls the view that is being edited into sight, in each scroll view between it and this view.
    func revealFirstResponder() {
        guard let field = firstResponderView, field !== self else { return }
        // Of a tall text view, the line that is being typed matters.
        let caret = (field as? UITextView).flatMap { text in text.selectedTextRange.map { text.caretRect(for: $0.end) }
        }
        let area = (caret ?? field.bounds).insetBy(dx: 0, dy: -8)
        let around = sequence(first: field, next: \.superview).dropFirst().prefix { $0.isDescendant(of: self) }
        for case let scrollView as UIScrollView in around where !scrollView.isPagingEnabled {
            scrollView.scrollRectToVisible(scrollView.convert(area, from: field), animated: false)
        }
    }
}
