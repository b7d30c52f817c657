/// Text with a selection.
@preconcurrency @MainActor
public protocol UITextInput: UIKeyInput {
    var selectedTextRange: UITextRange? { get set }
    var markedTextRange: UITextRange? { get }
    var beginningOfDocument: UITextPosition { get }
    var endOfDocument: UITextPosition { get }

    func text(in range: UITextRange) -> String?
    func replace(_ range: UITextRange, withText text: String)
    func setMarkedText(_ markedText: String?, selectedRange: NSRange)
    func unmarkText()
    func position(from position: UITextPosition, offset: Int) -> UITextPosition?
    func offset(from: UITextPosition, to toPosition: UITextPosition) -> Int
    func textRange(from fromPosition: UITextPosition, to toPosition: UITextPosition) -> UITextRange?
}

extension UITextInput {
    public var beginningOfDocument: UITextPosition { UITextPosition(0) }
    public var markedTextRange: UITextRange? { nil }

    public func setMarkedText(_ markedText: String?, selectedRange: NSRange) {
        RuntimeLog.unsupported("Marked text in a custom UITextInput")
    }

    public func unmarkText() {}

    public func position(from position: UITextPosition, offset: Int) -> UITextPosition? {
        position.advanced(by: offset, upTo: endOfDocument)
    }

    public func offset(from: UITextPosition, to toPosition: UITextPosition) -> Int { toPosition.offset - from.offset }

    public func textRange(from fromPosition: UITextPosition, to toPosition: UITextPosition) -> UITextRange? {
        UITextRange(between: fromPosition, and: toPosition)
    }
}
