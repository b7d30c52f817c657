import Foundation
import OnionDocuments

/// Reads an `.xcconfig` file, and those that it includes, into build settings.
struct ConfigurationFile {
    /// How many files one may bring in, directly or not.
    private static let includeLimit: Int = 100

    private var settings: BuildSettings
    /// The real paths of the files that are being read.
    private var open: Set<String> = []
    private var includeCount: Int = 0

    /// Applies a file over some settings. A missing file, as before `pod install`, changes nothing.
    static func apply(_ path: String, to settings: inout BuildSettings) throws(DocumentError) {
        var reader = ConfigurationFile(settings: settings)
        try reader.read(path)
        settings = reader.settings
    }

    /// The lines without comments, each with its index. A backslash at the end of one joins it to the next.
    private static func statements(in text: String) -> [(index: Int, line: String)] {
        var statements: [(index: Int, line: String)] = []
        var continues = false
        for (index, whole) in text.split(separator: "\n", omittingEmptySubsequences: false).enumerated() {
            let line = whole[..<(whole.firstRange(of: "//")?.lowerBound ?? whole.endIndex)]
                .trimmingCharacters(in: .whitespaces)
            if !continues { statements.append((index, "")) }
            continues = line.hasSuffix("\\")
            statements[statements.count - 1].line +=
                continues ? line.dropLast().trimmingCharacters(in: .whitespaces) + " " : line
        }
        return statements
    }

    private mutating func read(_ path: String) throws(DocumentError) {
        guard path.fileExists else { return }
        let file = try TextFile(contentsOf: URL(typedPath: path))
        open.insert(path.realPath)
        defer { open.remove(path.realPath) }
        let (inclusion, assignment) = (
            /\s*+#include\??\s*+"([^"]*+)"/, /\s*+([\w$(){}]++(?:\s*+\[[^\]]*+\])*+)\s*+=\s*+/
        )
        for (index, line) in Self.statements(in: file.text) {
            if let include = line.prefixMatch(of: inclusion) {
                let other = path.parentFolder.following(String(include.1))
                if open.contains(other.realPath) {
                    throw file.error(.cycle, line: index + 1, "\(other.fileName) includes itself")
                }
                includeCount += 1
                guard includeCount <= Self.includeLimit else {
                    throw file.error(
                        .limit, line: index + 1, "there are more includes than the limit of \(Self.includeLimit)")
                }
                try read(other)
            } else if let match = line.prefixMatch(of: assignment) {
                var value = line[match.range.upperBound...]
                while let last = value.last, last == ";" || last.isWhitespace { value.removeLast() }
                guard settings.set(String(match.1), to: String(value)) else {
                    throw file.error(
                        .limit, line: index + 1,
                        "\(match.1) is longer than the limit of \(BuildSettings.lengthLimit) bytes")
                }
            }
        }
    }
}
