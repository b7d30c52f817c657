/// Gives `UITextView.delegate` its type, as `_TableDelegating` does a table's.
@preconcurrency @MainActor
public protocol _TextDelegating: UIScrollView {}

extension _TextDelegating {
    @_disfavoredOverload
    public var delegate: (any UITextViewDelegate)? {
        get { (self as UIScrollView).delegate as? any UITextViewDelegate }
        set { (self as UIScrollView).delegate = newValue }
    }
}

// Editing, with the delegate's calls and the notifications.
extension UITextView: TypingTarget {
    private var textDelegate: (any UITextViewDelegate)? { (self as UIScrollView).delegate as? any UITextViewDelegate }

    func beginEditing(by become: () -> Bool) -> Bool {
        guard !isFirstResponder else { return true }
        guard claimFocus(), textDelegate?.textViewShouldBeginEditing(self) != false, become()
        else { return false }
        setNeedsLayout()
        textDelegate?.textViewDidBeginEditing(self)
        NotificationCenter.default.post(name: Self.textDidBeginEditingNotification, object: self)
        return true
    }

    func endEditing(by resign: () -> Bool) -> Bool {
        wantsFocus = false
        guard isFirstResponder, textDelegate?.textViewShouldEndEditing(self) != false, resign() else { return false }
        unmarkText()
        setNeedsLayout()
        textDelegate?.textViewDidEndEditing(self)
        NotificationCenter.default.post(name: Self.textDidEndEditingNotification, object: self)
        return true
    }

    func accepts(typed text: String) -> Bool {
        let range = text.isEmpty ? buffer.deletion : buffer.target
        return textDelegate?.textView(self, shouldChangeTextIn: range, replacementText: text) != false
    }

    func selectionDidChange() {
        if isScrollEnabled { scrollRangeToVisible(selectedRange) }
        textDelegate?.textViewDidChangeSelection(self)
    }

    func edit(_ range: NSRange, to text: String) {
        buffer.replace(range, with: text, attributes: typingAttributes.isEmpty ? nil : typingAttributes)
        selectionDidChange()
        textDelegate?.textViewDidChange(self)
        NotificationCenter.default.post(name: Self.textDidChangeNotification, object: self)
    }
}
