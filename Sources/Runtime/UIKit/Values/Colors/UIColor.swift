/// A colour, which may depend on the traits of the view that shows it.
open class UIColor: NSObject, NSCopying, _ExpressibleByColorLiteral, @unchecked Sendable {
    /// Where a colour's value comes from.
    enum Source {
        case rgb(ColorComponents)
        case gray(white: CGFloat, alpha: CGFloat)
        case system(SystemColor)
        case tint
        case provider((UITraitCollection) -> UIColor)
        /// A dynamic colour whose alpha is replaced once it is resolved.
        case faded(UIColor, alpha: CGFloat)
    }

    private let typeTag: AttributeValueTag = AttributeValueTag()
    let source: Source

    init(source: Source) {
        self.source = source
    }

    public override init() {
        source = .gray(white: 0, alpha: 0)
    }

    public init(red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
        source = .rgb(ColorComponents(red: red, green: green, blue: blue, alpha: alpha))
    }

    public init(white: CGFloat, alpha: CGFloat) {
        source = .gray(white: white, alpha: min(max(alpha, 0), 1))
    }

    public init(hue: CGFloat, saturation: CGFloat, brightness: CGFloat, alpha: CGFloat) {
        source = .rgb(ColorComponents(hue: hue, saturation: saturation, brightness: brightness, alpha: alpha))
    }

    public init(displayP3Red red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
        source = .rgb(ColorComponents(displayP3Red: red, green: green, blue: blue, alpha: alpha))
    }

    public init(cgColor: CGColor) {
        let values = cgColor.components ?? []
        source =
            values.count >= 3
            ? .rgb(ColorComponents(red: values[0], green: values[1], blue: values[2], alpha: cgColor.alpha))
            : .gray(white: values.first ?? 0, alpha: cgColor.alpha)
    }

    public init(dynamicProvider: @escaping (UITraitCollection) -> UIColor) {
        source = .provider(dynamicProvider)
    }

    public required convenience init(_colorLiteralRed red: Float, green: Float, blue: Float, alpha: Float) {
        self.init(red: CGFloat(red), green: CGFloat(green), blue: CGFloat(blue), alpha: CGFloat(alpha))
    }

    /// The colour under the current traits. It does not follow them afterwards.
    open var cgColor: CGColor {
        if case .gray(let white, let alpha) = fixed.source { return CGColor(gray: white, alpha: alpha) }
        let value = components
        return CGColor(srgbRed: value.red, green: value.green, blue: value.blue, alpha: value.alpha)
    }

    open func resolvedColor(with traitCollection: UITraitCollection) -> UIColor {
        resolved(with: traitCollection, tint: nil)
    }

    open func withAlphaComponent(_ alpha: CGFloat) -> UIColor {
        switch source {
        case .rgb(let value): UIColor(red: value.red, green: value.green, blue: value.blue, alpha: alpha)
        case .gray(let white, _): UIColor(white: white, alpha: alpha)
        case .faded(let base, _): UIColor(source: .faded(base, alpha: alpha))
        case .system, .tint, .provider: UIColor(source: .faded(self, alpha: alpha))
        }
    }

    open func copy(with zone: NSZone? = nil) -> Any { self }

    open override func isEqual(_ object: Any?) -> Bool {
        guard let other = object as? UIColor else { return false }
        return switch (source, other.source) {
        case (.rgb(let left), .rgb(let right)): left == right
        case (.gray(let left, let leftAlpha), .gray(let right, let rightAlpha)):
            left == right && leftAlpha == rightAlpha
        case (.system(let left), .system(let right)): left.name == right.name
        case (.faded(let left, let leftAlpha), .faded(let right, let rightAlpha)):
            left == right && leftAlpha == rightAlpha
        default: self === other
        }
    }

    open override var hash: Int {
        switch source {
        case .rgb, .gray: components.hashValue
        case .system(let color): color.name.hashValue
        case .faded(let base, _): base.hash
        case .tint, .provider: ObjectIdentifier(self).hashValue
        }
    }

    open override var description: String {
        func list(_ values: CGFloat...) -> String {
            values.map { String(format: "%g", Double($0)) }.joined(separator: " ")
        }
        return switch source {
        case .rgb(let value): "UIExtendedSRGBColorSpace \(list(value.red, value.green, value.blue, value.alpha))"
        case .gray(let white, let alpha): "UIExtendedGrayColorSpace \(list(white, alpha))"
        case .system(let color): "<UIDynamicSystemColor: name = \(color.name)Color>"
        case .tint: "<UITintColor>"
        case .provider: "<UIDynamicProviderColor>"
        case .faded(let base, let alpha): "<UIDynamicModifiedColor: alpha = \(list(alpha)), baseColor = \(base)>"
        }
    }
}

public typealias _ColorLiteralType = UIColor
