/// Allows and follows the editing of a text view.
@preconcurrency @MainActor
public protocol UITextViewDelegate: UIScrollViewDelegate {
    // optional: textViewShouldBeginEditing:
    // default: true
    func textViewShouldBeginEditing(_ textView: UITextView) -> Bool

    // optional: textViewDidBeginEditing:
    func textViewDidBeginEditing(_ textView: UITextView)

    // optional: textViewShouldEndEditing:
    // default: true
    func textViewShouldEndEditing(_ textView: UITextView) -> Bool

    // optional: textViewDidEndEditing:
    func textViewDidEndEditing(_ textView: UITextView)

    // optional: textView:shouldChangeTextInRange:replacementText:
    // default: true
    func textView(
        _ textView: UITextView, shouldChangeTextIn range: NSRange, replacementText text: String
    ) -> Bool

    // optional: textViewDidChange:
    func textViewDidChange(_ textView: UITextView)

    // optional: textViewDidChangeSelection:
    func textViewDidChangeSelection(_ textView: UITextView)
    // optional: textView:shouldInteractWithURL:inRange:interaction:
    // default: true
    func textView(
        _ textView: UITextView, shouldInteractWith url: URL, in characterRange: NSRange,
        interaction: UITextItemInteraction
    ) -> Bool
    // optional: textView:shouldInteractWithURL:inRange:
    // default: true
    func textView(_ textView: UITextView, shouldInteractWith url: URL, in characterRange: NSRange) -> Bool
    // optional: textView:primaryActionForTextItem:defaultAction:
    // default: defaultAction
    func textView(_ textView: UITextView, primaryActionFor textItem: UITextItem, defaultAction: UIAction) -> UIAction?
}

extension DelegateAdapter: UITextViewDelegate {}
