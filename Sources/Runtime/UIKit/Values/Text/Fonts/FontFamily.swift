import OnionDrawing

/// One of the font families of iOS: its metrics, as ratios of the point size, and the open font drawn in its place.
struct FontFamily: Hashable, Sendable {
    let name: String
    /// What the names of its fonts start with.
    let prefix: String
    let typeface: Typeface
    let ascent: CGFloat
    let descent: CGFloat
    let leading: CGFloat
    let capHeight: CGFloat
    let xHeight: CGFloat
    private(set) var appFace: FontFile.Face?

    /// A font from the app's bundle.
    init(_ face: FontFile.Face) {
        let ratios = [face.ascent, face.descent, face.leading, face.capHeight, face.xHeight]
        self.init(face.family, prefix: face.name, .sans, ratios.map { CGFloat($0) })
        appFace = face
    }

    private init(_ name: String, prefix: String? = nil, _ typeface: Typeface, _ ratios: [CGFloat]) {
        (self.name, self.prefix, self.typeface) = (name, prefix ?? name.filter { $0 != " " }, typeface)
        (ascent, descent, leading, capHeight, xHeight) = (ratios[0], ratios[1], ratios[2], ratios[3], ratios[4])
    }

    private static let systemRatios: [CGFloat] = [1950 / 2048, 494 / 2048, 0, 0.7046, 0.5264]

    static let system: FontFamily = FontFamily(".AppleSystemUIFont", prefix: ".SFUI", .inter, systemRatios)
    static let systemRounded: FontFamily = FontFamily(".AppleSystemUIFontRounded", .inter, systemRatios)
    static let systemSerif: FontFamily = FontFamily(".AppleSystemUIFontSerif", .serif, systemRatios)
    static let systemMonospaced: FontFamily = FontFamily(".AppleSystemUIFontMonospaced", .monospaced, systemRatios)
    static let helvetica: FontFamily = FontFamily("Helvetica", .sans, [0.92, 0.23, 0, 0.717, 0.523])

    static let named: [FontFamily] = [
        helvetica,
        FontFamily("Helvetica Neue", .sans, [0.952, 0.213, 0.028, 0.714, 0.517]),
        FontFamily("Arial", .sans, [0.905, 0.212, 0.033, 0.716, 0.519]),
        FontFamily("Avenir", .sans, [1, 0.366, 0, 0.708, 0.468]),
        FontFamily("Avenir Next", .sans, [1, 0.366, 0, 0.708, 0.468]),
        FontFamily("Verdana", .wide, [1.005, 0.21, 0, 0.727, 0.545]),
        FontFamily("Times", .serif, [0.9, 0.25, 0, 0.662, 0.448]),
        FontFamily("Times New Roman", .serif, [0.891, 0.216, 0.042, 0.662, 0.447]),
        FontFamily("Georgia", .serif, [0.917, 0.219, 0, 0.692, 0.481]),
        FontFamily("Courier", .typewriter, [0.754, 0.246, 0, 0.587, 0.457]),
        FontFamily("Courier New", .typewriter, [0.833, 0.3, 0, 0.571, 0.423]),
        FontFamily("Menlo", .monospaced, [0.928, 0.236, 0, 0.729, 0.547]),
    ]

    var fontNames: [String] { ["", "-Bold", "-Italic", "-BoldItalic"].map { prefix + $0 } }

    /// The family of a name such as `Times New Roman`, `TimesNewRomanPS-BoldMT` or `ArialMT`.
    static func family(ofFontNamed fontName: String) -> FontFamily? {
        if let face = AppFonts.face(named: fontName) { return FontFamily(face) }
        if fontName.hasPrefix(".SF") { return system }
        let stem = fontName.prefix { $0 != "-" }.lowercased().filter { $0 != " " }
        return (named + [systemRounded, systemSerif, systemMonospaced, system]).first { family in
            let name = family.name.lowercased().filter { $0 != " " }
            return ["", "mt", "ps", "psmt", "regular", "bold", "italic"].contains { stem == name + $0 }
        }
    }
}
