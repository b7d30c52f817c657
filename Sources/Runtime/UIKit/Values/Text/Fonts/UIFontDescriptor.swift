/// The attributes of a font, from which others can be derived.
open class UIFontDescriptor: NSObject, NSCopying, @unchecked Sendable {
    let specification: FontSpecification

    init(_ specification: FontSpecification) {
        self.specification = specification
    }

    public override convenience init() { self.init(fontAttributes: [:]) }

    public init(fontAttributes attributes: [AttributeName: Any] = [:]) {
        specification = FontSpecification(family: .helvetica, size: 12).adding(attributes)
    }

    public convenience init(name fontName: String, size: CGFloat) {
        self.init(fontAttributes: [.name: fontName, .size: size])
    }

    open class func preferredFontDescriptor(withTextStyle style: UIFont.TextStyle) -> UIFontDescriptor {
        preferredFontDescriptor(withTextStyle: style, compatibleWith: nil)
    }

    open class func preferredFontDescriptor(
        withTextStyle style: UIFont.TextStyle, compatibleWith traitCollection: UITraitCollection?
    ) -> UIFontDescriptor {
        UIFont.preferredFont(forTextStyle: style, compatibleWith: traitCollection).fontDescriptor
    }

    open var postscriptName: String { specification.fontName }
    open var pointSize: CGFloat { specification.size }
    open var symbolicTraits: SymbolicTraits { specification.symbolicTraits }
    open var fontAttributes: [AttributeName: Any] { specification.attributes }

    open func object(forKey anAttribute: AttributeName) -> Any? { fontAttributes[anAttribute] }

    open func addingAttributes(_ attributes: [AttributeName: Any] = [:]) -> UIFontDescriptor {
        UIFontDescriptor(specification.adding(attributes))
    }

    open func withSize(_ newPointSize: CGFloat) -> UIFontDescriptor { addingAttributes([.size: newPointSize]) }

    open func withFamily(_ newFamily: String) -> UIFontDescriptor { addingAttributes([.family: newFamily]) }

    open func withFace(_ newFace: String) -> UIFontDescriptor { addingAttributes([.face: newFace]) }

    open func withSymbolicTraits(_ symbolicTraits: SymbolicTraits) -> UIFontDescriptor? {
        UIFontDescriptor(specification.with(symbolicTraits))
    }

    /// Nil unless this describes the system font.
    open func withDesign(_ design: SystemDesign) -> UIFontDescriptor? {
        let families: [SystemDesign: FontFamily] = [
            .default: .system, .rounded: .systemRounded, .serif: .systemSerif, .monospaced: .systemMonospaced,
        ]
        guard families.values.contains(specification.family), let family = families[design] else { return nil }
        return withFamily(family.name)
    }

    open func copy(with zone: NSZone? = nil) -> Any { self }

    open override func isEqual(_ object: Any?) -> Bool {
        (object as? UIFontDescriptor)?.specification == specification
    }

    open override var hash: Int { specification.hashValue }
}

extension UIFontDescriptor {
    public struct SymbolicTraits: OptionSet, Sendable {
        public static let traitItalic: Self = Self(rawValue: 1 << 0)
        public static let traitBold: Self = Self(rawValue: 1 << 1)
        public static let traitExpanded: Self = Self(rawValue: 1 << 5)
        public static let traitCondensed: Self = Self(rawValue: 1 << 6)
        public static let traitMonoSpace: Self = Self(rawValue: 1 << 10)

        public let rawValue: UInt32

        public init(rawValue: UInt32) { self.rawValue = rawValue }
    }

    public struct AttributeName: RawRepresentable, Hashable, Sendable {
        public static let family: Self = Self(rawValue: "NSFontFamilyAttribute")
        public static let name: Self = Self(rawValue: "NSFontNameAttribute")
        public static let face: Self = Self(rawValue: "NSFontFaceAttribute")
        public static let size: Self = Self(rawValue: "NSFontSizeAttribute")
        public static let traits: Self = Self(rawValue: "NSCTFontTraitsAttribute")
        public static let textStyle: Self = Self(rawValue: "NSCTFontUIUsageAttribute")

        public let rawValue: String

        public init(rawValue: String) { self.rawValue = rawValue }
    }

    public struct TraitKey: RawRepresentable, Hashable, Sendable {
        public static let symbolic: Self = Self(rawValue: "NSCTFontSymbolicTrait")
        public static let weight: Self = Self(rawValue: "NSCTFontWeightTrait")

        public let rawValue: String

        public init(rawValue: String) { self.rawValue = rawValue }
    }

    public struct SystemDesign: RawRepresentable, Hashable, Sendable {
        public static let `default`: Self = Self(rawValue: "NSCTFontUIFontDesignDefault")
        public static let rounded: Self = Self(rawValue: "NSCTFontUIFontDesignRounded")
        public static let serif: Self = Self(rawValue: "NSCTFontUIFontDesignSerif")
        public static let monospaced: Self = Self(rawValue: "NSCTFontUIFontDesignMonospaced")

        public let rawValue: String

        public init(rawValue: String) { self.rawValue = rawValue }
    }
}
