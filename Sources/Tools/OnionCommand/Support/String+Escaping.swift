import Foundation
import OnionFormats

// Escapes the user's text for each kind of output.
extension String {
    /// As a JSON string that is safe to print.
    var quoted: String { JSONValue.string(self).text.defusingJSON }

    /// The same JSON, made safe to print. It has no `##[`, which a CI service takes for a command wherever it stands,
    /// and none of the control characters that JSON allows but a terminal obeys.
    var defusingJSON: String {
        // A regular expression is slow on a large report, and few have anything to replace.
        let suspects = ["##", "\u{7f}"] + (0x80...0x9f).map { String(Unicode.Scalar(UInt8($0))) }
        guard withCString({ text in suspects.contains { strstr(text, $0) != nil } }) else { return self }
        return replacing(/(##[a-z]*)\[|[\u{7f}-\u{9f}]/.matchingSemantics(.unicodeScalar)) { match in
            (match.1 ?? "") + String(format: "\\u%04x", match.0.unicodeScalars.last?.value ?? 0)
        }
    }

    /// For HTML text and quoted attributes.
    var escapedForHTML: String {
        let entities: [Unicode.Scalar: String] = ["&": "&amp;", "<": "&lt;", ">": "&gt;", "\"": "&quot;", "'": "&#39;"]
        return unicodeScalars.map { entities[$0] ?? String($0) }.joined()
    }

    /// As one line of a terminal or a log. Control characters are spelled out, and so is the start of a command to a
    /// CI service, which reads `::` after any indentation, and `##[` anywhere.
    var printable: String {
        let isSuspect = utf8.contains { $0 < 0x20 || $0 >= 0x7f || $0 == UInt8(ascii: "[") }
        let spelled =
            !isSuspect
            ? self
            : unicodeScalars.map { $0.properties.generalCategory == .control ? $0.escaped(asASCII: true) : String($0) }
                .joined().replacing(/##\[/.matchingSemantics(.unicodeScalar), with: "##\\[")
        let start = spelled.unicodeScalars.firstIndex { !$0.properties.isWhitespace } ?? spelled.endIndex
        guard spelled.unicodeScalars[start...].starts(with: "::".unicodeScalars) else { return spelled }
        return String(spelled.unicodeScalars[..<start]) + "\\" + String(spelled.unicodeScalars[start...])
    }
}
