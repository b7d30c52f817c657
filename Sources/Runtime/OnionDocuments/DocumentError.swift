/// Why a storyboard or xib cannot be used, and where.
package struct DocumentError: Error, Equatable, Sendable, CustomStringConvertible {
    /// The kinds of error, for callers that treat them differently.
    package enum Cause: Sendable {
        case unreadable, encoding, cutOff, mergeConflict, malformed, entities
        case notADocument, compiled, otherPlatform
        case duplicateID, missingObject, badValue, badConstraint, cycle, limit
    }

    /// The file's path.
    package let file: String
    /// Counted from 1; nil when the error concerns the whole file.
    package let line: Int?
    package let cause: Cause
    package let message: String

    package init(file: String, line: Int?, cause: Cause, message: String) {
        self.file = file
        self.line = line
        self.cause = cause
        self.message = message
    }

    package var description: String {
        line.map { "\(file):\($0): \(message)" } ?? "\(file): \(message)"
    }
}

/// An error found by code that does not know which file it is reading.
struct UnlocatedError: Error {
    let cause: DocumentError.Cause
    let line: Int?
    let message: String

    init(_ cause: DocumentError.Cause, line: Int? = nil, _ message: String) {
        self.cause = cause
        self.line = line
        self.message = message
    }

    func located(in file: String) -> DocumentError {
        DocumentError(file: file, line: line, cause: cause, message: message)
    }
}
