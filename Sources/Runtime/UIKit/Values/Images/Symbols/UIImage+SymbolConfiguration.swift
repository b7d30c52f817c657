extension UIImage {
    public enum SymbolScale: Int, Sendable {
        case `default` = -1
        case unspecified, small, medium, large
    }

    public enum SymbolWeight: Int, Sendable {
        case unspecified, ultraLight, thin, light, regular, medium, semibold, bold, heavy, black
    }

    /// Chooses among the variants of an image.
    open class Configuration: NSObject, @unchecked Sendable {
        let style: SymbolStyle

        init(_ style: SymbolStyle) {
            self.style = style
        }

        open func applying(_ otherConfiguration: Configuration?) -> Self {
            // Every configuration that can be made is a symbol's.
            SymbolConfiguration(style.overridden(by: otherConfiguration?.style ?? SymbolStyle())) as? Self ?? self
        }

        open override func isEqual(_ object: Any?) -> Bool { (object as? Configuration)?.style == style }

        open override var hash: Int { style.hashValue }
    }

    /// The size and weight of a symbol.
    open class SymbolConfiguration: Configuration, @unchecked Sendable {
        open class var unspecified: SymbolConfiguration { SymbolConfiguration(SymbolStyle()) }

        public convenience init(scale: SymbolScale) { self.init(SymbolStyle(scale: scale)) }

        public convenience init(weight: SymbolWeight) { self.init(SymbolStyle(weight: weight)) }

        public convenience init(pointSize: CGFloat) { self.init(SymbolStyle(pointSize: pointSize)) }

        public convenience init(pointSize: CGFloat, weight: SymbolWeight) {
            self.init(SymbolStyle(pointSize: pointSize, weight: weight))
        }

        public convenience init(pointSize: CGFloat, weight: SymbolWeight, scale: SymbolScale) {
            self.init(SymbolStyle(pointSize: pointSize, weight: weight, scale: scale))
        }

        public convenience init(textStyle: UIFont.TextStyle) { self.init(textStyle: textStyle, scale: .unspecified) }

        public convenience init(textStyle: UIFont.TextStyle, scale: SymbolScale) {
            self.init(font: .preferredFont(forTextStyle: textStyle), scale: scale)
        }

        public convenience init(font: UIFont) { self.init(font: font, scale: .unspecified) }

        public convenience init(font: UIFont, scale: SymbolScale) {
            let weight = SymbolWeight(rawValue: font.specification.weight.index + 1) ?? .regular
            self.init(pointSize: font.pointSize, weight: weight, scale: scale)
        }
    }
}

/// The properties of a symbol configuration.
struct SymbolStyle: Hashable {
    var pointSize: CGFloat?
    var weight: UIImage.SymbolWeight = .unspecified
    var scale: UIImage.SymbolScale = .unspecified

    private static let scales: [UIImage.SymbolScale: CGFloat] = [.small: 0.78, .large: 1.28]
    private static let strokeWidths: [CGFloat] = [1.5, 0.5, 0.7, 1.15, 1.5, 1.8, 2.05, 2.4, 2.8, 3.2]

    /// The size, against that of a medium symbol at 17 points, in which glyphs are described.
    var magnification: CGFloat { (pointSize ?? 17) / 17 * (Self.scales[scale] ?? 1) }

    /// In a glyph's units. Scale changes a symbol's size much more than its strokes.
    var strokeWidth: CGFloat { Self.strokeWidths[weight.rawValue] / (Self.scales[scale] ?? 1).squareRoot() }

    func overridden(by other: SymbolStyle) -> SymbolStyle {
        SymbolStyle(
            pointSize: other.pointSize ?? pointSize, weight: other.weight == .unspecified ? weight : other.weight,
            scale: other.scale == .unspecified ? scale : other.scale)
    }
}
