/// Allows and follows the editing of a text view.
@preconcurrency @MainActor
public protocol UITextViewDelegate: UIScrollViewDelegate {
    func textViewShouldBeginEditing(_ textView: UITextView) -> Bool  // optional
    func textViewDidBeginEditing(_ textView: UITextView)  // optional
    func textViewShouldEndEditing(_ textView: UITextView) -> Bool  // optional
    func textViewDidEndEditing(_ textView: UITextView)  // optional
    func textView(
        _ textView: UITextView, shouldChangeTextIn range: NSRange, replacementText text: String
    ) -> Bool  // optional
    func textViewDidChange(_ textView: UITextView)  // optional
    func textViewDidChangeSelection(_ textView: UITextView)  // optional
}
