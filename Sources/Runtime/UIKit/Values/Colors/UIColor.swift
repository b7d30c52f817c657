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
    private(set) var source: Source

    // A designated initializer that apps cannot see would stop their subclasses from inheriting the others.
    convenience init(source: Source) {
        self.init()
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

    @discardableResult
    open func getRed(
        _ red: UnsafeMutablePointer<CGFloat>?, green: UnsafeMutablePointer<CGFloat>?,
        blue: UnsafeMutablePointer<CGFloat>?, alpha: UnsafeMutablePointer<CGFloat>?
    ) -> Bool {
        let value = components
        red?.pointee = value.red
        green?.pointee = value.green
        blue?.pointee = value.blue
        alpha?.pointee = value.alpha
        return true
    }

    @discardableResult
    open func getWhite(_ white: UnsafeMutablePointer<CGFloat>?, alpha: UnsafeMutablePointer<CGFloat>?) -> Bool {
        let value = components
        white?.pointee = value.white
        alpha?.pointee = value.alpha
        return true
    }

    @discardableResult
    open func getHue(
        _ hue: UnsafeMutablePointer<CGFloat>?, saturation: UnsafeMutablePointer<CGFloat>?,
        brightness: UnsafeMutablePointer<CGFloat>?, alpha: UnsafeMutablePointer<CGFloat>?
    ) -> Bool {
        let value = components
        hue?.pointee = value.hue
        saturation?.pointee = value.saturation
        brightness?.pointee = value.brightness
        alpha?.pointee = value.alpha
        return true
    }

    open func setFill() { UIGraphicsGetCurrentContext()?.setFillColor(cgColor) }

    open func setStroke() { UIGraphicsGetCurrentContext()?.setStrokeColor(cgColor) }

    open func set() {
        setFill()
        setStroke()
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

    // MARK: Standard colours

    open class var black: UIColor { Constant.black }
    open class var darkGray: UIColor { Constant.darkGray }
    open class var gray: UIColor { Constant.gray }
    open class var lightGray: UIColor { Constant.lightGray }
    open class var white: UIColor { Constant.white }
    open class var red: UIColor { Constant.red }
    open class var green: UIColor { Constant.green }
    open class var blue: UIColor { Constant.blue }
    open class var cyan: UIColor { Constant.cyan }
    open class var yellow: UIColor { Constant.yellow }
    open class var magenta: UIColor { Constant.magenta }
    open class var orange: UIColor { Constant.orange }
    open class var purple: UIColor { Constant.purple }
    open class var brown: UIColor { Constant.brown }
    open class var clear: UIColor { Constant.clear }
    open class var darkText: UIColor { Constant.darkText }
    open class var lightText: UIColor { Constant.lightText }

    /// The tint of whichever view shows it.
    open class var tintColor: UIColor { Constant.tintColor }

    open class var systemRed: UIColor { system("systemRed") }
    open class var systemOrange: UIColor { system("systemOrange") }
    open class var systemYellow: UIColor { system("systemYellow") }
    open class var systemGreen: UIColor { system("systemGreen") }
    open class var systemMint: UIColor { system("systemMint") }
    open class var systemTeal: UIColor { system("systemTeal") }
    open class var systemCyan: UIColor { system("systemCyan") }
    open class var systemBlue: UIColor { system("systemBlue") }
    open class var systemIndigo: UIColor { system("systemIndigo") }
    open class var systemPurple: UIColor { system("systemPurple") }
    open class var systemPink: UIColor { system("systemPink") }
    open class var systemBrown: UIColor { system("systemBrown") }
    open class var systemGray: UIColor { system("systemGray") }
    open class var systemGray2: UIColor { system("systemGray2") }
    open class var systemGray3: UIColor { system("systemGray3") }
    open class var systemGray4: UIColor { system("systemGray4") }
    open class var systemGray5: UIColor { system("systemGray5") }
    open class var systemGray6: UIColor { system("systemGray6") }
    open class var label: UIColor { system("label") }
    open class var secondaryLabel: UIColor { system("secondaryLabel") }
    open class var tertiaryLabel: UIColor { system("tertiaryLabel") }
    open class var quaternaryLabel: UIColor { system("quaternaryLabel") }
    open class var placeholderText: UIColor { system("placeholderText") }
    open class var link: UIColor { system("link") }
    open class var separator: UIColor { system("separator") }
    open class var opaqueSeparator: UIColor { system("opaqueSeparator") }
    open class var systemBackground: UIColor { system("systemBackground") }
    open class var secondarySystemBackground: UIColor { system("secondarySystemBackground") }
    open class var tertiarySystemBackground: UIColor { system("tertiarySystemBackground") }
    open class var systemGroupedBackground: UIColor { system("systemGroupedBackground") }
    open class var secondarySystemGroupedBackground: UIColor { system("secondarySystemGroupedBackground") }
    open class var tertiarySystemGroupedBackground: UIColor { system("tertiarySystemGroupedBackground") }
    open class var systemFill: UIColor { system("systemFill") }
    open class var secondarySystemFill: UIColor { system("secondarySystemFill") }
    open class var tertiarySystemFill: UIColor { system("tertiarySystemFill") }
    open class var quaternarySystemFill: UIColor { system("quaternarySystemFill") }
    open class var groupTableViewBackground: UIColor { systemGroupedBackground }
}

public typealias _ColorLiteralType = UIColor
