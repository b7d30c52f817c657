/// The open fonts that text is drawn in. No other font on the machine is used, so every machine draws the same.
package enum Typeface: String, CaseIterable, Sendable {
    case inter = "Inter"
    case sans = "Liberation Sans"
    case serif = "Liberation Serif"
    case typewriter = "Liberation Mono"
    case wide = "DejaVu Sans"
    case monospaced = "DejaVu Sans Mono"
    case cjk = "Noto Sans CJK SC"
    case emoji = "Noto Color Emoji"

    /// The names of its files, as shell patterns.
    var files: [String] {
        switch self {
        case .inter: ["Inter-*.otf"]
        case .sans: ["LiberationSans-*.ttf"]
        case .serif: ["LiberationSerif-*.ttf"]
        case .typewriter: ["LiberationMono-*.ttf"]
        case .wide: ["DejaVuSans.ttf", "DejaVuSans-Bold.ttf"]
        case .monospaced: ["DejaVuSansMono.ttf", "DejaVuSansMono-Bold.ttf"]
        case .cjk: ["NotoSansCJK-Regular.ttc", "NotoSansCJK-Bold.ttc"]
        case .emoji: ["NotoColorEmoji.ttf"]
        }
    }

    var debianPackage: String {
        switch self {
        case .inter: "fonts-inter"
        case .sans, .serif, .typewriter: "fonts-liberation"
        case .wide, .monospaced: "fonts-dejavu-core"
        case .cjk: "fonts-noto-cjk"
        case .emoji: "fonts-noto-color-emoji"
        }
    }
}
