/// One conversion in a format string: `%2$.1f`, or `%#@apples@`, which stands for a plural's form.
package struct FormatSpecifier: Equatable {
    package enum Piece: Equatable {
        case text(String)
        case specifier(FormatSpecifier)
    }

    /// The argument's number, from 1, if the format states it.
    package var position: Int?
    /// The argument's label in a string catalog, as in `%(count)lld`.
    package var label: String?
    /// Flags, width and precision.
    package var options: String = ""
    /// Such as `ll`.
    package var length: String = ""
    package var conversion: Unicode.Scalar = "@"
    /// The name of the plural that it stands for.
    package var variable: String?

    package var isInteger: Bool { "diuxXoDUO".unicodeScalars.contains(conversion) }
    package var isFloatingPoint: Bool { "fFeEgGaA".unicodeScalars.contains(conversion) }

    /// As Foundation takes it, without a label.
    package var text: String {
        "%" + (position.map { "\($0)$" } ?? "") + options + length + String(conversion)
            + (variable.map { $0 + "@" } ?? "")
    }

    /// Splits a format. `%%` and a stray `%` stay in the text as they are.
    package static func pieces(of format: String) -> [Piece] {
        var pieces: [Piece] = []
        var text = ""
        var rest = format.unicodeScalars[...]
        while let scalar = rest.popFirst() {
            var after = rest
            if scalar == "%", let specifier = FormatSpecifier(reading: &after) {
                pieces += [.text(exchange(&text, with: "")), .specifier(specifier)]
                rest = after
            } else {
                text.unicodeScalars.append(scalar)
                if scalar == "%", rest.first == "%" { text.unicodeScalars.append(rest.removeFirst()) }
            }
        }
        return (pieces + [.text(text)]).filter { $0 != .text("") }
    }

    /// The specifiers of a format, each with its position.
    package static func all(in format: String) -> [FormatSpecifier] {
        var found: [FormatSpecifier] = []
        _ = rewriting(format) { specifier, position in
            found.append(specifier)
            found[found.count - 1].position = position
            return ""
        }
        return found
    }

    /// Replaces each specifier, given the position of the argument that it takes.
    package static func rewriting(
        _ format: String, firstPosition: Int = 1, text change: (String) -> String = { $0 },
        with replacement: (FormatSpecifier, Int) -> String
    ) -> String {
        var next = firstPosition
        return pieces(of: format).map { piece in
            switch piece {
            case .text(let text): return change(text)
            case .specifier(let specifier):
                defer { if specifier.position == nil { next += 1 } }
                return replacement(specifier, specifier.position ?? next)
            }
        }.joined()
    }

    private init?(reading rest: inout Substring.UnicodeScalarView) {
        func take(while belongs: (Unicode.Scalar) -> Bool) -> String {
            let taken = rest.prefix(while: belongs)
            rest = rest[taken.endIndex...]
            return String(taken)
        }
        let start = rest
        position = Int(take { $0 >= "0" && $0 <= "9" }).flatMap { (1...999).contains($0) ? $0 : nil }
        if position == nil || rest.popFirst() != "$" {
            position = nil
            rest = start
        }
        if rest.first == "(" {
            rest.removeFirst()
            label = take { $0.properties.isXIDContinue }
            guard rest.popFirst() == ")" else { return nil }
        }
        options = take(while: "-+#'0123456789.".unicodeScalars.contains)
        length = take(while: "hlqLztj".unicodeScalars.contains)
        guard let letter = rest.popFirst(), "@diuxXoDUOfFeEgGaAcCsSp".unicodeScalars.contains(letter) else {
            return nil
        }
        conversion = letter
        guard letter == "@", options == "#" else { return }
        variable = take { $0 != "@" }
        guard rest.popFirst() != nil else { return nil }
    }
}
