/// Scales a font or a length for Dynamic Type, by the factor of a text style.
open class UIFontMetrics: NSObject, @unchecked Sendable {
    open class var `default`: UIFontMetrics { UIFontMetrics(forTextStyle: .body) }

    private let style: UIFont.TextStyle

    public init(forTextStyle textStyle: UIFont.TextStyle) {
        style = textStyle
    }

    open func scaledFont(for font: UIFont) -> UIFont { scaledFont(for: font, compatibleWith: nil) }

    open func scaledFont(for font: UIFont, maximumPointSize: CGFloat) -> UIFont {
        scaledFont(for: font, maximumPointSize: maximumPointSize, compatibleWith: nil)
    }

    open func scaledFont(for font: UIFont, compatibleWith traitCollection: UITraitCollection?) -> UIFont {
        scaledFont(for: font, maximumPointSize: 0, compatibleWith: traitCollection)
    }

    open func scaledFont(
        for font: UIFont, maximumPointSize: CGFloat, compatibleWith traitCollection: UITraitCollection?
    ) -> UIFont {
        var specification = font.specification
        specification.scaling = .metrics(
            style, baseSize: font.pointSize, maximumSize: maximumPointSize > 0 ? maximumPointSize : .infinity)
        return UIFont(specification.adjusted(to: .resolved(from: traitCollection)))
    }

    open func scaledValue(for value: CGFloat) -> CGFloat { scaledValue(for: value, compatibleWith: nil) }

    open func scaledValue(for value: CGFloat, compatibleWith traitCollection: UITraitCollection?) -> CGFloat {
        let scaled = value * TextStyleMetrics.of(style).scale(at: .resolved(from: traitCollection))
        let traits = UITraitCollection.current.overridden(by: traitCollection?.values)
        return scaled.roundedToPixel(scale: max(traits.displayScale, 1))
    }
}
