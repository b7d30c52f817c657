/// Text of many lines that can be edited. It scrolls, or else sizes itself. `TextViewParts` shows it.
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
    public convenience init() { self.init(frame: .zero, textContainer: nil) }

    // MARK: Text

    open var text: String! {
        get { buffer.content.string }
        set { buffer.content = NSAttributedString(string: newValue ?? "") }
    }
    open var attributedText: NSAttributedString! {
        get { buffer.content.filled(with: parts.baseAttributes) }
        set { buffer.content = newValue?.filled(with: [:]) ?? NSAttributedString(string: "") }
    }
    open var font: UIFont? { didSet { restyle(.font) } }
    open var textColor: UIColor? { didSet { restyle(.foregroundColor) } }
    open var textAlignment: NSTextAlignment = .natural { didSet { lookDidChange() } }
    open var typingAttributes: [NSAttributedString.Key: Any] = [:]
    open var linkTextAttributes: [NSAttributedString.Key: Any]! = [.foregroundColor: UIColor.tintColor] {
        didSet { lookDidChange() }
    }
    open var dataDetectorTypes: UIDataDetectorTypes = [] {
        didSet { if !dataDetectorTypes.isEmpty { RuntimeLog.unsupported("UITextView.dataDetectorTypes") } }
    }
    open var adjustsFontForContentSizeCategory: Bool = false { didSet { lookDidChange() } }

    // MARK: Layout

    open var textContainer: NSTextContainer { container }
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
    open func scrollRangeToVisible(_ range: NSRange) {
        parts.layOut()
        scrollRectToVisible(
            parts.caretRect(at: buffer.clamped(range).upperBound).insetBy(dx: 0, dy: -textContainerInset.bottom),
            animated: false)
    }

    // MARK: Editing

    open var isEditable: Bool = true { didSet { if !isEditable, isFirstResponder { resignFirstResponder() } } }
    open var isSelectable: Bool = true
    open var allowsEditingTextAttributes: Bool = false {
        didSet { if allowsEditingTextAttributes { RuntimeLog.unsupported("UITextView.allowsEditingTextAttributes") } }
    }
    open var hasText: Bool { buffer.content.length > 0 }
    open var endOfDocument: UITextPosition { UITextPosition(buffer.content.length) }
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
        get { ownInputViews.main }
        set { ownInputViews.main = newValue }
    }
    open override var inputAccessoryView: UIView? {
        get { ownInputViews.accessory }
        set { ownInputViews.accessory = newValue }
    }

    @discardableResult
    open override func becomeFirstResponder() -> Bool { beginEditing(by: super.becomeFirstResponder) }
    @discardableResult
    open override func resignFirstResponder() -> Bool { endEditing(by: super.resignFirstResponder) }
    open func insertText(_ text: String) { edit(buffer.target, to: text) }
    open func deleteBackward() { if buffer.deletion.length > 0 { edit(buffer.deletion, to: "") } }
    open func text(in range: UITextRange) -> String? { buffer.text(in: range.range) }
    open func replace(_ range: UITextRange, withText text: String) { edit(range.range, to: text) }
    open func selectAll(_ sender: Any?) { selectedRange = NSRange(location: 0, length: buffer.content.length) }

    open override func willMove(toWindow newWindow: UIWindow?) {
        if newWindow == nil, isFirstResponder { resignFirstResponder() }
    }
    open override func didMoveToWindow() { takeFocusIfWanted() }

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

    override var defaultAccessibility: AccessibilityValues { AccessibilityValues(isElement: true, value: text) }

    final var buffer: TextBuffer = TextBuffer() { didSet { lookDidChange() } }
    final var wantsFocus: Bool = false
    private lazy var parts: TextViewParts = TextViewParts(of: self)
    private let container: NSTextContainer
    private var ownInputViews: (main: UIView?, accessory: UIView?)

    final func lookDidChange() {
        parts.isStale = true
        invalidateIntrinsicContentSize()
        setNeedsLayout()
    }

    private func restyle(_ key: NSAttributedString.Key) {
        buffer.remove(key)
        typingAttributes[key] = nil
    }

    private func setUp() {
        backgroundColor = .systemBackground
        container.didChange = { [weak self] in self?.lookDidChange() }
        focusOnTap()
    }
}
