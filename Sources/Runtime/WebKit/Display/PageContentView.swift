import OnionDrawing
import OnionWebEngine

/// The page itself, in its own coordinates: its pictures, and the target of taps and typing.
final class PageContentView: UIView {
    /// How far a finger may move and still tap.
    private static let slop: CGFloat = 10
    private static let keyboards: [String: UIKeyboardType] = [
        "email": .emailAddress, "url": .URL, "tel": .phonePad, "numeric": .numberPad, "decimal": .decimalPad,
        "number": .numbersAndPunctuation, "search": .webSearch,
    ]

    var keyboardType: UIKeyboardType = .default
    /// What lies behind the page. Nil if the web view is not opaque.
    var canvas: UIColor? {
        didSet {
            guard canvas != oldValue else { return }
            withoutActions { for layer in [surroundings, picture] { layer.backgroundColor = canvas?.cgColor } }
        }
    }

    private weak var owner: WKWebView?
    private let surroundings: CALayer = CALayer()
    private let picture: CALayer = CALayer()
    private var panes: [Int: ScrollableElementView] = [:]
    private var touchStart: CGPoint?
    /// As on a phone, a field gets the keyboard only in a page that the user has tapped.
    private var lastTap: CGPoint?
    private var hasField: Bool = false

    override var canBecomeFirstResponder: Bool { hasField }

    init(of owner: WKWebView) {
        self.owner = owner
        super.init(frame: .zero)
        layer.addSublayer(surroundings)
        layer.addSublayer(picture)
    }

    required init?(coder: NSCoder) { nil }

    // MARK: Showing

    /// The old picture stays until there is a new one, so that nothing flashes.
    func startOver() {
        fieldDidChange(to: nil)
        lastTap = nil
        place(nil, in: surroundings)
        show(panes: [])
        withoutActions { picture.frame.origin = .zero }
    }

    func show(_ new: Picture?) {
        if new != nil { place(new, in: picture) }
    }

    func show(_ survey: IdleUpdate, withSurroundings: Bool) {
        place(withSurroundings ? survey.surroundings : nil, in: surroundings)
        show(panes: survey.panes)
    }

    private func show(panes found: [IdleUpdate.ScrollableElement]) {
        var old: [Int: ScrollableElementView] = exchange(&panes, with: [:])
        for pane in found {
            let view: ScrollableElementView =
                old.removeValue(forKey: pane.id)
                ?? ScrollableElementView { [weak owner] in owner?.page.sendIfOpen(.scrollPane(pane.id, to: $0)) }
            view.follow(pane)
            if view.superview == nil { addSubview(view) }
            panes[pane.id] = view
        }
        for view in old.values { view.removeFromSuperview() }
    }

    private func place(_ new: Picture?, in layer: CALayer) {
        let bitmap: Bitmap? = new.flatMap { Bitmap(width: $0.width, height: $0.height) }
        var isRead: Bool = false
        bitmap?.withMutableWords { isRead = new?.read(into: UnsafeMutableRawBufferPointer($0)) == true }
        withoutActions {
            layer.contents = isRead ? bitmap.map(CGImage.init) : nil
            layer.frame = isRead ? new?.rect ?? .zero : .zero
        }
        AnimationClock.setNeedsCommit()
    }

    private func withoutActions(_ change: () -> Void) {
        CATransaction.begin()
        CATransaction.setDisableActions(true)
        change()
        CATransaction.commit()
    }

    // MARK: Touches

    override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent?) {
        touchStart = touches.first?.location(in: self)
    }

    override func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent?) {
        guard let start = touchStart, let point = touches.first?.location(in: self) else { return }
        if hypot(point.x - start.x, point.y - start.y) > Self.slop { touchStart = nil }
    }

    override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent?) {
        guard let point = touchStart.take() else { return }
        lastTap = point
        owner?.page.sendIfOpen(.tap(point))
    }

    override func touchesCancelled(_ touches: Set<UITouch>, with event: UIEvent?) { touchStart = nil }

    // MARK: Typing

    /// - Parameter kind: The `type` or `inputmode` of the field that has the focus, if one has.
    func fieldDidChange(to kind: String?) {
        hasField = kind != nil && lastTap != nil
        guard let kind, let lastTap, let scrollView = owner?.display else {
            // The focus may be on its way to another field, and the keyboard then stays.
            AnimationClock.schedule(after: 0.05, awaited: true) { [weak self] in
                if let self, !hasField, isFirstResponder { resignFirstResponder() }
            }
            return
        }
        keyboardType = Self.keyboards[kind] ?? .default
        if isFirstResponder { reloadInputViews() } else { becomeFirstResponder() }
        guard isFirstResponder else { return }
        let covered: CGFloat = scrollView.convert(scrollView.bounds, to: nil).maxY - Keyboard.frame.minY
        scrollView.keyboardInset = max(covered - scrollView.adjustedContentInset.bottom + scrollView.keyboardInset, 0)
        scrollView.scrollRectToVisible(CGRect(origin: lastTap, size: .zero).insetBy(dx: -1, dy: -30), animated: true)
    }

    @discardableResult
    override func resignFirstResponder() -> Bool {
        if isFirstResponder, exchange(&hasField, with: false) { owner?.page.sendIfOpen(.endEditing) }
        owner?.display.keyboardInset = 0
        return super.resignFirstResponder()
    }
}

extension PageContentView: UIKeyInput {
    var hasText: Bool { hasField }

    func insertText(_ text: String) { owner?.page.sendIfOpen(.type(text)) }
    func deleteBackward() { insertText("\u{8}") }
}
