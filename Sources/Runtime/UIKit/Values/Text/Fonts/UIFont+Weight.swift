extension UIFont {
    /// The thickness of a font's strokes, from -1 to 1.
    public struct Weight: RawRepresentable, Hashable, Comparable, Sendable {
        public static let ultraLight: Weight = Weight(-0.8)
        public static let thin: Weight = Weight(-0.6)
        public static let light: Weight = Weight(-0.4)
        public static let regular: Weight = Weight(0)
        public static let medium: Weight = Weight(0.23)
        public static let semibold: Weight = Weight(0.3)
        public static let bold: Weight = Weight(0.4)
        public static let heavy: Weight = Weight(0.56)
        public static let black: Weight = Weight(0.62)

        /// The nine weights, lightest first, with the word for each in a font's name.
        static let all: [(weight: Weight, name: String)] = [
            (.ultraLight, "Ultralight"), (.thin, "Thin"), (.light, "Light"), (.regular, "Regular"),
            (.medium, "Medium"), (.semibold, "Semibold"), (.bold, "Bold"), (.heavy, "Heavy"), (.black, "Black"),
        ]

        public let rawValue: CGFloat

        public init(rawValue: CGFloat) { self.rawValue = rawValue }

        public init(_ rawValue: CGFloat) { self.rawValue = rawValue }

        /// The weight that a face's name states, as in `DemiBoldItalic`.
        init(face: String) {
            let face = face.lowercased()
            let compounds: [(weight: Weight, name: String)] = [
                (.ultraLight, "extralight"), (.semibold, "demi"), (.heavy, "extrabold"), (.medium, "-w5"),
                (.semibold, "-w6"), (.bold, "-w7"), (.heavy, "-w8"), (.bold, "felt"), (.bold, "impact"),
            ]
            self = (compounds + Self.all).first { face.contains($0.name.lowercased()) }?.weight ?? .regular
        }

        /// The position in `all` of the nearest weight.
        var index: Int {
            Self.all.indices.min {
                abs(Self.all[$0].weight.rawValue - rawValue) < abs(Self.all[$1].weight.rawValue - rawValue)
            } ?? 0
        }

        public static func < (left: Weight, right: Weight) -> Bool { left.rawValue < right.rawValue }
    }
}
