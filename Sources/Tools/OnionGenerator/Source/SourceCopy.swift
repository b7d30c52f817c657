import Foundation
import SwiftParser
import SwiftSyntax

/// One of the runtime's source files, and what is added to its copy. Every line keeps its file and number.
final class SourceCopy {
    let path: String
    let tree: SourceFileSyntax

    private let bytes: [UInt8]
    private var edits: [(range: Range<Int>, text: String)] = []
    private var appendix: [String] = []

    /// Without folder or extension.
    var name: String { URL(filePath: path).deletingPathExtension().lastPathComponent }
    var imports: [String] { tree.statements.compactMap { $0.item.as(ImportDeclSyntax.self)?.trimmedDescription } }
    var isEdited: Bool { !edits.isEmpty }

    var text: String {
        let lines = appendix.isEmpty ? [] : ["", "#sourceLocation()"] + appendix + [""]
        return directive(at: 0) + text(of: bytes.indices) + lines.joined(separator: "\n")
    }

    init(path: String) throws {
        self.path = path
        self.bytes = Array(try Data(contentsOf: URL(filePath: path)))
        self.tree = bytes.withUnsafeBufferPointer { Parser.parse(source: $0) }
    }

    /// Adds code within a line, right after a piece of syntax.
    func insert(_ text: String, after node: some SyntaxProtocol) {
        let offset = node.endPositionBeforeTrailingTrivia.utf8Offset
        edits.append((offset..<offset, text))
    }

    /// Adds lines that say for themselves where they are from.
    func insert(lines: String, before node: some SyntaxProtocol) {
        let offset = node.positionAfterSkippingLeadingTrivia.utf8Offset
        edits.append((offset..<offset, "\n\(lines)\n\(directive(at: offset))"))
    }

    /// Takes a declaration out, with its comments and what has been added to it, for `insert(lines:before:)`.
    func take(_ node: some SyntaxProtocol) -> String {
        let range = node.position.utf8Offset..<node.endPositionBeforeTrailingTrivia.utf8Offset
        let taken = directive(at: range.lowerBound) + text(of: range)
        edits.removeAll { range.holds($0.range) }
        edits.append((range, String(repeating: "\n", count: lineBreaks(in: range))))
        return taken
    }

    /// Adds a declaration at the end of the file, once.
    func append(_ declaration: String) {
        if !appendix.contains(declaration) { appendix.append(declaration) }
    }

    private func text(of range: Range<Int>) -> String {
        var copy: [UInt8] = []
        var done = range.lowerBound
        for edit in edits.filter({ range.holds($0.range) }).sorted(by: { $0.range.lowerBound < $1.range.lowerBound }) {
            copy += bytes[done..<edit.range.lowerBound]
            copy += edit.text.utf8
            done = edit.range.upperBound
        }
        return String(decoding: copy + bytes[done..<range.upperBound], as: UTF8.self)
    }

    private func directive(at offset: Int) -> String {
        "#sourceLocation(file: \(path.debugDescription), line: \(lineBreaks(in: 0..<offset) + 1))\n"
    }

    private func lineBreaks(in range: Range<Int>) -> Int { bytes[range].count { $0 == UInt8(ascii: "\n") } }
}

extension Range<Int> {
    /// Text that is inserted where two declarations meet belongs to the first.
    fileprivate func holds(_ edit: Range<Int>) -> Bool { lowerBound < edit.upperBound && edit.upperBound <= upperBound }
}
