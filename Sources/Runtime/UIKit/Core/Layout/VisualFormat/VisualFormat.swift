/// A parsed visual format string, such as `H:|-[icon(20)]-(>=8)-[title]|`.
struct VisualFormat {
    /// One parenthesised condition: `>=width@750`.
    struct Predicate {
        enum Operand {
            case number(CGFloat)
            case name(String)
        }

        var relation: NSLayoutConstraint.Relation = .equal
        var operand: Operand
        var priority: Operand?
    }

    /// What stands between two neighbours.
    enum Connection {
        case standard
        case predicates([Predicate])

        static let flush: Connection = .predicates([Predicate(operand: .number(0))])
    }

    struct Element {
        let name: String
        let predicates: [Predicate]
        /// To the element before it, or to the superview. Nil for a first element that has no `|` before it.
        let connection: Connection?
    }

    var axis: NSLayoutConstraint.Axis = .horizontal
    var elements: [Element] = []
    /// From the last element to the superview.
    var closing: Connection?
}

/// Why a format cannot be used.
struct VisualFormatError: Error, Equatable {
    let cause: String
    /// The index of the character at fault, if one is.
    var position: Int?
}
