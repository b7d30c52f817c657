/// Shows the keyboard, or the views that stand in for it, for the first responder, and passes typed text on.
@MainActor
package enum InputSession {
    /// While one responder hands over to the next, the keyboard stays.
    static var isHandingOver: Bool = false

    /// How much of the keyboard's area the system's own keys take. Nil if the app's views are all there is.
    private(set) static var keysHeight: CGFloat?

    private static var ownsKeyboard: Bool = false
    private static weak var tray: UIView?

    /// The row of suggestions, which number pads lack.
    static let suggestionsHeight: CGFloat = 45
    static let pads: Set<UIKeyboardType> = [.numberPad, .phonePad, .decimalPad, .asciiCapableNumberPad]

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

    static func reset() { (ownsKeyboard, isHandingOver, tray, keysHeight) = (false, false, nil, nil) }

    /// Works the keyboard out again if it is there for the first responder, and returns whether it is.
    static func refresh() -> Bool {
        guard ownsKeyboard else { return false }
        update()
        return true
    }

    static func update() {
        guard !isHandingOver else { return }
        tray.take()?.removeFromSuperview()
        let responder = FirstResponder.current
        let input = (responder as? UITextView)?.isEditable == false ? nil : responder as? any UIKeyInput
        let custom = responder?.inputView
        let accessory = responder?.chain.lazy.compactMap(\.inputAccessoryView).first
        guard input != nil || custom != nil || accessory != nil,
            let window = responder?.chain.lazy.compactMap({ $0 as? UIWindow }).first
        else {
            if exchange(&ownsKeyboard, with: false) { Keyboard.hide() }
            return
        }
        let bottom = window.safeAreaInsets.bottom
        let keys = input.map { Keyboard.standardHeight - (pads.contains($0.keyboardType) ? suggestionsHeight : 0) }
        let bar = accessory.map { height(of: $0, in: window) } ?? 0
        let total = bar + (custom.map { height(of: $0, in: window) + bottom } ?? keys ?? bottom)
        if custom != nil || accessory != nil {
            let view = UIView(frame: window.bounds.divided(atDistance: total, from: .maxYEdge).slice)
            view.autoresizingMask = [.flexibleWidth, .flexibleTopMargin]
            view.backgroundColor = .systemGray5
            let (top, rest) = view.bounds.divided(atDistance: bar, from: .minYEdge)
            for case (let part?, let frame) in [
                (accessory, top), (custom, rest.divided(atDistance: bottom, from: .maxYEdge).remainder),
            ] {
                part.translatesAutoresizingMaskIntoConstraints = true
                (part.frame, part.autoresizingMask) = (frame, .flexibleWidth)
                view.addSubview(part)
            }
            window.addSubview(view)
            tray = view
        }
        (ownsKeyboard, keysHeight) = (true, custom == nil ? keys : nil)
        Keyboard.show(height: total == Keyboard.standardHeight ? nil : total)
    }

    private static func height(of view: UIView, in window: UIWindow) -> CGFloat {
        view.frame.height > 0
            ? view.frame.height : view.systemLayoutSizeFitting(CGSize(width: window.bounds.width, height: 0)).height
    }
}

extension UIView {
    /// Has a tap make the view the first responder, and a further one move its caret.
    func focusOnTap() {
        let tap = UITapGestureRecognizer()
        (tap.cancelsTouchesInView, tap.delaysTouchesEnded) = (false, false)
        tap.handler = { [weak self, unowned tap] _ in
            guard let self else { return }
            // A button inside keeps its tap.
            let hit = hitTest(tap.location(in: self), with: nil)
            guard hit === self || !(hit is UIControl) else { return }
            if !isFirstResponder {
                becomeFirstResponder()
            } else if let target = self as? any TypingTarget {
                target.select(NSRange(location: target.stop(nearest: tap.location(in: self)), length: 0))
            }
        }
        addGestureRecognizer(tap)
    }
}
