import Foundation
import OnionDocuments
import OnionFormats
import OnionFoundation
import OnionRewriteOrders

/// How much of a project's Swift was built, and the pieces that were not.
struct CodeReport {
    /// The pieces that have one cause.
    struct Group {
        let cause: UnbuiltCause
        let pieces: [UnbuiltPiece]
        let lines: Int
    }

    /// All the targets' lines of Swift, with those of excluded files.
    private(set) var lines: Int = 0
    private(set) var unbuilt: Int = 0
    /// Their files are absolute, with no links in them.
    private(set) var pieces: [UnbuiltPiece] = []
    /// The lines of the files that `--exclude` or `--stubs` has left out.
    private(set) var leftOut: Int = 0
    private var piecesByEntry: [UnbuiltLog.Entry: [UnbuiltPiece]] = [:]

    /// The largest first.
    var groups: [Group] { Self.groups(of: pieces) }

    var summaries: [UnbuiltLog.Entry: String] { piecesByEntry.compactMapValues(\.last?.summary) }

    var json: JSONValue { ["lines": JSONValue(lines), "unbuilt": JSONValue(unbuilt)] }

    /// Rounded down, so that it is 100% only if nothing is missing.
    var shareBuilt: String { (Double((lines - unbuilt) * 1000 / max(lines, 1)) / 10).compactText + "%" }

    static func groups(of pieces: [UnbuiltPiece]) -> [Group] {
        Dictionary(grouping: pieces, by: \.cause).map { Group(cause: $0, pieces: $1, lines: lineCount(of: $1)) }.sorted
        {
            ($0.cause.isUsersError ? 0 : 1, -$0.lines, $0.cause.text) < (
                $1.cause.isUsersError ? 0 : 1, -$1.lines, $1.cause.text
            )
        }
    }

    mutating func add(_ found: [UnbuiltPiece]) {
        var realPaths: [String: String] = [:]
        // Several values on one line are one piece to the reader, and to the running app.
        let sorted = found.sorted { $0.lines.upperBound > $1.lines.upperBound }
        let longest = sorted.uniqued { [$0.file, $0.lines.lowerBound, $0.cause, $0.standIn] as [AnyHashable] }
        for var piece in longest.sorted(by: { ($0.file, $0.lines.lowerBound) < ($1.file, $1.lines.lowerBound) }) {
            let compiled = UnbuiltLog.Entry.line(
                file: URL(fileURLWithPath: piece.file).path, line: piece.lines.lowerBound)
            realPaths[piece.file] = realPaths[piece.file] ?? piece.file.realPath
            piece.file = realPaths[piece.file] ?? piece.file
            pieces.append(piece)
            piecesByEntry[piece.standIn.map { .standIn($0) } ?? compiled, default: []].append(piece)
        }
    }

    /// Counts the lines, once all the pieces have been added. A file that cannot be read has been reported.
    mutating func count(_ sources: [String], ofWhichCompiled compiled: [String]) {
        let compiled = Set(compiled)
        for path in sources {
            let text = (try? Data(projectFile: URL(typedPath: path))) ?? Data()
            let count = text.isEmpty ? 0 : text.line(at: text.endIndex - 1)
            lines += count
            if !compiled.contains(path) { leftOut += count }
        }
        let own = Set(sources.map(\.realPath))
        unbuilt = leftOut + Self.lineCount(of: pieces.filter { own.contains($0.file) })
    }

    /// The pieces that a screen has run, in the order in which it first did.
    func pieces(for entries: [UnbuiltLog.Entry]) -> [UnbuiltPiece] {
        entries.flatMap { entry -> [UnbuiltPiece] in
            // Each module that names an unknown type has a piece for it.
            let found = piecesByEntry[entry] ?? []
            return if case .standIn = entry { Array(found.suffix(1)) } else { found }
        }
    }

    private static func lineCount(of pieces: [UnbuiltPiece]) -> Int {
        Dictionary(grouping: pieces, by: \.file).values.reduce(0) { $0 + Set($1.flatMap(\.lines)).count }
    }
}
