/// The properties of a `UIImage`, as a value.
struct ImageValues: Equatable {
    enum Content: Hashable {
        case empty
        case pixels(CGImage)
        case symbol(Symbol)
        case placeholder(name: String)
    }

    var content: Content
    var scale: CGFloat = 1
    var orientation: UIImage.Orientation = .up
    var renderingMode: UIImage.RenderingMode = .automatic
    var tint: UIColor?
    var statedSize: CGSize?
    var symbolStyle: SymbolStyle = SymbolStyle()
    var capInsets: UIEdgeInsets = .zero
    /// Nil unless the image was made resizable.
    var resizingMode: UIImage.ResizingMode?
    var alignmentRectInsets: UIEdgeInsets = .zero
    var flipsForRightToLeft: Bool = false
    /// The image set that it came from, if that has variants for other traits.
    var asset: ImageAsset?
    /// The variants that code has registered for it.
    var registry: UIImageAsset?

    /// The frames of an animated image, and the seconds that they take together.
    var frames: [UIImage]?
    var duration: TimeInterval = 0

    var symbol: Symbol? {
        if case .symbol(let symbol) = content { symbol } else { nil }
    }

    var isOnItsSide: Bool { [.left, .right, .leftMirrored, .rightMirrored].contains(orientation) }

    var size: CGSize {
        if let statedSize { return statedSize }
        switch content {
        case .empty, .placeholder: return .zero
        case .pixels(let image):
            let (width, height) = (CGFloat(image.width) / scale, CGFloat(image.height) / scale)
            return isOnItsSide ? CGSize(width: height, height: width) : CGSize(width: width, height: height)
        case .symbol(let symbol):
            return CGSize(
                width: (symbol.size.width * symbolStyle.magnification).roundedToPixel(scale: scale),
                height: (symbol.size.height * symbolStyle.magnification).roundedToPixel(scale: scale))
        }
    }

    /// The insets that an image view uses for layout. A symbol is as tall as a line of text of its point size, whatever
    /// it draws.
    var layoutInsets: UIEdgeInsets {
        guard symbol != nil, statedSize == nil, alignmentRectInsets == .zero else { return alignmentRectInsets }
        let line = (symbolStyle.pointSize ?? 17) * (FontFamily.system.ascent + FontFamily.system.descent)
        let inset = ((size.height - line) / 2).roundedToPixel(scale: scale)
        return UIEdgeInsets(top: inset, left: 0, bottom: inset, right: 0)
    }

    /// Whether a view paints it in its tint. Bars and system buttons treat every automatic image so.
    func isTemplate(byDefault: Bool) -> Bool {
        renderingMode == .alwaysTemplate || renderingMode == .automatic && (byDefault || symbol != nil)
    }
}
