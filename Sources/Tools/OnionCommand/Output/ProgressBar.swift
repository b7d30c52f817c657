/// The last line of a terminal, which shows how much of a run is done. Its methods return what to write.
struct ProgressBar {
    private static let width: Int = 20
    private static let erasure: String = "\r\u{1b}[K"

    private var isShown: Bool = false
    private var isAtLineStart: Bool = true

    /// A single screen needs no bar, and a finished run leaves none. Nor does one cover a half-printed line.
    mutating func update(done: Int, of total: Int) -> String {
        guard total > 1, done < total, isAtLineStart else { return erase() }
        isShown = true
        let filled = Self.width * done / total
        let bar = String(repeating: "#", count: filled) + String(repeating: "-", count: Self.width - filled)
        return "\(Self.erasure)[\(bar)] \(done)/\(total)"
    }

    /// Makes way for other text, whose last byte is given.
    mutating func makeWay(forTextEndingIn byte: UInt8?) -> String {
        if let byte { isAtLineStart = byte == UInt8(ascii: "\n") }
        return erase()
    }

    private mutating func erase() -> String {
        exchange(&isShown, with: false) ? Self.erasure : ""
    }
}
