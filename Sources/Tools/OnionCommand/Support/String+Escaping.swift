import Foundation

// How the user's text stays text, in each kind of output.
extension String {
    /// As a JSON string. Control characters are escaped, so it is also safe on a terminal.
    var quoted: String {
        var text = "\""
        for scalar in unicodeScalars {
            switch scalar {
            case "\"", "\\": text += "\\\(scalar)"
            case "\n": text += "\\n"
            case "\0"..<" ", "\u{7f}"..."\u{9f}": text += String(format: "\\u%04x", scalar.value)
            default: text.unicodeScalars.append(scalar)
            }
        }
        return text.defusingJSON + "\""
    }

    /// The same JSON, without the `##[` that a CI service takes for a command wherever it stands.
    var defusingJSON: String {
        guard utf8.contains(UInt8(ascii: "#")) else { return self }
        return replacing(/##([a-z]*)\[/.matchingSemantics(.unicodeScalar)) { "##\($0.1)\\u005b" }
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
