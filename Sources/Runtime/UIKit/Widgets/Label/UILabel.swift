/// A view that shows one or more lines of text.
open class UILabel: UIView {
    private var content: LabelContent = LabelContent() {
        didSet {
            measured = []
            layer.setNeedsDisplay()
            if !content.hasSameSize(as: oldValue) { invalidateIntrinsicContentSize() }
        }
    }

    public override init(frame: CGRect) {
        super.init(frame: frame)
        setUp()
    }

    public required init?(coder: NSCoder) {
        super.init(coder: .blank)
        setUp()
        coder.fill(self)
    }

    open var text: String? {
        get { content.string }
        set { content.setString(newValue) }
    }

    open var attributedText: NSAttributedString? {
        get { content.attributedString }
        set { content.setAttributedString(newValue) }
    }

    open var font: UIFont! {
        get { content.font }
        set { content.setFont(adjustedForDynamicType(newValue ?? LabelContent.defaultFont)) }
    }

    open var textColor: UIColor! {
        get { content.color }
        set { content.setColor(newValue ?? .label) }
    }

    open var textAlignment: NSTextAlignment {
        get { content.paragraph.alignment }
        set { content.changeParagraphs { $0.alignment = newValue } }
    }

    open var lineBreakMode: NSLineBreakMode {
        get { content.paragraph.lineBreakMode }
        set { content.changeParagraphs { $0.lineBreakMode = newValue } }
    }

    open var lineBreakStrategy: NSParagraphStyle.LineBreakStrategy {
        get { content.paragraph.lineBreakStrategy }
        set { content.changeParagraphs { $0.lineBreakStrategy = newValue } }
    }

    open var numberOfLines: Int {
        get { content.numberOfLines }
        set { content.numberOfLines = newValue }
    }

    open var preferredMaxLayoutWidth: CGFloat = 0 {
        didSet { if preferredMaxLayoutWidth != oldValue { invalidateIntrinsicContentSize() } }
    }

    open var adjustsFontForContentSizeCategory: Bool = false { didSet { followContentSize() } }
    open var adjustsFontSizeToFitWidth: Bool = false { didSet { layer.setNeedsDisplay() } }
    open var allowsDefaultTighteningForTruncation: Bool = false { didSet { layer.setNeedsDisplay() } }
    open var minimumScaleFactor: CGFloat = 0 { didSet { layer.setNeedsDisplay() } }
    open var baselineAdjustment: UIBaselineAdjustment = .alignBaselines { didSet { layer.setNeedsDisplay() } }
    open var isEnabled: Bool = true { didSet { layer.setNeedsDisplay() } }
    open var isHighlighted: Bool = false { didSet { layer.setNeedsDisplay() } }
    open var highlightedTextColor: UIColor? { didSet { layer.setNeedsDisplay() } }
    open var shadowColor: UIColor? { didSet { layer.setNeedsDisplay() } }
    open var shadowOffset: CGSize = CGSize(width: 0, height: -1) { didSet { layer.setNeedsDisplay() } }

    open override var intrinsicContentSize: CGSize {
        size(forWidth: preferredMaxLayoutWidth > 0 ? preferredMaxLayoutWidth : widthWhileWrapping ?? 0)
    }

    open override func sizeThatFits(_ size: CGSize) -> CGSize { self.size(forWidth: size.width) }

    open func textRect(forBounds bounds: CGRect, limitedToNumberOfLines numberOfLines: Int) -> CGRect {
        let layout = LabelLayout(content, in: self)
        let room = LabelLayout.Room(size: bounds.size, lineLimit: numberOfLines, scale: pixelScale)
        if let known = measured.first(where: { $0.room == room }) { return layout.rect(of: known.size, in: bounds) }
        let size = layout.textSize(in: room)
        // An attachment may change its size without a word to the label.
        if !content.isAttributed { measured = measured.suffix(1) + [(room, size)] }
        return layout.rect(of: size, in: bounds)
    }

    open func drawText(in rect: CGRect) { LabelLayout(content, in: self).draw(in: rect) }

    open override func draw(_ rect: CGRect) { drawText(in: bounds) }

    /// Whether the text is truncated at the label's current size.
    package var isTruncated: Bool { LabelLayout(content, in: self).isTruncated(in: bounds.size) }

    // This calls `intrinsicContentSize`, since subclasses add their padding there.
    package override func wrappedSize(forWidth width: CGFloat) -> CGSize? {
        guard numberOfLines != 1, preferredMaxLayoutWidth <= 0 else { return nil }
        widthWhileWrapping = width
        defer { widthWhileWrapping = nil }
        return intrinsicContentSize
    }

    package override func baselineOffsets(forHeight height: CGFloat) -> (first: CGFloat, last: CGFloat) {
        LabelLayout(content, in: self).baselineOffsets(forHeight: height)
    }

    package override func environmentDidChange() {
        super.environmentDidChange()
        followContentSize()
    }

    final var textLayout: LabelLayout { LabelLayout(content, in: self) }

    override var shownText: String? { text }

    override var defaultAccessibility: AccessibilityValues {
        AccessibilityValues(isElement: text?.isEmpty == false, label: text, traits: .staticText)
    }

    /// Auto Layout asks again and again for the size on one line and at one width.
    private var measured: [(room: LabelLayout.Room, size: CGSize)] = []
    private var widthWhileWrapping: CGFloat?

    private func setUp() {
        isUserInteractionEnabled = false
        contentMode = .redraw
        layer.setNeedsDisplay()
    }

    private func size(forWidth width: CGFloat) -> CGSize {
        let width = numberOfLines == 1 || width <= 0 ? LabelLayout.unlimited : width
        let room = CGRect(x: 0, y: 0, width: width, height: LabelLayout.unlimited)
        return textRect(forBounds: room, limitedToNumberOfLines: numberOfLines).size
    }

    private func followContentSize() {
        if adjustsFontForContentSizeCategory { content.changeFonts(adjustedForDynamicType) }
    }
}

extension UILabel: UIContentSizeCategoryAdjusting {}
