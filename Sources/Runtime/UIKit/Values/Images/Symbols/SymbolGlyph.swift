import OnionDrawing

/// A drawing centred on the origin, in the points of a medium symbol at 17 points. Its parts are `SymbolPath`s.
struct SymbolGlyph: Hashable {
    let width: CGFloat
    let height: CGFloat
    /// Stroked.
    let lines: String
    /// Stroked, and also filled in the `.fill` variant.
    let body: String
    /// Stroked, but cut out of the body in the `.fill` variant.
    let detail: String
    /// Stroked and filled.
    let dots: String

    init(
        _ width: CGFloat, _ height: CGFloat, lines: String = "", body: String = "", detail: String = "",
        dots: String = ""
    ) {
        (self.width, self.height, self.lines, self.body, self.detail, self.dots) = (
            width, height, lines, body, detail, dots
        )
    }

    func draw(filled: Bool, strokeWidth: CGFloat, on canvas: Canvas) {
        var pen = StrokeStyle()
        (pen.width, pen.cap, pen.join) = (strokeWidth, 1, 1)
        func stroke(_ path: String) {
            SymbolPath.add(path, to: canvas)
            canvas.stroke(pen)
        }
        for path in filled ? [body, dots] : [dots] {
            SymbolPath.add(path, to: canvas)
            canvas.fill()
        }
        [lines, body, dots].forEach(stroke)
        if filled { canvas.erasing { stroke(detail) } } else { stroke(detail) }
    }
}
