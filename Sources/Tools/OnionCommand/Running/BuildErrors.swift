import Foundation

/// The errors that a build printed, and the code that it cut out.
struct BuildErrors {
    private let lines: [String]
    private let gaps: [String]

    /// - Parameter gaps: The place and cause of each piece of unbuilt code.
    init(in output: String, gaps: [String] = []) {
        lines = output.split(whereSeparator: \.isNewline).filter { $0.contains("error: ") }.map(String.init)
        self.gaps = gaps.sorted()
    }

    var text: String? { lines.isEmpty ? nil : lines.joined(separator: "\n") }

    /// What to show instead of this build, if it has an error or a gap that `older` lacks. Code that never could be built
    /// here must not stand in a reload's way, but a new gap is as likely a mistake in the edit.
    func objection(since older: BuildErrors) -> String? {
        guard Self.those(of: lines, missingFrom: older.lines).isEmpty else { return text }
        let new = Self.those(of: gaps, missingFrom: older.gaps).map { "error: not built: \($0)" }
        return new.isEmpty ? nil : (new + ["Reload runs the rest."]).joined(separator: "\n")
    }

    /// Editing moves an error to another line, so lines are not compared.
    private static func those(of found: [String], missingFrom older: [String]) -> [String] {
        func gist(_ text: String) -> String { text.replacing(/:\d+/, with: "") }
        let known = Set(older.map(gist))
        return found.filter { !known.contains(gist($0)) }
    }
}
