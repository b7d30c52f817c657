import Foundation

/// A JSON file that people write by hand, so it may have comments and any Unicode encoding. Errors name their line.
package struct JSONDocument {
    private let path: String
    private let text: String

    package init(contentsOf url: URL) throws(DocumentError) {
        path = url.relativePath
        do {
            let bytes = try SourceText.utf8(from: SourceFile.read(url))
            text = String(decoding: bytes.dropFirst(bytes.starts(with: "\u{FEFF}".utf8) ? 3 : 0), as: UTF8.self)
                .replacing("\r\n", with: "\n").replacing("\r", with: "\n")
        } catch {
            throw error.located(in: path)
        }
        if let index = lines.firstIndex(where: { $0.hasPrefix("<<<<<<<") }) {
            throw DocumentError(
                file: path, line: index + 1, cause: .mergeConflict, message: "a merge conflict is not resolved")
        }
    }

    package func decode<Value: Decodable>(_ type: Value.Type) throws(DocumentError) -> Value {
        do {
            return try JSONFile.decode(type, from: Data(text.utf8))
        } catch {
            let stated = error.description.firstMatch(of: /line (\d+)/).flatMap { Int($0.1) }
            throw DocumentError(
                file: path, line: stated ?? line(of: error.keys) ?? 1, cause: .malformed, message: error.description)
        }
    }

    /// An error about the value that some keys lead to.
    package func error(at keys: [String], _ message: String) -> DocumentError {
        DocumentError(file: path, line: line(of: keys) ?? 1, cause: .badValue, message: message)
    }

    private var lines: [Substring] { text.split(separator: "\n", omittingEmptySubsequences: false) }

    /// The line of the last key that is found, when each is looked for after the one before.
    private func line(of keys: [String]) -> Int? {
        var place: String.Index?
        for key in keys {
            let pattern = "[\"'\\s{,]\(NSRegularExpression.escapedPattern(for: key))[\"']?\\s*:"
            let rest = (place ?? text.startIndex)..<text.endIndex
            place = text.range(of: pattern, options: .regularExpression, range: rest)?.upperBound ?? place
        }
        return place.map { 1 + text[..<$0].count { $0 == "\n" } }
    }
}
