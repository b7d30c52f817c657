/// Text of many lines that can be edited. It scrolls, or else sizes itself. `TextViewSubviews` shows it.
open class UITextView: UIScrollView, UITextInput, UIContentSizeCategoryAdjusting, _TextDelegating {
    public init(frame: CGRect, textContainer: NSTextContainer?) {
        container = textContainer ?? .standard()
        super.init(frame: frame)
        setUp()
    }

    public required init?(coder: NSCoder) {
        container = .standard()
        super.init(coder: .blank)
        setUp()
        coder.fill(self)
    }

    public override convenience init(frame: CGRect) { self.init(frame: frame, textContainer: nil) }
    public convenience init(usingTextLayoutManager: Bool) { self.init(frame: .zero, textContainer: nil) }
    public convenience init() { self.init(frame: .zero, textContainer: nil) }

    // MARK: Text

    open var text: String! {
        get { buffer.string }
        set { buffer.string = newValue ?? "" }
    }
    open var attributedText: NSAttributedString! {
        get { buffer.content.filled(with: parts.baseAttributes) }
        set { buffer.setAttributedText(newValue) }
    }
    open var font: UIFont? { didSet { restyle(.font) } }
    open var textColor: UIColor? { didSet { restyle(.foregroundColor) } }
    open var textAlignment: NSTextAlignment = .natural { didSet { lookDidChange() } }
    open var typingAttributes: [NSAttributedString.Key: Any] = [:]
    open var linkTextAttributes: [NSAttributedString.Key: Any]! = [.foregroundColor: UIColor.tintColor] {
        didSet { lookDidChange() }
    }
    open var dataDetectorTypes: UIDataDetectorTypes = [] {
        didSet {
            if dataDetectorTypes != .all, !dataDetectorTypes.isDisjoint(with: [.address, .calendarEvent]) {
                RuntimeLog.unsupported("Detecting dates, addresses and flights in text")
            }
            lookDidChange()
        }
    }
    open var adjustsFontForContentSizeCategory: Bool = false { didSet { lookDidChange() } }

    // MARK: Layout

    open var textContainer: NSTextContainer { container }
    open var textStorage: NSTextStorage { connectedTextKit().storage }
    open var layoutManager: NSLayoutManager { connectedTextKit().layoutManager }
    open var textContainerInset: UIEdgeInsets = .init(top: 8, left: 0, bottom: 8, right: 0) {
        didSet { lookDidChange() }
    }
    open override var isScrollEnabled: Bool { didSet { lookDidChange() } }
    open override var intrinsicContentSize: CGSize {
        wrappedSize(forWidth: LabelLayout.unlimited) ?? super.intrinsicContentSize
    }

    open override func sizeThatFits(_ size: CGSize) -> CGSize {
        parts.size(forWidth: size.width > 0 ? size.width.clampedForLayout : LabelLayout.unlimited)
    }
    open override func layoutSubviews() {
        parts.layOut()
        super.layoutSubviews()
    }
    open func caretRect(for position: UITextPosition) -> CGRect { parts.caretRect(at: position.offset) }
    open func firstRect(for range: UITextRange) -> CGRect { parts.rects(for: range.range).first ?? .null }
    open func closestPosition(to point: CGPoint) -> UITextPosition? { UITextPosition(stop(nearest: point)) }

    open func characterRange(at point: CGPoint) -> UITextRange? {
        guard hasText, let offset = parts.character(nearest: point) else { return nil }
        return UITextRange(
            NSString(string: buffer.string).rangeOfComposedCharacterSequence(at: min(offset, buffer.content.length - 1))
        )
    }

    open func scrollRangeToVisible(_ range: NSRange) {
        parts.layOut()
        scrollRectToVisible(
            parts.caretRect(at: buffer.clamped(range).upperBound).insetBy(dx: 0, dy: -textContainerInset.bottom),
            animated: false)
    }

    // MARK: Editing

    open var isEditable: Bool = true {
        didSet {
            if !isEditable, isFirstResponder { resignFirstResponder() }
            lookDidChange()
        }
    }
    open var isSelectable: Bool = true { didSet { lookDidChange() } }
    open var allowsEditingTextAttributes: Bool = false {
        didSet { if allowsEditingTextAttributes { RuntimeLog.unsupported("UITextView.allowsEditingTextAttributes") } }
    }
    open var hasText: Bool { buffer.content.length > 0 }
    open var beginningOfDocument: UITextPosition { UITextPosition(0) }
    open var endOfDocument: UITextPosition { buffer.end }
    open var markedTextRange: UITextRange? { buffer.marked.map(UITextRange.init) }
    open var selectedRange: NSRange {
        get { buffer.selection }
        set { buffer.selection = newValue }
    }
    open var selectedTextRange: UITextRange? {
        get { UITextRange(selectedRange) }
        set { selectedRange = newValue?.range ?? selectedRange }
    }
    open override var canBecomeFirstResponder: Bool { isEditable }
    open override var inputView: UIView? {
        get { focus.inputView }
        set { focus.inputView = newValue }
    }
    open override var inputAccessoryView: UIView? {
        get { focus.inputAccessoryView }
        set { focus.inputAccessoryView = newValue }
    }

    @discardableResult
    open override func becomeFirstResponder() -> Bool { beginEditing(by: super.becomeFirstResponder) }
    @discardableResult
    open override func resignFirstResponder() -> Bool { endEditing(by: super.resignFirstResponder) }
    open func insertText(_ text: String) { edit(buffer.target, to: text) }
    open func deleteBackward() { deleteSelectionOrPreviousCharacter() }
    open func text(in range: UITextRange) -> String? { buffer.text(in: range.range) }
    open func replace(_ range: UITextRange, withText text: String) { edit(range.range, to: text) }
    open override func copy(_ sender: Any?) { UIPasteboard.general.string = EditingKey.copy.edit(self) }
    open override func cut(_ sender: Any?) { UIPasteboard.general.string = EditingKey.cut.edit(self) }
    open override func paste(_ sender: Any?) { UIPasteboard.general.string.map(insertText) }
    open override func selectAll(_ sender: Any?) { selectedRange = buffer.wholeRange }
    open func setMarkedText(_ markedText: String?, selectedRange: NSRange) {
        mark(markedText ?? "", selecting: selectedRange)
    }
    open func unmarkText() { if buffer.marked != nil { buffer.marked = nil } }
    open func position(from position: UITextPosition, offset: Int) -> UITextPosition? {
        position.advanced(by: offset, upTo: endOfDocument)
    }
    open func offset(from: UITextPosition, to toPosition: UITextPosition) -> Int { toPosition.offset - from.offset }
    open func textRange(from fromPosition: UITextPosition, to toPosition: UITextPosition) -> UITextRange? {
        UITextRange(between: fromPosition, and: toPosition)
    }

    open override func willMove(toWindow newWindow: UIWindow?) { resignIfLeavingWindow(for: newWindow) }
    open override func didMoveToWindow() { becomeFirstResponderIfPending() }

    // MARK: Keyboard

    open var autocapitalizationType: UITextAutocapitalizationType = .sentences
    open var autocorrectionType: UITextAutocorrectionType = .default
    open var spellCheckingType: UITextSpellCheckingType = .default
    open var smartQuotesType: UITextSmartQuotesType = .default
    open var smartDashesType: UITextSmartDashesType = .default
    open var smartInsertDeleteType: UITextSmartInsertDeleteType = .default
    open var keyboardType: UIKeyboardType = .default
    open var keyboardAppearance: UIKeyboardAppearance = .default
    open var returnKeyType: UIReturnKeyType = .default
    open var enablesReturnKeyAutomatically: Bool = false
    open var textContentType: UITextContentType!
    open var isSecureTextEntry: Bool = false

    // MARK: State

    package override func wrappedSize(forWidth width: CGFloat) -> CGSize? {
        isScrollEnabled ? nil : parts.size(forWidth: width)
    }

    package override func environmentDidChange() {
        super.environmentDidChange()
        lookDidChange()
    }

    override var refusesKeyboard: Bool { !isEditable }
    override var defaultAccessibility: AccessibilityValues { AccessibilityValues(isElement: true, value: text) }

    final var buffer: TextBuffer = TextBuffer() {
        didSet {
            lookDidChange()
            if buffer.content !== oldValue.content { textKit?.takeText(from: self) }
        }
    }
    final var linkTap: UITapGestureRecognizer?
    private var textKit: TextViewStorage?
    final var focus: TextFocus = TextFocus()
    final private(set) lazy var parts: TextViewSubviews = TextViewSubviews(of: self)
    private let container: NSTextContainer

    final func lookDidChange() {
        parts.isStale = true
        invalidateSizeAndLayout()
    }

    private func restyle(_ key: NSAttributedString.Key) {
        buffer.remove(key)
        typingAttributes[key] = nil
    }

    @discardableResult
    private func connectedTextKit() -> TextViewStorage {
        let connected = textKit ?? TextViewStorage(for: self)
        textKit = connected
        return connected
    }

    private func setUp() {
        backgroundColor = .systemBackground
        container.onChange = { [weak self] in self?.lookDidChange() }
        if container.layoutManager != nil { connectedTextKit() }
        focusOnTap()
    }
}
