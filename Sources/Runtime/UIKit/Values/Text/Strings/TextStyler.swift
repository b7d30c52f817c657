import OnionDrawing

/// Converts strings and their attributes to the drawing module's styled text.
struct TextStyler {
    typealias Attributes = [NSAttributedString.Key: Any]

    /// The defaults for missing attributes, which string drawing also uses.
    var font: UIFont = UIFont(FontSpecification(family: .helvetica, size: 12))
    var color: UIColor = .black
    var paragraph: NSParagraphStyle.Values = NSParagraphStyle.Values()
    /// Nil when the text is only measured: without colours, more texts share an entry of the cache.
    var resolveColor: ((UIColor) -> UIColor)?
    /// Final adjustments to each run and paragraph.
    var adjust: (inout TextStyle, inout ParagraphStyle) -> Void = { _, _ in }

    private static let alignments: [NSTextAlignment: ParagraphStyle.Alignment] = [
        .left: .left, .center: .center, .right: .right, .justified: .justified,
    ]
    private static let overflows: [NSLineBreakMode: ParagraphStyle.Overflow] = [
        .byCharWrapping: .wrapCharacters, .byClipping: .clip, .byTruncatingHead: .truncateHead,
        .byTruncatingMiddle: .truncateMiddle, .byTruncatingTail: .truncateTail,
    ]

    func styled(_ string: String, attributes: Attributes = [:]) -> StyledText {
        var text = StyledText()
        append(string, attributes: attributes, to: &text)
        return text
    }

    func styled(_ string: NSAttributedString) -> StyledText {
        var text = StyledText()
        let units = Array(string.string.utf16)
        string.enumerateAttributes(in: NSRange(location: 0, length: string.length)) { attributes, range, _ in
            let piece = String(decoding: units[range.lowerBound..<range.upperBound], as: UTF16.self)
            append(piece, attributes: attributes, to: &text)
        }
        return text
    }

    private func append(_ string: String, attributes: Attributes, to text: inout StyledText) {
        var style = textStyle(for: attributes)
        var paragraph = Self.paragraphStyle(
            for: (attributes[.paragraphStyle] as? NSParagraphStyle)?.values ?? paragraph)
        adjust(&style, &paragraph)
        text.append(string, style: style, paragraph: paragraph)
    }

    private func textStyle(for attributes: Attributes) -> TextStyle {
        var style = TextStyle(font: (attributes[.font] as? UIFont ?? font).specification.textFont)
        style.kern = CGFloat(attribute: attributes[.tracking] ?? attributes[.kern]) ?? 0
        style.baselineOffset = CGFloat(attribute: attributes[.baselineOffset]) ?? 0
        guard let resolveColor else { return style }
        func rgba(_ key: NSAttributedString.Key) -> RGBA? {
            (attributes[key] as? UIColor).map { resolveColor($0).cgColor.rgba }
        }
        let isLink = attributes[.link] != nil
        style.color =
            isLink ? resolveColor(.link).cgColor.rgba : rgba(.foregroundColor) ?? resolveColor(color).cgColor.rgba
        style.background = rgba(.backgroundColor)
        let underline = CGFloat(attribute: attributes[.underlineStyle]) ?? (isLink ? 1 : 0)
        style.underlines = underline == CGFloat(NSUnderlineStyle.double.rawValue) ? 2 : underline == 0 ? 0 : 1
        style.underlineColor = rgba(.underlineColor)
        style.isStruckThrough = CGFloat(attribute: attributes[.strikethroughStyle]) ?? 0 != 0
        style.strikethroughColor = rgba(.strikethroughColor)
        return style
    }

    private static func paragraphStyle(for values: NSParagraphStyle.Values) -> ParagraphStyle {
        var style = ParagraphStyle(
            alignment: alignments[values.alignment] ?? .natural, overflow: overflows[values.lineBreakMode] ?? .wrapWords
        )
        style.isRightToLeft =
            values.baseWritingDirection == .natural ? nil : values.baseWritingDirection == .rightToLeft
        style.lineSpacing = values.lineSpacing
        style.spacingBefore = values.paragraphSpacingBefore
        style.spacingAfter = values.paragraphSpacing
        style.lineHeightMultiple = values.lineHeightMultiple
        style.minimumLineHeight = values.minimumLineHeight
        style.maximumLineHeight = values.maximumLineHeight
        style.firstLineIndent = values.firstLineHeadIndent
        style.headIndent = values.headIndent
        style.tailIndent = values.tailIndent
        return style
    }
}
