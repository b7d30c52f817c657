// What a desktop's input method needs.
extension InputSession {
    /// Where its list of candidates belongs, in the screen's coordinates. Nil if nothing takes text.
    package static var caretOnScreen: CGRect? {
        guard let responder = FirstResponder.current, responder is any UIKeyInput else { return nil }
        guard let target = responder as? any TypingTarget else { return (responder as? UIView)?.frameOnScreen ?? .zero }
        return target.layer.convert(target.caretFrame, to: nil)
    }

    /// Shows the text that is being composed, with the caret after so many of its Unicode scalars.
    package static func compose(_ text: String, caret: Int) {
        let offset = text.unicodeScalars.prefix(max(caret, 0)).reduce(0) { $0 + $1.utf16.count }
        (FirstResponder.current as? any TypingTarget)?.mark(text, selecting: NSRange(location: offset, length: 0))
    }
}
