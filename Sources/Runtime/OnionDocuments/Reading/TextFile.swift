import Foundation

/// Any text file of a project, with line feeds for its line ends.
package struct TextFile {
    package let path: String
    package let text: String

    /// The line of the last character that is not white space.
    package var lastLine: Int { text.utf8.line(at: text.utf8.lastIndex { $0 > 0x20 } ?? text.startIndex) }

    /// The first character that is not white space. Nil for a blank file.
    package var start: String.Index? { text.utf8.firstIndex { $0 > 0x20 } }

    /// Reads UTF-8, or UTF-16 with a byte-order mark.
    package init(contentsOf url: URL) throws(DocumentError) {
        do { try SourceFile.check(url) } catch { throw error.located(in: url.relativePath) }
        var encoding: String.Encoding = .utf8
        guard let text = try? String(contentsOf: url, usedEncoding: &encoding) else {
            throw Self.decodingFault(in: try Data(projectFile: url)).located(in: url.relativePath)
        }
        try self.init(text: text, path: url.relativePath)
    }

    /// Refuses what is not text, and what still has the markers of a merge conflict.
    package init(text: String, path: String) throws(DocumentError) {
        let text = Self.withLineFeeds(text)
        self.path = path
        self.text = text
        func line(atOffset offset: Int) -> Int {
            text.utf8.line(at: text.utf8.index(text.startIndex, offsetBy: offset))
        }

        if case let length = strlen(text), length < text.utf8.count {
            throw error(.encoding, line: line(atOffset: length), "the file holds a zero byte; save it as UTF-8 text")
        }
        let marker: Int? = ("\n" + text).withCString { start in
            strstr(start, "\n<<<<<<<").map { UnsafePointer($0) - start }
        }
        if let marker { throw UnlocatedError.mergeMarker(line: line(atOffset: marker)).located(in: path) }
    }

    package func error(_ cause: DocumentError.Cause, line: Int?, _ message: String) -> DocumentError {
        DocumentError(file: path, line: line, cause: cause, message: message)
    }

    /// The error of a parser that has come to the end too soon.
    package var cutOff: DocumentError {
        start == nil
            ? error(.cutOff, line: nil, "the file is empty")
            : error(.cutOff, line: lastLine, "the file is cut off: it ends early")
    }

    private static func withLineFeeds(_ text: String) -> String {
        guard text.withCString({ strstr($0, "\r") != nil }) else { return text }
        return text.replacingOccurrences(of: "\r\n", with: "\n").replacingOccurrences(of: "\r", with: "\n")
    }

    /// Foundation does not say where decoding failed.
    private static func decodingFault(in data: Data) -> UnlocatedError {
        let lines = data.split(separator: UInt8(ascii: "\n"), omittingEmptySubsequences: false)
        let index = lines.firstIndex { String(validating: $0, as: UTF8.self) == nil } ?? 0
        let repaired = String(decoding: lines[index], as: UTF8.self).unicodeScalars
        if index == lines.count - 1, !repaired.dropLast().contains("\u{FFFD}") {
            return UnlocatedError(.cutOff, line: index + 1, "the file is cut off: it ends inside a character")
        }
        return UnlocatedError(
            .encoding, line: index + 1, "the text is neither valid UTF-8 nor UTF-16; save the file as UTF-8")
    }
}

extension UnlocatedError {
    static func mergeMarker(line: Int) -> UnlocatedError {
        UnlocatedError(.mergeConflict, line: line, "a merge-conflict marker is in the file; resolve the conflict first")
    }
}
