/// Why a parser refused a text, and where.
package struct SyntaxError: Error {
    package enum Kind: Sendable { case malformed, endsEarly, tooDeep }

    package let kind: Kind
    /// Counted from 1.
    package let line: Int
    package let message: String
}
