public struct Font: Hashable, Sendable {
    public enum TextStyle: CaseIterable, Sendable {
        case largeTitle, title, title2, title3, headline, subheadline, body, callout, footnote, caption, caption2

        var uiStyle: UIFont.TextStyle {
            let styles: [UIFont.TextStyle] = [
                .largeTitle, .title1, .title2, .title3, .headline, .subheadline, .body, .callout, .footnote, .caption1,
                .caption2,
            ]
            return styles[Self.allCases.firstIndex(of: self) ?? 0]
        }
    }

    public struct Weight: Hashable, Sendable {
        public static let ultraLight: Weight = Weight(value: .ultraLight)
        public static let thin: Weight = Weight(value: .thin)
        public static let light: Weight = Weight(value: .light)
        public static let regular: Weight = Weight(value: .regular)
        public static let medium: Weight = Weight(value: .medium)
        public static let semibold: Weight = Weight(value: .semibold)
        public static let bold: Weight = Weight(value: .bold)
        public static let heavy: Weight = Weight(value: .heavy)
        public static let black: Weight = Weight(value: .black)

        fileprivate let value: UIFont.Weight
    }

    public struct Width: Hashable, Sendable {
        public static let compressed: Width = Width(-0.3)
        public static let condensed: Width = Width(-0.2)
        public static let standard: Width = Width(0)
        public static let expanded: Width = Width(0.2)

        public var value: CGFloat

        public init(_ value: CGFloat) { self.value = value }
    }

    public enum Design: Sendable { case `default`, serif, rounded, monospaced }
    public enum Leading: Sendable { case standard, tight, loose }

    private enum Base: Hashable {
        case style(TextStyle)
        case system(size: CGFloat)
        case custom(String, size: CGFloat, relativeTo: TextStyle?)
        case given(UIFont)
    }

    public static let largeTitle: Font = system(.largeTitle)
    public static let title: Font = system(.title)
    public static let title2: Font = system(.title2)
    public static let title3: Font = system(.title3)
    public static let headline: Font = system(.headline)
    public static let subheadline: Font = system(.subheadline)
    public static let body: Font = system(.body)
    public static let callout: Font = system(.callout)
    public static let footnote: Font = system(.footnote)
    public static let caption: Font = system(.caption)
    public static let caption2: Font = system(.caption2)

    private let base: Base
    var weight: Weight?
    var design: Design?
    var isBold: Bool = false
    var isItalic: Bool = false
    var hasMonospacedDigits: Bool = false
    private var lineSpacing: Leading = .standard

    private init(_ base: Base, weight: Weight? = nil, design: Design? = nil) {
        self.base = base
        self.weight = weight
        self.design = design
    }

    public init(_ font: UIFont) { base = .given(font) }

    public static func system(_ style: TextStyle, design: Design? = nil, weight: Weight? = nil) -> Font {
        Font(.style(style), weight: weight, design: design)
    }
    public static func system(size: CGFloat, weight: Weight? = nil, design: Design? = nil) -> Font {
        Font(.system(size: size), weight: weight, design: design)
    }
    public static func custom(_ name: String, size: CGFloat, relativeTo textStyle: TextStyle = .body) -> Font {
        Font(.custom(name, size: size, relativeTo: textStyle))
    }
    public static func custom(_ name: String, fixedSize: CGFloat) -> Font {
        Font(.custom(name, size: fixedSize, relativeTo: nil))
    }

    public func weight(_ weight: Weight) -> Font { changed { $0.weight = weight } }
    public func bold() -> Font { changed { $0.isBold = true } }
    public func italic() -> Font { changed { $0.isItalic = true } }
    public func monospaced() -> Font { changed { $0.design = .monospaced } }
    public func monospacedDigit() -> Font { changed { $0.hasMonospacedDigits = true } }
    public func leading(_ leading: Leading) -> Font { changed { $0.lineSpacing = leading } }
    public func smallCaps() -> Font { unsupported("Small capitals") }
    public func lowercaseSmallCaps() -> Font { smallCaps() }
    public func uppercaseSmallCaps() -> Font { smallCaps() }
    public func width(_ width: Width) -> Font {
        width == .standard ? self : unsupported("A condensed or expanded font")
    }

    func resolved(for traits: UITraitCollection) -> UIFont {
        var font: UIFont
        switch base {
        case .style(let style): font = .preferredFont(forTextStyle: style.uiStyle, compatibleWith: traits)
        case .system(let size): font = .systemFont(ofSize: size)
        case .given(let own): font = own
        case .custom(let name, let size, let style):
            font = UIFont(name: name, size: size) ?? .systemFont(ofSize: size)
            if let style {
                font = UIFontMetrics(forTextStyle: style.uiStyle).scaledFont(for: font, compatibleWith: traits)
            }
        }
        let designs: [Design?: UIFontDescriptor.SystemDesign] = [
            .serif: .serif, .rounded: .rounded, .monospaced: .monospaced,
        ]
        var descriptor = designs[design].flatMap(font.fontDescriptor.withDesign) ?? font.fontDescriptor
        if let weight {
            descriptor = descriptor.addingAttributes([.traits: [UIFontDescriptor.TraitKey.weight: weight.value]])
        }
        if isBold || isItalic {
            descriptor =
                descriptor.withSymbolicTraits(
                    descriptor.symbolicTraits.union([isBold ? .traitBold : [], isItalic ? .traitItalic : []]))
                ?? descriptor
        }
        let extra: CGFloat = if case .style = base { [.tight: -2, .loose: 2][lineSpacing] ?? 0 } else { 0 }
        return UIFont(descriptor: descriptor, size: 0).varied(
            monospacedDigits: hasMonospacedDigits, extraLeading: extra)
    }

    private func unsupported(_ feature: String) -> Font {
        RuntimeLog.unsupported(feature)
        return self
    }

    private func changed(_ change: (inout Font) -> Void) -> Font {
        var copy = self
        change(&copy)
        return copy
    }
}
