/// One line of editable text. `TextFieldParts` shows it.
open class UITextField: UIControl, UITextInput, UIContentSizeCategoryAdjusting {
    public override init(frame: CGRect) {
        super.init(frame: frame)
        setUp()
    }

    public required init?(coder: NSCoder) {
        super.init(coder: .blank)
        setUp()
        coder.fill(self)
    }

    open weak var delegate: (any UITextFieldDelegate)?

    // MARK: Text

    open var text: String? {
        get { buffer.content.string }
        set { buffer.content = NSAttributedString(string: newValue ?? "") }
    }
    open var attributedText: NSAttributedString? {
        get { buffer.content.filled(with: defaultTextAttributes) }
        set { buffer.content = newValue?.filled(with: [:]) ?? NSAttributedString(string: "") }
    }
    open var placeholder: String? {
        get { attributedPlaceholder?.string }
        set { attributedPlaceholder = newValue.map { NSAttributedString(string: $0) } }
    }
    open var attributedPlaceholder: NSAttributedString? { didSet { lookDidChange() } }
    open var font: UIFont? = .systemFont(ofSize: 17) {
        didSet {
            buffer.remove(.font)
            lookDidChange()
        }
    }
    open var textColor: UIColor? = .label {
        didSet {
            buffer.remove(.foregroundColor)
            setNeedsLayout()
        }
    }
    open var textAlignment: NSTextAlignment = .natural { didSet { setNeedsLayout() } }
    open var defaultTextAttributes: [NSAttributedString.Key: Any] {
        get { otherAttributes.merging([.font: shownFont, .foregroundColor: textColor ?? .label]) { $1 } }
        set {
            otherAttributes = newValue
            (font, textColor) = (
                newValue[.font] as? UIFont ?? font, newValue[.foregroundColor] as? UIColor ?? textColor
            )
        }
    }
    open var typingAttributes: [NSAttributedString.Key: Any]?
    open var adjustsFontSizeToFitWidth: Bool = false { didSet { setNeedsLayout() } }
    open var minimumFontSize: CGFloat = 0 { didSet { setNeedsLayout() } }
    open var adjustsFontForContentSizeCategory: Bool = false { didSet { lookDidChange() } }

    // MARK: Border and side views

    open var borderStyle: BorderStyle = .none {
        didSet {
            if [borderStyle, oldValue].contains(.roundedRect) {
                layer.cornerRadius = borderStyle == .roundedRect ? 5 : 0
            }
            lookDidChange()
        }
    }
    open var background: UIImage? { didSet { setNeedsLayout() } }
    open var disabledBackground: UIImage? { didSet { setNeedsLayout() } }
    open var clearButtonMode: ViewMode = .never { didSet { setNeedsLayout() } }
    open var leftView: UIView? { didSet { lookDidChange() } }
    open var leftViewMode: ViewMode = .never { didSet { lookDidChange() } }
    open var rightView: UIView? { didSet { lookDidChange() } }
    open var rightViewMode: ViewMode = .never { didSet { lookDidChange() } }

    open func borderRect(forBounds bounds: CGRect) -> CGRect { bounds }
    open func textRect(forBounds bounds: CGRect) -> CGRect { parts.textRect(in: bounds) }
    open func editingRect(forBounds bounds: CGRect) -> CGRect { parts.textRect(in: bounds) }
    open func placeholderRect(forBounds bounds: CGRect) -> CGRect { textRect(forBounds: bounds) }
    open func clearButtonRect(forBounds bounds: CGRect) -> CGRect { parts.clearButtonRect(in: bounds) }
    open func leftViewRect(forBounds bounds: CGRect) -> CGRect { parts.rect(of: leftView, in: bounds, isLeading: true) }
    open func rightViewRect(forBounds bounds: CGRect) -> CGRect {
        parts.rect(of: rightView, in: bounds, isLeading: false)
    }
    open func caretRect(for position: UITextPosition) -> CGRect { parts.caretRect(at: position.offset) }

    open override var intrinsicContentSize: CGSize { parts.naturalSize }
    open override func sizeThatFits(_ size: CGSize) -> CGSize { parts.naturalSize }
    open override func layoutSubviews() {
        super.layoutSubviews()
        parts.layOut()
    }

    // MARK: Editing

    open var isEditing: Bool { isFirstResponder }
    open var clearsOnBeginEditing: Bool = false
    open var hasText: Bool { buffer.content.length > 0 }
    open var endOfDocument: UITextPosition { UITextPosition(buffer.content.length) }
    open var selectedTextRange: UITextRange? {
        get { UITextRange(buffer.selection) }
        set { buffer.selection = newValue?.range ?? buffer.selection }
    }
    open override var canBecomeFirstResponder: Bool { isEnabled }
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
    open func selectAll(_ sender: Any?) { buffer.selection = NSRange(location: 0, length: buffer.content.length) }

    open override func willMove(toWindow newWindow: UIWindow?) {
        if newWindow == nil, isEditing { resignFirstResponder() }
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
    open var isSecureTextEntry: Bool = false { didSet { lookDidChange() } }

    // MARK: State

    package override func baselineOffsets(forHeight height: CGFloat) -> (first: CGFloat, last: CGFloat) {
        let first = ((height - shownFont.lineHeight) / 2 + shownFont.ascender).roundedToPixel(scale: pixelScale)
        return (first, height - first)
    }

    package override func environmentDidChange() {
        super.environmentDidChange()
        lookDidChange()
    }

    override var defaultAccessibility: AccessibilityValues {
        AccessibilityValues(isElement: true, label: placeholder, value: parts.shownText.string)
    }

    override func stateDidChange() {
        if !isEnabled, isEditing { resignFirstResponder() }
        setNeedsLayout()
    }

    final var buffer: TextBuffer = TextBuffer() { didSet { lookDidChange() } }
    final var wantsFocus: Bool = false
    final lazy var parts: TextFieldParts = TextFieldParts(of: self)
    private var otherAttributes: [NSAttributedString.Key: Any] = [:]
    private var ownInputViews: (main: UIView?, accessory: UIView?)

    final var shownFont: UIFont {
        let font = font ?? .systemFont(ofSize: 17)
        return adjustsFontForContentSizeCategory ? font.adjusted(to: .resolved(from: traitCollection)) : font
    }

    final func lookDidChange() {
        invalidateIntrinsicContentSize()
        setNeedsLayout()
    }

    private func setUp() {
        contentHorizontalAlignment = .left
        focusOnTap()
    }
}
