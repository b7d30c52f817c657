import OnionDrawing

/// A symbol's name, read as a glyph of our own with the variants `.circle`, `.square` and `.fill`, or as an icon.
struct Symbol: Hashable {
    private(set) var name: String
    private let glyph: SymbolGlyph
    private let enclosure: SymbolGlyph?
    private let isFilled: Bool
    /// Drawn in place of the glyph.
    private var icon: SymbolIcon?

    var size: CGSize {
        icon?.size ?? CGSize(width: (enclosure ?? glyph).width, height: (enclosure ?? glyph).height)
    }

    var followsLayoutDirection: Bool { name.contains(".backward") || name.contains(".forward") }

    init?(name: String) {
        let sided = name.replacing(".backward", with: ".left").replacing(".forward", with: ".right")
        var parts = sided.split(separator: ".").map(String.init)
        isFilled = parts.last == "fill"
        if isFilled { parts.removeLast() }
        let isEnclosed = parts.count > 1 && ["circle", "square"].contains(parts.last)
        enclosure = isEnclosed ? SymbolGlyph.named(parts.removeLast()) : nil
        let own = SymbolGlyph.named(parts.joined(separator: "."))
        (self.name, glyph) = (name, own ?? .placeholder)
        guard own == nil else { return }
        icon = SymbolIcon(symbolName: sided)
        if icon == nil { return nil }
    }

    /// The nearest symbol of the same family, found by dropping the last words: `photo` for `photo.artframe`.
    init?(relatedTo name: String) {
        let words = name.split(separator: ".")
        let shorter = (1..<max(words.count, 1)).reversed().lazy.map { words[..<$0].joined(separator: ".") }
        guard var related = shorter.compactMap(Symbol.init(name:)).first else { return nil }
        related.name = name
        self = related
    }

    /// - Parameter icon: What to draw in place of the placeholder.
    init(placeholderFor name: String, icon: SymbolIcon? = nil) {
        self.icon = icon
        (self.name, glyph, enclosure, isFilled) = (name, .placeholder, nil, false)
    }

    /// Draws it as large as fits, keeping its proportions as symbols do in every content mode.
    func draw(in rect: CGRect, style: SymbolStyle, color: RGBA, on canvas: Canvas) {
        let factor = min(rect.width / size.width, rect.height / size.height)
        if let icon {
            let square = rect.insetBy(
                dx: (rect.width - size.width * factor) / 2, dy: (rect.height - size.height * factor) / 2)
            return icon.draw(in: square, color: color, on: canvas)
        }
        canvas.preservingState {
            canvas.translate(x: rect.midX, y: rect.midY)
            canvas.scale(x: factor, y: factor)
            canvas.clip(to: CGRect(x: -16, y: -16, width: 32, height: 32))
            // Draw in one transparency layer, so that holes are cut only in the symbol and overlapping strokes don't
            // darken.
            canvas.beginGroup()
            canvas.setColor(RGBA(red: color.red, green: color.green, blue: color.blue, alpha: 1))
            (enclosure ?? glyph).draw(filled: isFilled, strokeWidth: style.strokeWidth, on: canvas)
            if enclosure != nil {
                let shrink = min(0.52, 12 / max(glyph.width, glyph.height))
                canvas.scale(x: shrink, y: shrink)
                let draw = { glyph.draw(filled: false, strokeWidth: style.strokeWidth * 0.95 / shrink, on: canvas) }
                if isFilled { canvas.erasing(draw) } else { draw() }
            }
            canvas.endGroup(alpha: color.alpha)
        }
    }
}
