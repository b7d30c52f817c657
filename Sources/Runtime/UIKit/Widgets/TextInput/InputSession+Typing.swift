// What the keyboard's keys and a desktop's input method do.
extension InputSession {
    /// Types one key: a line feed is the return key, and a backspace the delete key. Returns whether anything takes text.
    package static func type(_ key: Character) -> Bool { enter(key == "\u{8}" ? "" : String(key)) }

    /// Enters text in one piece, as an input method or a paste does. An empty text stands for the delete key.
    @discardableResult
    package static func enter(_ text: String) -> Bool {
        guard let input = FirstResponder.current as? any UIKeyInput else { return false }
        if let target = input as? any TypingTarget, !target.accepts(typed: text) {
            target.mark("", selecting: NSRange(location: 0, length: 0))
            return true
        }
        if text.isEmpty { input.deleteBackward() } else { input.insertText(text) }
        return true
    }

    /// Where the list of candidates belongs, in the screen's coordinates. Nil if nothing takes text.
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
