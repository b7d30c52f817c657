import Foundation

/// Any text file of a project, in one form however it was saved: UTF-8 with line feeds.
package struct TextFile {
    package let path: String

    private let source: SourceText

    package var bytes: [UInt8] { source.bytes }
    package var text: String { String(decoding: bytes, as: UTF8.self) }
    /// The line of the last character that is not white space.
    package var lastLine: Int { source.lastLine }

    package init(contentsOf url: URL) throws(DocumentError) {
        try self.init(Data(projectFile: url), path: url.relativePath)
    }

    /// Refuses what is not text, and what a merge has left its markers in.
    package init(_ data: Data, path: String) throws(DocumentError) {
        self.path = path
        do throws(Fault) {
            source = try SourceText(plain: data)
            if let line = source.mergeMarkerLine { throw Fault.mergeMarker(line: line) }
        } catch {
            throw error.located(in: path)
        }
    }

    package func error(_ cause: DocumentError.Cause, line: Int?, _ message: String) -> DocumentError {
        DocumentError(file: path, line: line, cause: cause, message: message)
    }

    /// The error of a parser that has come to the end too soon.
    package var cutOff: DocumentError {
        bytes.contains { $0 > 0x20 }
            ? error(.cutOff, line: lastLine, "the file is cut off: it ends early")
            : error(.cutOff, line: nil, "the file is empty")
    }
}

extension Data {
    /// Reads any file of a project. A pipe or a device is refused, and so is a file over the limit.
    package init(projectFile url: URL) throws(DocumentError) {
        do { self = try SourceFile.read(url) } catch { throw error.located(in: url.relativePath) }
    }
}
