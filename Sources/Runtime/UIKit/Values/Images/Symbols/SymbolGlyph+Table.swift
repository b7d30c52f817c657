extension SymbolGlyph {
    /// The corners of a square, for a symbol that is not in the table.
    static let placeholder: SymbolGlyph = SymbolGlyph(
        20, 19, lines: "M-7 -3 -7 -7 -3 -7 M3 -7 7 -7 7 -3 M7 3 7 7 3 7 M-3 7 -7 7 -7 3", dots: "O0 0 0.5")

    static func named(_ name: String) -> SymbolGlyph? { table[aliases[name] ?? name] }

    private static let aliases: [String: String] = [
        "multiply": "xmark", "gear": "gearshape", "line.horizontal.3": "line.3.horizontal", "person.crop": "person",
        "stop": "square", "doc.text": "doc", "bubble.left": "message", "clock.arrow.circlepath": "clock",
    ]

    /// A closed outline through points at these angles and radii, repeated around the centre.
    private static func rosette(_ repeats: Int, _ points: [(degrees: Double, radius: Double)], y: Double = 0) -> String
    {
        let corners = (0..<repeats).flatMap { index in
            points.map { point in
                let angle = (Double(index) * 360 / Double(repeats) + point.degrees) * .pi / 180
                return String(format: "%.2f %.2f", point.radius * sin(angle), y - point.radius * cos(angle))
            }
        }
        return "M\(corners.joined(separator: " "))Z"
    }

    static let table: [String: SymbolGlyph] = [
        "circle": SymbolGlyph(20, 19, body: "O0 0 7.8"),
        "square": SymbolGlyph(19.5, 18, body: "R-7 -7 14 14 2.2"),
        "xmark": SymbolGlyph(17.5, 15.5, lines: "M-5.8 -5.8 5.8 5.8 M5.8 -5.8 -5.8 5.8"),
        "plus": SymbolGlyph(18, 16, lines: "M-6.3 0 6.3 0 M0 -6.3 0 6.3"),
        "minus": SymbolGlyph(18, 4, lines: "M-6.3 0 6.3 0"),
        "checkmark": SymbolGlyph(18.5, 16.5, lines: "M-6.4 0.8 -1.8 6.3 6.4 -6.3"),
        "chevron.left": SymbolGlyph(12.5, 16.5, lines: "M3 -6.5 -3.7 0 3 6.5"),
        "chevron.right": SymbolGlyph(12.5, 16.5, lines: "M-3 -6.5 3.7 0 -3 6.5"),
        "chevron.up": SymbolGlyph(18.5, 10.5, lines: "M-6.5 3.3 0 -3.4 6.5 3.3"),
        "chevron.down": SymbolGlyph(18.5, 10.5, lines: "M-6.5 -3.3 0 3.4 6.5 -3.3"),
        "chevron.up.chevron.down": SymbolGlyph(14.5, 18, lines: "M-4.6 -2.6 0 -7 4.6 -2.6 M-4.6 2.6 0 7 4.6 2.6"),
        "arrow.left": SymbolGlyph(19.5, 15, lines: "M7 0 -7 0 M-1.5 -5.5 -7 0 -1.5 5.5"),
        "arrow.right": SymbolGlyph(19.5, 15, lines: "M-7 0 7 0 M1.5 -5.5 7 0 1.5 5.5"),
        "arrow.up": SymbolGlyph(16.5, 18, lines: "M0 7 0 -7 M-5.5 -1.5 0 -7 5.5 -1.5"),
        "arrow.down": SymbolGlyph(16.5, 18, lines: "M0 -7 0 7 M-5.5 1.5 0 7 5.5 1.5"),
        "arrow.clockwise": SymbolGlyph(18, 20, lines: "M6.4 1.4 A0 1.4 6.4 0 270 L2.6 -5 M-0.4 -8.2 2.8 -5 -0.4 -1.8"),
        "arrow.counterclockwise": SymbolGlyph(
            18, 20, lines: "M-6.4 1.4 A0 1.4 6.4 180 -90 L-2.6 -5 M0.4 -8.2 -2.8 -5 0.4 -1.8"),
        "arrowshape.turn.up.left": SymbolGlyph(
            22, 18, body: "M-8.3 0 -0.6 -7 -0.6 -3.2 C5.5 -3.2 8.3 0.5 8.3 7 6.5 4 4 3.2 -0.6 3.2 L-0.6 7Z"),
        "ellipsis": SymbolGlyph(18.5, 5.5, dots: "O-6 0 0.8 O0 0 0.8 O6 0 0.8"),
        "line.3.horizontal": SymbolGlyph(21.5, 11, lines: "M-8 -4 8 -4 M-8 0 8 0 M-8 4 8 4"),
        "list.bullet": SymbolGlyph(
            21, 15, lines: "M-3.8 -5 8 -5 M-3.8 0 8 0 M-3.8 5 8 5", dots: "O-7.6 -5 0.4 O-7.6 0 0.4 O-7.6 5 0.4"),
        "magnifyingglass": SymbolGlyph(20.5, 18.5, lines: "O-1.6 -1.6 5.9 M2.8 2.8 7.3 7.3"),
        "info": SymbolGlyph(10, 19, lines: "M-2.5 -2.4 0.3 -2.4 0.3 7.5 M-3.2 7.5 3.8 7.5", dots: "O0 -7.6 0.6"),
        "exclamationmark": SymbolGlyph(7, 19, lines: "M0 -7.6 0 2", dots: "O0 7.2 0.4"),
        "questionmark": SymbolGlyph(
            13, 19, lines: "M-4 -4.2 C-3.6 -9 4.2 -9 4.2 -4 4.2 -1 0 -0.8 0 2.4", dots: "O0 7.3 0.4"),
        "exclamationmark.triangle": SymbolGlyph(
            21, 18.5, body: "M0 -7.3 8.2 7 -8.2 7Z", detail: "M0 -2.3 0 1.6 M0 4.3 0 4.4"),
        "house": SymbolGlyph(
            24, 20, lines: "M-9.5 0 0 -8 9.5 0",
            body: "M-6.8 -2.2 0 -8 6.8 -2.2 6.8 8 2.2 8 2.2 2 -2.2 2 -2.2 8 -6.8 8Z"),
        "gearshape": SymbolGlyph(
            21, 20, body: rosette(8, [(-15, 6.2), (-9, 8.3), (9, 8.3), (15, 6.2)]), detail: "O0 0 2.6"),
        "star": SymbolGlyph(22, 20, body: rosette(5, [(0, 9), (36, 3.8)], y: 0.7)),
        "heart": SymbolGlyph(
            21, 18,
            body:
                "M0 7 C-5 3.8 -7.8 0.6 -7.8 -2.6 -7.8 -7.6 -1.8 -8.4 0 -3.8 1.8 -8.4 7.8 -7.6 7.8 -2.6 7.8 0.6 5 3.8 0 7Z"
        ),
        "person": SymbolGlyph(18.5, 17.5, body: "O0 -3.9 3.2 M-6.4 6.9 C-6.4 0.4 6.4 0.4 6.4 6.9Z"),
        "bell": SymbolGlyph(
            20, 20, lines: "M2.3 6 A0 6 2.3 0 180",
            body: "M-7 4.8 C-4.4 2.4 -5 0.5 -4.8 -2.4 -4.4 -9.6 4.4 -9.6 4.8 -2.4 5 0.5 4.4 2.4 7 4.8Z"),
        "bookmark": SymbolGlyph(17, 20, body: "M-5 -8 5 -8 5 8 0 3.4 -5 8Z"),
        "book": SymbolGlyph(
            23, 18,
            body:
                "M0 -5 C-2 -7.4 -7 -7.4 -9 -5 L-9 6.6 C-7 4.6 -2 4.6 0 6.8 2 4.6 7 4.6 9 6.6 L9 -5 C7 -7.4 2 -7.4 0 -5Z",
            detail: "M0 -5 0 6.6"),
        "clock": SymbolGlyph(20, 19, body: "O0 0 7.8", detail: "M0 -4.8 0 0.5 -4 0.5"),
        "calendar": SymbolGlyph(
            21, 18, lines: "R-7.6 -7 15.2 14 2 M-7.6 -3.2 7.6 -3.2",
            dots: "M-3.7 0.3 -3.5 0.3 M-0.1 0.3 0.1 0.3 M3.5 0.3 3.7 0.3 M-3.7 3.6 -3.5 3.6 M-0.1 3.6 0.1 3.6"),
        "envelope": SymbolGlyph(24, 17, body: "R-9 -6.3 18 12.6 2", detail: "M-8.4 -5.4 0 1.6 8.4 -5.4"),
        "message": SymbolGlyph(
            23, 20, body: "M-5 4.6 C-12.5 -0.5 -7.5 -7.6 0 -7.6 11.6 -7.6 11.8 6.6 -1.5 5.8 L-6.2 8Z"),
        "folder": SymbolGlyph(
            23, 18, body: "M-8.6 -6.6 -3.4 -6.6 -1.6 -4.8 8.6 -4.8 8.6 6.6 -8.6 6.6Z", detail: "M-8.6 -1.8 8.6 -1.8"),
        "doc": SymbolGlyph(18, 21, body: "M-6 -8.2 0 -8.2 6 -2 6 8.2 -6 8.2Z", detail: "M0 -8 0 -2 5.8 -2"),
        "trash": SymbolGlyph(
            19.5, 21, lines: "M-7.2 -5.2 7.2 -5.2 M-2.8 -5.2 -2.4 -8.4 2.4 -8.4 2.8 -5.2",
            body: "M-5.6 -5.2 5.6 -5.2 4.8 8.4 -4.8 8.4Z", detail: "M-1.8 -2 -1.6 5.2 M1.8 -2 1.6 5.2"),
        "pencil": SymbolGlyph(17.5, 15.5, lines: "M-6.2 6.2 -5.2 3.2 4.2 -6.2 6.2 -4.2 -3.2 5.2Z"),
        "square.and.pencil": SymbolGlyph(21, 20, lines: "M2.4 -6 -7.4 -6 -7.4 7.8 6.2 7.8 6.2 -2 M-1.4 1.8 7.8 -7.6"),
        "square.and.arrow.up": SymbolGlyph(
            19, 22, lines: "M-3 -3 -6.4 -3 -6.4 9 6.4 9 6.4 -3 3 -3 M0 3 0 -9.2 M-3 -6.3 0 -9.3 3 -6.3"),
        "square.grid.2x2": SymbolGlyph(
            20, 18, body: "R-7 -7 5.6 5.6 1 R1.4 -7 5.6 5.6 1 R-7 1.4 5.6 5.6 1 R1.4 1.4 5.6 5.6 1"),
        "camera": SymbolGlyph(
            25, 19, body: "M-9.4 -4.6 -4.6 -4.6 -2.8 -7 2.8 -7 4.6 -4.6 9.4 -4.6 9.4 7 -9.4 7Z", detail: "O0 1 3.4"),
        "photo": SymbolGlyph(24, 18, lines: "R-9 -7 18 14 2 M-9 4.4 -4.6 0.8 -2 3 2.8 -1.6 9 3.8", dots: "O-4 -3 0.8"),
        "lock": SymbolGlyph(16.5, 19, lines: "M-3.4 -1 A0 -4.2 3.4 180 360 L3.4 -1", body: "R-5.2 -1 10.4 8.6 1.4"),
        "cart": SymbolGlyph(
            24, 19, lines: "M-9.6 -7.2 -6.2 -7.2 -4.4 3.4 7 3.4", body: "M-5.8 -5 8.6 -5 7.4 0.6 -4.8 0.6Z",
            dots: "O-3.2 6.8 0.6 O5.6 6.8 0.6"),
        "globe": SymbolGlyph(20, 19, lines: "O0 0 7.8 M-7.8 0 7.8 0 M0 -7.8 C-5 -4 -5 4 0 7.8 5 4 5 -4 0 -7.8"),
        "safari": SymbolGlyph(20, 19, body: "O0 0 7.8", detail: "M3.6 -3.6 1.3 1.3 -3.6 3.6 -1.3 -1.3Z"),
        "paperplane": SymbolGlyph(21.5, 20, body: "M7.8 -7.8 1.6 8 -1 1 -8 -1.6Z", detail: "M-1 1 7.2 -7.2"),
        "play": SymbolGlyph(15, 16, body: "M-4.6 -6.2 6 0 -4.6 6.2Z"),
        "pause": SymbolGlyph(14.5, 16, body: "R-4.4 -6 2.4 12 0.4 R2 -6 2.4 12 0.4"),
        "backward": SymbolGlyph(25, 14, body: "M0 -5 -9.4 0 0 5Z M9.4 -5 0 0 9.4 5Z"),
        "forward": SymbolGlyph(25, 14, body: "M0 -5 9.4 0 0 5Z M-9.4 -5 0 0 -9.4 5Z"),
    ]
}
