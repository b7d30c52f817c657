/// A responder that takes typed text. It raises the keyboard when it becomes the first.
@preconcurrency @MainActor
public protocol UIKeyInput: UITextInputTraits {
    var hasText: Bool { get }

    func insertText(_ text: String)
    func deleteBackward()
}

/// Text with a selection.
@preconcurrency @MainActor
public protocol UITextInput: UIKeyInput {
    var selectedTextRange: UITextRange? { get set }
    var endOfDocument: UITextPosition { get }

    func text(in range: UITextRange) -> String?
    func replace(_ range: UITextRange, withText text: String)
}

extension UITextInput {
    public var beginningOfDocument: UITextPosition { UITextPosition(0) }
    /// The text that an input method is still composing.
    public var markedTextRange: UITextRange? { (self as? any TypingTarget)?.buffer.marked.map(UITextRange.init) }

    public func setMarkedText(_ markedText: String?, selectedRange: NSRange) {
        guard let target = self as? any TypingTarget else {
            return RuntimeLog.unsupported("Marked text in a custom UITextInput")
        }
        target.mark(markedText ?? "", selecting: selectedRange)
    }

    public func unmarkText() { if markedTextRange != nil { (self as? any TypingTarget)?.buffer.marked = nil } }

    public func position(from position: UITextPosition, offset: Int) -> UITextPosition? {
        let reach = -position.offset...endOfDocument.offset - position.offset
        return reach.contains(offset) ? UITextPosition(position.offset + offset) : nil
    }

    public func offset(from: UITextPosition, to toPosition: UITextPosition) -> Int { toPosition.offset - from.offset }

    public func textRange(from fromPosition: UITextPosition, to toPosition: UITextPosition) -> UITextRange? {
        let start = min(fromPosition.offset, toPosition.offset)
        return UITextRange(NSRange(location: start, length: abs(offset(from: fromPosition, to: toPosition))))
    }
}
