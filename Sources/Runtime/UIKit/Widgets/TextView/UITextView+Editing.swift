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
    var textDelegate: (any UITextViewDelegate)? {
        (self as UIScrollView).delegate.map { $0 as? any UITextViewDelegate ?? DelegateAdapter($0) }
    }

    func delegateAllowsBeginning() -> Bool { textDelegate?.textViewShouldBeginEditing(self) != false }

    func didBeginEditing() {
        setNeedsLayout()
        textDelegate?.textViewDidBeginEditing(self)
        NotificationCenter.default.post(name: Self.textDidBeginEditingNotification, object: self)
    }

    func delegateAllowsEnding() -> Bool { textDelegate?.textViewShouldEndEditing(self) != false }

    func didEndEditing() {
        setNeedsLayout()
        textDelegate?.textViewDidEndEditing(self)
        NotificationCenter.default.post(name: Self.textDidEndEditingNotification, object: self)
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
