import OnionDrawing

/// A view that shows an image.
open class UIImageView: UIView {
    open var image: UIImage? { didSet { if image !== oldValue { imageDidChange() } } }
    open var highlightedImage: UIImage? { didSet { imageDidChange() } }
    open var isHighlighted: Bool = false { didSet { if isHighlighted != oldValue { imageDidChange() } } }
    open var preferredSymbolConfiguration: UIImage.SymbolConfiguration? { didSet { imageDidChange() } }

    /// Whether images in the automatic rendering mode are tinted, as in bars and system buttons.
    var tintsAutomaticImages: Bool = false { didSet { layer.setNeedsDisplay() } }

    public override init(frame: CGRect) {
        super.init(frame: frame)
        setUp()
    }

    public convenience init() { self.init(frame: .zero) }

    public init(image: UIImage?) {
        self.image = image
        super.init(frame: CGRect(origin: .zero, size: image?.size ?? .zero))
        setUp()
    }

    public init(image: UIImage?, highlightedImage: UIImage?) {
        (self.image, self.highlightedImage) = (image, highlightedImage)
        super.init(frame: CGRect(origin: .zero, size: image?.size ?? .zero))
        setUp()
    }

    public required init?(coder: NSCoder) {
        super.init(coder: .blank)
        setUp()
        coder.fill(self)
    }

    open override var contentMode: ContentMode { didSet { allowOverflow() } }
    open override var alignmentRectInsets: UIEdgeInsets { shownImage?.layoutInsets ?? .zero }

    open override var intrinsicContentSize: CGSize {
        guard let image = shownImage else { return super.intrinsicContentSize }
        return CGRect(origin: .zero, size: image.size).inset(by: image.layoutInsets).size
    }

    open override func sizeThatFits(_ size: CGSize) -> CGSize { shownImage?.size ?? .zero }

    // As on iOS, the image is the layer's own content, and `draw(_:)` is never called.
    open override func draw(_ layer: CALayer, in ctx: CGContext) {
        guard let image = shownImage else { return }
        let color = image.isTemplate(byDefault: tintsAutomaticImages) ? tintColor : image.tint
        let painter = ImagePainter(image, tint: color?.resolved(with: traitCollection, tint: tintColor))
        ctx.canvas.preservingState {
            if image.flipsForRightToLeft, effectiveUserInterfaceLayoutDirection == .rightToLeft {
                ctx.canvas.concatenate(Matrix(a: -1, b: 0, c: 0, d: 1, tx: 2 * bounds.midX, ty: 0))
            }
            painter.draw(in: contentMode.rect(for: image.size, in: bounds), on: ctx.canvas)
        }
    }

    /// The image for the present state, with the preferred configuration wherever its own says nothing.
    var shownImage: ImageValues? {
        var values = (isHighlighted ? highlightedImage ?? image : image)?.values.resolved(for: traitCollection)
        if let preferred = preferredSymbolConfiguration?.style, let own = values?.symbolStyle {
            values?.symbolStyle = preferred.overridden(by: own)
        }
        return values
    }

    override var defaultAccessibility: AccessibilityValues {
        AccessibilityValues(label: image?.accessibilityLabel, traits: .image)
    }

    override func boundsDidChange(from oldBounds: CGRect) { allowOverflow() }

    private func setUp() {
        isUserInteractionEnabled = false
        imageDidChange()
    }

    /// An image that overflows its view shows, unless the view clips.
    private func allowOverflow() {
        let size = contentMode.rect(for: shownImage?.size ?? .zero, in: bounds).size
        layer.drawingOutset = max(size.width - bounds.width, size.height - bounds.height, 0)
    }

    private func imageDidChange() {
        invalidateIntrinsicContentSize()
        allowOverflow()
        layer.setNeedsDisplay()
    }
}
