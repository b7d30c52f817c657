import UIKit

/// The system's keyboard on a live screen. It is in no window, so the app cannot find it.
final class KeyboardView: UIView {
    private static let padCorners: [UIKeyboardType: String] = [.decimalPad: ".", .phonePad: "+"]

    private var page: KeyLayout.Page = .letters
    private weak var input: UIResponder?
    private var isUp: Bool = false
    private var isDark: Bool = false { didSet { if isDark != oldValue { setNeedsDisplay() } } }
    private(set) var layout: KeyLayout? { didSet { if layout != oldValue { setNeedsDisplay() } } }
    private var pressed: KeyLayout.Key? { didSet { if pressed != oldValue { setNeedsDisplay() } } }

    /// Catches up with the first responder and the keyboard's area.
    func follow() {
        let screen = UIScreen.main.bounds
        let typist = Keyboard.isShown && InputSession.keysHeight != nil ? FirstResponder.current : nil
        let height = typist == nil ? bounds.height : InputSession.keysHeight ?? 0
        let below = CGRect(x: 0, y: screen.maxY, width: screen.width, height: height)
        let target = typist == nil ? below : below.offsetBy(dx: 0, dy: -height)
        if exchange(&isUp, with: typist != nil) != isUp {
            if isUp { frame = below }
            UIView.animate(withDuration: Keyboard.duration) { self.frame = target }
        } else if frame != target {
            frame = target
        }
        guard let typist, let traits = typist as? any UIKeyInput else { return }
        let isPad = InputSession.pads.contains(traits.keyboardType)
        if exchange(&input, with: typist) !== typist {
            let first: KeyLayout.Page = traits.keyboardType == .numbersAndPunctuation ? .symbols : .letters
            page = isPad ? .digits(extra: Self.padCorners[traits.keyboardType] ?? "") : first
        }
        let style = ((typist as? UIView)?.traitCollection ?? UIScreen.main.traitCollection).userInterfaceStyle
        isDark = traits.keyboardAppearance == .default ? style == .dark : traits.keyboardAppearance == .dark
        // An upright phone with a home indicator keeps a row clear for the globe and the microphone.
        let safeArea = UIScreen.main.metrics.safeArea
        let hasSpareRow = safeArea.bottom > 0 && screen.height > screen.width && screen.width < 600
        let insets = UIEdgeInsets(
            top: (isPad ? 0 : InputSession.suggestionsHeight) + 2, left: safeArea.left,
            bottom: safeArea.bottom + (hasSpareRow ? 41 : 0), right: safeArea.right)
        let title = traits.returnKeyType == .default ? "return" : "\(traits.returnKeyType)"
        layout = KeyLayout(page, returnTitle: title, in: bounds.inset(by: insets))
    }

    /// Shows the key at a point of the screen as pressed, or with nil none.
    func press(at point: CGPoint?) {
        pressed = point.flatMap { point in
            layout?.keys.first { $0.frame.offsetBy(dx: frame.minX, dy: frame.minY).contains(point) }
        }
    }

    var pendingText: String? {
        if case .enter(let text) = pressed?.action { text } else { pressed?.action == .delete ? "" : nil }
    }

    /// The return key, which flows tap by its title.
    var returnKey: ScreenElement? {
        guard isUp, let key = layout?.keys.first(where: { $0.action == .enter("\n") }) else { return nil }
        return ScreenElement(
            className: "Key", identifier: key.title.capitalized, texts: [key.title],
            frame: key.frame.offsetBy(dx: frame.minX, dy: frame.minY), role: .key)
    }

    func release() {
        switch pressed.take()?.action {
        case .enter(let text):
            InputSession.enter(text)
            if page == .capitals { page = .letters }
        case .delete: InputSession.enter("")
        case .show(let other): page = other
        case nil: break
        }
    }

    override func draw(_ rect: CGRect) {
        (isDark ? UIColor(white: 0.17, alpha: 1) : UIColor(red: 0.82, green: 0.83, blue: 0.85, alpha: 1)).setFill()
        UIRectFill(bounds)
        for key in layout?.keys ?? [] where !key.title.isEmpty {
            let isPlain = key.action == .enter(key.title) || key.action == .enter(" ")
            let (light, dim): (CGFloat, CGFloat) = isDark ? (0.42, 0.28) : (1, 0.7)
            UIColor(white: isPlain != (key == pressed) ? light : dim, alpha: 1).setFill()
            let face = key.frame.insetBy(dx: 3, dy: key.frame.height / 10)
            UIBezierPath(roundedRect: face, cornerRadius: 5).fill()
            let attributes: [NSAttributedString.Key: Any] = [
                .font: UIFont.systemFont(ofSize: key.title.count > 1 ? 16 : 22),
                .foregroundColor: isDark ? UIColor.white : UIColor.black,
            ]
            let size = key.title.size(withAttributes: attributes)
            key.title.draw(
                at: CGPoint(x: face.midX - size.width / 2, y: face.midY - size.height / 2), withAttributes: attributes)
        }
    }
}
