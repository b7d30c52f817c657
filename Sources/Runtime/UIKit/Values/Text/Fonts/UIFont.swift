import OnionDrawing

/// A font at a size. It has the metrics of Apple's font, and is drawn with an open font that stands in for it.
open class UIFont: NSObject, NSCopying, @unchecked Sendable {
    private let typeTag: AttributeValueTag = AttributeValueTag()
    let specification: FontSpecification

    init(_ specification: FontSpecification) {
        self.specification = specification
    }

    /// A size of 0 keeps the descriptor's.
    public convenience init(descriptor: UIFontDescriptor, size pointSize: CGFloat) {
        self.init(pointSize > 0 ? descriptor.specification.withSize(pointSize) : descriptor.specification)
    }

    public convenience init?(name fontName: String, size fontSize: CGFloat) {
        guard let specification = FontSpecification(name: fontName, size: fontSize) else { return nil }
        self.init(specification)
    }

    open class var labelFontSize: CGFloat { 17 }
    open class var buttonFontSize: CGFloat { 18 }
    open class var smallSystemFontSize: CGFloat { 12 }
    open class var systemFontSize: CGFloat { 14 }
    open class var familyNames: [String] {
        Set(FontFamily.installed.map(\.family.name) + AppFonts.faces.map(\.family)).sorted()
    }

    open class func fontNames(forFamilyName familyName: String) -> [String] {
        FontFamily.installed.first { $0.family.name == familyName }?.fontNames
            ?? AppFonts.faces.filter { $0.family == familyName }.map(\.name)
    }

    open class func systemFont(ofSize fontSize: CGFloat) -> UIFont { systemFont(ofSize: fontSize, weight: .regular) }

    open class func systemFont(ofSize fontSize: CGFloat, weight: Weight) -> UIFont {
        UIFont(FontSpecification(size: fontSize, weight: weight))
    }

    /// On iOS this is semibold, despite its name.
    open class func boldSystemFont(ofSize fontSize: CGFloat) -> UIFont {
        systemFont(ofSize: fontSize, weight: .semibold)
    }

    open class func italicSystemFont(ofSize fontSize: CGFloat) -> UIFont {
        UIFont(FontSpecification(size: fontSize, isItalic: true))
    }

    open class func monospacedDigitSystemFont(ofSize fontSize: CGFloat, weight: Weight) -> UIFont {
        UIFont(FontSpecification(size: fontSize, weight: weight, hasMonospacedDigits: true))
    }

    open class func monospacedSystemFont(ofSize fontSize: CGFloat, weight: Weight) -> UIFont {
        UIFont(FontSpecification(family: .systemMonospaced, size: fontSize, weight: weight))
    }

    open class func preferredFont(forTextStyle style: TextStyle) -> UIFont {
        preferredFont(forTextStyle: style, compatibleWith: nil)
    }

    open class func preferredFont(forTextStyle style: TextStyle, compatibleWith traitCollection: UITraitCollection?)
        -> UIFont
    {
        UIFont(FontSpecification(style: style, category: .resolved(from: traitCollection)))
    }

    open var familyName: String { specification.family.name }
    open var fontName: String { specification.fontName }
    open var fontDescriptor: UIFontDescriptor { UIFontDescriptor(specification) }
    package final var followsDynamicType: Bool { specification.scaling != nil }

    open var pointSize: CGFloat { specification.size }
    open var ascender: CGFloat { specification.textFont.ascent }
    open var descender: CGFloat { -specification.textFont.descent }
    open var leading: CGFloat { specification.textFont.leading }
    open var lineHeight: CGFloat { ascender - descender }
    open var capHeight: CGFloat { specification.family.capHeight * pointSize }
    open var xHeight: CGFloat { specification.family.xHeight * pointSize }

    /// What a descriptor's feature settings and leading traits would give.
    package final func varied(monospacedDigits: Bool, extraLeading: CGFloat) -> UIFont {
        var varied = specification
        if monospacedDigits { varied.hasMonospacedDigits = true }
        if extraLeading != 0 { varied.leading = leading + extraLeading }
        return varied == specification ? self : UIFont(varied)
    }

    open func withSize(_ fontSize: CGFloat) -> UIFont { UIFont(specification.withSize(fontSize)) }

    open func copy(with zone: NSZone? = nil) -> Any { self }

    open override func isEqual(_ object: Any?) -> Bool { (object as? UIFont)?.specification == specification }

    open override var hash: Int { specification.hashValue }

    open override var description: String {
        "<UIFont> font-family: \"\(fontName)\"; font-size: \(String(format: "%.2f", Double(pointSize)))pt"
    }

    /// The fallback for a missing font: the system font, with the weight and slant in that font's name.
    package static func substitute(forName name: String, size: CGFloat) -> UIFont {
        UIFont(FontSpecification(family: .system, face: name, size: size))
    }

    /// The font at another Dynamic Type size, if it came from a text style or from `UIFontMetrics`.
    func adjusted(to category: UIContentSizeCategory) -> UIFont {
        let adjusted = specification.adjusted(to: category)
        return adjusted == specification ? self : UIFont(adjusted)
    }
}
