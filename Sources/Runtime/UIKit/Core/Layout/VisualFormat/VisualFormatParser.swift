/// Reads the visual format language.
struct VisualFormatParser {
    private let text: [Character]
    private var position: Int = 0

    private var next: Character? { position < text.count ? text[position] : nil }

    static func parse(_ format: String) throws(VisualFormatError) -> VisualFormat {
        var parser = VisualFormatParser(text: Array(format))
        return try parser.format()
    }

    private mutating func format() throws(VisualFormatError) -> VisualFormat {
        var format = VisualFormat()
        if skip("V:") { format.axis = .vertical } else { _ = skip("H:") }
        var connection = skip("|") ? try self.connection() : nil
        repeat {
            try expect("[", "a view")
            let name = try name("a view's name")
            let predicates = next == "(" ? try predicateList() : []
            try expect("]", "a ']' to end the view")
            format.elements.append(VisualFormat.Element(name: name, predicates: predicates, connection: connection))
            if next == nil { return format }
            connection = try self.connection()
        } while !skip("|")
        format.closing = connection
        if next != nil { throw fault("the end of the format") }
        return format
    }

    private mutating func connection() throws(VisualFormatError) -> VisualFormat.Connection {
        guard skip("-") else { return .flush }
        if next == "[" || next == "|" { return .standard }
        let predicates = next == "(" ? try predicateList() : [try predicate()]
        try expect("-", "a '-' to end the connection")
        return .predicates(predicates)
    }

    private mutating func predicateList() throws(VisualFormatError) -> [VisualFormat.Predicate] {
        try expect("(", "a '('")
        var predicates: [VisualFormat.Predicate] = []
        repeat { predicates.append(try predicate()) } while skip(",")
        try expect(")", "a ')' to end the list")
        return predicates
    }

    private mutating func predicate() throws(VisualFormatError) -> VisualFormat.Predicate {
        let relation = [NSLayoutConstraint.Relation.equal, .lessThanOrEqual, .greaterThanOrEqual].first {
            skip($0.symbol)
        }
        let value = try operand()
        return VisualFormat.Predicate(
            relation: relation ?? .equal, operand: value, priority: skip("@") ? try operand() : nil)
    }

    private mutating func operand() throws(VisualFormatError) -> VisualFormat.Predicate.Operand {
        if let next, next.isLetter || next == "_" { return .name(try name("a name")) }
        let start = position
        _ = skip("-") || skip("+")
        while let next, next.isASCII, next.isNumber || next == "." { position += 1 }
        guard let number = Double(String(text[start..<position])), number.isFinite else {
            position = start
            throw fault("a number or a name")
        }
        return .number(CGFloat(number))
    }

    private mutating func name(_ what: String) throws(VisualFormatError) -> String {
        let start = position
        while let next, next.isLetter || next.isNumber || next == "_" { position += 1 }
        guard position > start else { throw fault(what) }
        return String(text[start..<position])
    }

    private mutating func skip(_ token: String) -> Bool {
        guard text[position...].starts(with: token) else { return false }
        position += token.count
        return true
    }

    private mutating func expect(_ token: String, _ what: String) throws(VisualFormatError) {
        if !skip(token) { throw fault(what) }
    }

    private func fault(_ expected: String) -> VisualFormatError {
        VisualFormatError(cause: "Expected \(expected) here", position: position)
    }
}
