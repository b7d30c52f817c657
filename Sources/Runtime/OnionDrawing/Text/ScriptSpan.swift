/// A stretch of text that is set one way. Only alphabetic text is tuned to the system font's widths: joined scripts
/// must not be spaced, and ideographs and emoji keep their full size.
struct ScriptSpan {
    enum Kind {
        case alphabetic, joined, chinese, traditionalChinese, japanese, korean

        var isIdeographic: Bool { self != .alphabetic && self != .joined }

        /// Stated so that Pango does not guess it from the environment. It picks among the forms of an ideograph.
        var language: String {
            switch self {
            case .alphabetic, .joined: "en"
            case .chinese: "zh-cn"
            case .traditionalChinese: "zh-tw"
            case .japanese: "ja"
            case .korean: "ko"
            }
        }
    }

    let kind: Kind
    /// UTF-8 offsets.
    var range: Range<Int>

    static func spans(of string: String) -> [ScriptSpan] {
        // Everything before Hebrew starts with a smaller byte.
        guard string.utf8.contains(where: { $0 >= 0xD6 }) else {
            return [ScriptSpan(kind: .alphabetic, range: 0..<string.utf8.count)]
        }
        let values = string.unicodeScalars.lazy.map(\.value)
        let ideographs: Kind =
            values.contains { (0x3040...0x30FF).contains($0) }
            ? .japanese : values.contains { (0xAC00...0xD7AF).contains($0) } ? .korean : IdeographForms.usual
        var spans: [ScriptSpan] = []
        for character in string {
            let kind: Kind =
                switch character.unicodeScalars.first?.value ?? 0 {
                case 0x0590..<0x1D00, 0xFB1D...0xFDFF, 0xFE70...0xFEFF: .joined
                case 0x2E80...: ideographs
                default: .alphabetic
                }
            let end = (spans.last?.range.upperBound ?? 0) + character.utf8.count
            if let last = spans.last, last.kind == kind {
                spans[spans.count - 1].range = last.range.lowerBound..<end
            } else {
                spans.append(ScriptSpan(kind: kind, range: end - character.utf8.count..<end))
            }
        }
        return spans
    }
}
