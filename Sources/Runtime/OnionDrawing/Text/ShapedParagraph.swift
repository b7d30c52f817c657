internal import COnionPangoCairo

/// A paragraph that Pango has shaped and broken into lines.
final class ShapedParagraph {
    private static let ellipses: [ParagraphStyle.Overflow: PangoEllipsizeMode] = [
        .truncateHead: PANGO_ELLIPSIZE_START, .truncateMiddle: PANGO_ELLIPSIZE_MIDDLE,
        .truncateTail: PANGO_ELLIPSIZE_END,
    ]

    fileprivate let layout: OpaquePointer
    /// Pango leaves out the kern after a line's last character, and Apple does not.
    private let trailingKern: Double

    var lines: [ShapedLine] {
        guard let first = pango_layout_get_lines_readonly(layout) else { return [] }
        return sequence(first: first) { $0.pointee.next }.map {
            ShapedLine($0.pointee.data.assumingMemoryBound(to: PangoLayoutLine.self), of: self, kern: trailingKern)
        }
    }

    init(_ paragraph: StyledText.Paragraph, width: Double, context: OpaquePointer) {
        let style = paragraph.style
        layout = pango_layout_new(context)
        trailingKern = max(paragraph.runs.last?.style.kern ?? 0, 0)
        pango_context_set_base_dir(context, style.isRightToLeft == true ? PANGO_DIRECTION_RTL : PANGO_DIRECTION_LTR)
        pango_layout_set_auto_dir(layout, style.isRightToLeft == nil ? 1 : 0)
        pango_layout_set_text(layout, paragraph.runs.map(\.string).joined(), -1)
        PangoAttributes(paragraph.runs).apply(to: layout)
        if !style.tabs.isEmpty, paragraph.runs.contains(where: { $0.string.utf8.contains(9) }) { setTabs(of: style) }

        let ellipsis = style.wraps ? nil : Self.ellipses[style.overflow]
        if width.isFinite, style.wraps || ellipsis != nil {
            let indent = style.wraps ? min(style.firstLineIndent, style.headIndent) : style.firstLineIndent
            // The slack keeps text that was measured at exactly this width on one line. Pango counts the tracking
            // after the last character when it breaks a line, though not when it measures one.
            let tracking = paragraph.runs.last.map { InterTuning.tuning(for: $0.style.font).tracking + $0.style.kern }
            let slack = pangoUnits(max(tracking ?? 0, 0)) + 8
            pango_layout_set_width(layout, max(pangoUnits(width - indent - trailingKern), 0) + slack)
            if style.wraps { pango_layout_set_indent(layout, pangoUnits(style.firstLineIndent - style.headIndent)) }
            pango_layout_set_wrap(layout, style.overflow == .wrapCharacters ? PANGO_WRAP_CHAR : PANGO_WRAP_WORD_CHAR)
            pango_layout_set_ellipsize(layout, ellipsis ?? PANGO_ELLIPSIZE_NONE)
            pango_layout_set_justify(layout, style.wraps && style.alignment == .justified ? 1 : 0)
        }
    }

    /// Pango measures tabs from the start of the least indented line.
    private func setTabs(of style: ParagraphStyle) {
        let start = style.wraps ? min(style.firstLineIndent, style.headIndent) : style.firstLineIndent
        let tabs = pango_tab_array_new(Int32(style.tabs.count), 0)
        defer { pango_tab_array_free(tabs) }
        for (index, tab) in style.tabs.enumerated() {
            let alignment =
                tab.alignment == .right ? PANGO_TAB_RIGHT : tab.alignment == .center ? PANGO_TAB_CENTER : PANGO_TAB_LEFT
            pango_tab_array_set_tab(tabs, Int32(index), alignment, pangoUnits(max(tab.location - start, 0)))
        }
        pango_layout_set_tabs(layout, tabs)
    }

    deinit { g_object_unref(UnsafeMutableRawPointer(layout)) }
}

/// One line of a shaped paragraph.
struct ShapedLine {
    /// UTF-8 offsets in the paragraph.
    let range: Range<Int>
    let width: Double
    let isRightToLeft: Bool
    let isEllipsized: Bool
    private let line: UnsafeMutablePointer<PangoLayoutLine>
    /// Keeps `line` alive.
    private let paragraph: ShapedParagraph

    fileprivate init(_ line: UnsafeMutablePointer<PangoLayoutLine>, of paragraph: ShapedParagraph, kern: Double) {
        (self.line, self.paragraph) = (line, paragraph)
        range = Int(line.pointee.start_index)..<Int(line.pointee.start_index + line.pointee.length)
        // Summed here because Pango's own extents also load every glyph's outline, and overflow on very long lines.
        var units = 0
        var run = line.pointee.runs
        while let node = run?.pointee {
            let item = node.data.assumingMemoryBound(to: PangoGlyphItem.self).pointee
            if item.item.pointee.analysis.flags & UInt8(PANGO_ANALYSIS_FLAG_IS_ELLIPSIS) != 0 { Self.narrow(item) }
            units += Int(pango_glyph_string_get_width(item.glyphs))
            run = node.next
        }
        width = range.isEmpty ? 0 : max(Double(units) / Double(PANGO_SCALE) + kern, 0)
        isRightToLeft = pango_layout_line_get_resolved_direction(line) == PANGO_DIRECTION_RTL
        isEllipsized = pango_layout_is_ellipsized(paragraph.layout) != 0
    }

    /// Pango stretches an ellipsis until its line is full, which leaves a gap after it.
    private static func narrow(_ ellipsis: PangoGlyphItem) {
        let glyphs = ellipsis.glyphs.pointee
        guard glyphs.num_glyphs == 1 else { return }
        var extents = PangoRectangle()
        pango_font_get_glyph_extents(ellipsis.item.pointee.analysis.font, glyphs.glyphs[0].glyph, nil, &extents)
        glyphs.glyphs[0].geometry.width = min(glyphs.glyphs[0].geometry.width, extents.width)
    }

    /// Where the character at a UTF-8 offset of the paragraph starts and ends, from the left end of the line.
    func edges(ofCharacterAt offset: Int) -> (leading: Double, trailing: Double) {
        var (leading, trailing): (Int32, Int32) = (0, 0)
        withExtendedLifetime(paragraph) {
            pango_layout_line_index_to_x(line, Int32(offset), 0, &leading)
            pango_layout_line_index_to_x(line, Int32(offset), 1, &trailing)
        }
        return (Double(leading) / Double(PANGO_SCALE), Double(trailing) / Double(PANGO_SCALE))
    }

    /// Draws the line with the left end of its baseline at the current point.
    func draw(on cairo: OpaquePointer) {
        withExtendedLifetime(paragraph) { pango_cairo_show_layout_line(cairo, line) }
    }
}

/// A length in Pango's fixed-point units.
func pangoUnits(_ points: Double) -> Int32 {
    guard !points.isNaN else { return 0 }
    return Int32((min(max(points, -TextBlock.longestLine), TextBlock.longestLine) * Double(PANGO_SCALE)).rounded())
}
