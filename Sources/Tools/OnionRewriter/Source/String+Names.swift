extension String {
    /// A Swift literal of this string.
    var quoted: String {
        let escaped = unicodeScalars.map { scalar in
            scalar == "\"" || scalar == "\\"
                ? "\\\(scalar)" : scalar.value < 0x20 ? "\\u{\(String(scalar.value, radix: 16))}" : "\(scalar)"
        }
        return "\"\(escaped.joined())\""
    }

    var capitalizedFirst: String { prefix(1).uppercased() + dropFirst() }

    /// The names in some code, or in a type as the compiler prints it.
    var identifiers: [String] { split { !$0.isLetter && !$0.isNumber && $0 != "_" && $0 != "$" }.map(String.init) }

    /// Whether a name is spelled as types are.
    var isCapitalized: Bool { drop { $0 == "_" }.first?.isUppercase == true }
}

extension [String] {
    /// Whether these argument labels are what is left of a declaration's once some with default values are omitted.
    func isSubsequence(of declared: [String]) -> Bool {
        var rest = self[...]
        for label in declared where label == rest.first { rest.removeFirst() }
        return rest.isEmpty
    }
}
