import OnionDrawing

/// The notation of the glyph table: a letter and its numbers, again and again, with y running down.
///
/// | Letter | Numbers | Adds |
/// |---|---|---|
/// | `M` | x y … | a line through the points, starting afresh |
/// | `L` | x y … | lines from the current point |
/// | `C` | six each … | cubic curves |
/// | `A` | x y radius from to | an arc from the current point, in degrees clockwise from the right |
/// | `O` | x y radius | a circle |
/// | `R` | x y width height radius | a rounded rectangle |
/// | `Z` | | a line back to the start |
enum SymbolPath {
    static func add(_ path: String, to canvas: Canvas) {
        var rest = path[...]
        while let letter = rest.popFirst() {
            let text = rest.prefix { !$0.isLetter }
            rest = rest[text.endIndex...]
            add(letter, numbers: text.split(separator: " ").compactMap { Double($0) }, to: canvas)
        }
    }

    static func addRoundedRect(_ rect: CGRect, radius: CGFloat, to canvas: Canvas) {
        let inner = rect.insetBy(dx: radius, dy: radius)
        let centers = [
            (inner.maxX, inner.maxY), (inner.minX, inner.maxY), (inner.minX, inner.minY), (inner.maxX, inner.minY),
        ]
        canvas.move(to: CGPoint(x: rect.maxX, y: inner.maxY))
        for (index, center) in centers.enumerated() {
            let start = Double(index) * 90
            addArc(around: CGPoint(x: center.0, y: center.1), radius: radius, from: start, to: start + 90, on: canvas)
        }
        canvas.closePath()
    }

    private static func add(_ letter: Character, numbers: [Double], to canvas: Canvas) {
        let points = stride(from: 1, to: numbers.count, by: 2).map { CGPoint(x: numbers[$0 - 1], y: numbers[$0]) }
        switch letter {
        case "M":
            canvas.move(to: points[0])
            points.dropFirst().forEach(canvas.addLine)
        case "L": points.forEach(canvas.addLine)
        case "C":
            for index in stride(from: 2, to: points.count, by: 3) {
                canvas.addCurve(to: points[index], points[index - 2], points[index - 1])
            }
        case "A": addArc(around: points[0], radius: numbers[2], from: numbers[3], to: numbers[4], on: canvas)
        case "O":
            canvas.move(to: CGPoint(x: numbers[0] + numbers[2], y: numbers[1]))
            addArc(around: points[0], radius: numbers[2], from: 0, to: 360, on: canvas)
            canvas.closePath()
        case "R":
            let size = CGSize(width: numbers[2], height: numbers[3])
            addRoundedRect(CGRect(origin: points[0], size: size), radius: numbers[4], to: canvas)
        case "Z": canvas.closePath()
        default: preconditionFailure("\(letter) is not a letter of the glyph table")
        }
    }

    private static func addArc(around center: CGPoint, radius: Double, from: Double, to: Double, on canvas: Canvas) {
        func point(_ angle: Double, along tangent: Double = 0) -> CGPoint {
            CGPoint(
                x: center.x + radius * (cos(angle) - tangent * sin(angle)),
                y: center.y + radius * (sin(angle) + tangent * cos(angle)))
        }
        let count = max((abs(to - from) / 90).rounded(.up), 1)
        let (start, step) = (from * .pi / 180, (to - from) * .pi / 180 / count)
        let handle = 4 / 3 * tan(step / 4)
        canvas.addLine(to: point(start))
        for index in 0..<Int(count) {
            let angle = start + Double(index) * step
            canvas.addCurve(to: point(angle + step), point(angle, along: handle), point(angle + step, along: -handle))
        }
    }
}
