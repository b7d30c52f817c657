extension UIFont {
    /// A Dynamic Type text style.
    public struct TextStyle: RawRepresentable, Hashable, Sendable {
        public static let largeTitle: TextStyle = TextStyle(rawValue: "UICTFontTextStyleTitle0")
        public static let title1: TextStyle = TextStyle(rawValue: "UICTFontTextStyleTitle1")
        public static let title2: TextStyle = TextStyle(rawValue: "UICTFontTextStyleTitle2")
        public static let title3: TextStyle = TextStyle(rawValue: "UICTFontTextStyleTitle3")
        public static let headline: TextStyle = TextStyle(rawValue: "UICTFontTextStyleHeadline")
        public static let subheadline: TextStyle = TextStyle(rawValue: "UICTFontTextStyleSubhead")
        public static let body: TextStyle = TextStyle(rawValue: "UICTFontTextStyleBody")
        public static let callout: TextStyle = TextStyle(rawValue: "UICTFontTextStyleCallout")
        public static let footnote: TextStyle = TextStyle(rawValue: "UICTFontTextStyleFootnote")
        public static let caption1: TextStyle = TextStyle(rawValue: "UICTFontTextStyleCaption1")
        public static let caption2: TextStyle = TextStyle(rawValue: "UICTFontTextStyleCaption2")

        public let rawValue: String

        public init(rawValue: String) { self.rawValue = rawValue }
    }
}
