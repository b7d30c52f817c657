/// Text to lay out: paragraphs of runs, each in one style. Its characters are never read as markup.
package struct StyledText: Hashable, Sendable {
    private(set) var paragraphs: [Paragraph] = []
    /// Whether the last run ended a paragraph, so that the last paragraph is empty and has no style of its own yet.
    private var isAtParagraphStart: Bool = true
    /// In UTF-16 units, with the line breaks.
    private(set) var length: Int = 0

    package init() {}

    package init(_ string: String, style: TextStyle, paragraph: ParagraphStyle = ParagraphStyle()) {
        append(string, style: style, paragraph: paragraph)
    }

    /// Adds text, which may hold line breaks. A paragraph takes the paragraph style of its first character.
    package mutating func append(_ string: String, style: TextStyle, paragraph: ParagraphStyle) {
        guard !string.isEmpty else { return }
        if isAtParagraphStart { _ = paragraphs.popLast() }
        // Walking a string by characters is slow, and every line break has one of these bytes.
        let pieces =
            string.utf8.contains { $0 < 0x20 || $0 == 0x85 || $0 == 0xA9 }
            ? string.split(omittingEmptySubsequences: false) { $0.isNewline && $0 != "\u{2028}" } : [string[...]]
        var counted = string.startIndex
        for (index, piece) in pieces.enumerated() {
            length += string.utf16.distance(from: exchange(&counted, with: piece.startIndex), to: piece.startIndex)
            if index > 0 || isAtParagraphStart { paragraphs.append(Paragraph(style: paragraph, start: length)) }
            paragraphs[paragraphs.count - 1].runs.append(Run(piece, style: style))
        }
        length += string.utf16.distance(from: counted, to: string.endIndex)
        isAtParagraphStart = pieces.count > 1 && pieces[pieces.count - 1].isEmpty
    }

    /// The same text with every font's size multiplied.
    package func scaled(by factor: Double) -> StyledText { restyled { $0.font = $0.font.scaled(by: factor) } }

    package func restyled(_ change: (inout TextStyle) -> Void) -> StyledText {
        var text = self
        for (index, paragraph) in paragraphs.enumerated() {
            for position in paragraph.runs.indices { change(&text.paragraphs[index].runs[position].style) }
        }
        return text
    }

    /// The different shadows, in the order of their first use.
    var shadows: [TextStyle.Shadow] {
        paragraphs.flatMap(\.runs).compactMap(\.style.shadow).reduce(into: []) { if !$0.contains($1) { $0.append($1) } }
    }

    struct Run: Hashable, Sendable {
        var string: String
        var style: TextStyle

        init(_ string: Substring, style: TextStyle) {
            // C strings end at a null character.
            self.string = string.utf8.contains(0) ? String(string.map { $0 == "\0" ? "\u{200B}" : $0 }) : String(string)
            self.style = style
        }
    }

    /// The text between two line breaks. It has at least one run, which may be empty.
    struct Paragraph: Hashable, Sendable {
        var runs: [Run] = []
        var style: ParagraphStyle
        /// The UTF-16 offset in the whole text.
        let start: Int

        /// The runs that a range of UTF-8 offsets touches; for an empty range, the run that it lies in.
        func runs(in range: Range<Int>) -> [Run] {
            var start = 0
            let touched = runs.compactMap { run -> Run? in
                let bytes = run.string.utf8
                defer { start += bytes.count }
                let part = range.clamped(to: start..<start + bytes.count)
                guard !part.isEmpty else { return nil }
                let text = String(decoding: bytes.dropFirst(part.lowerBound - start).prefix(part.count), as: UTF8.self)
                return Run(text[...], style: run.style)
            }
            return touched.isEmpty ? runs.suffix(1).map { Run("", style: $0.style) } : touched
        }
    }
}
