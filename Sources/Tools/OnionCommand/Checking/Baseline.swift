import Foundation
import OnionChecks
import OnionDocuments
import OnionFormats

/// The findings that a project had when it began to be checked.
///
/// An entry has no line number, size or message, so it still matches when lines move, the devices change or a message
/// is reworded.
struct Baseline {
    private struct Entry: Hashable {
        let rule: String
        /// From the baseline's folder. For a fetched package, from the cache, which is elsewhere on each machine.
        let file: String?
        let subject: String
        /// The text of the line, in a Swift file. In a document the subject is an object's id, which is enough.
        let code: String?

        var json: JSONValue {
            [
                "file": file.map(JSONValue.string), "rule": .string(rule), "subject": .string(subject),
                "code": code.map(JSONValue.string),
            ]
        }

        var sortKey: (String, String, String, String) { (file ?? "", rule, subject, code ?? "") }
    }

    private static let version: Int = 1

    let path: String
    private let entries: [Entry]
    private let cache: String = BuildCache().folder.path.realPath

    /// A file that is there must be a baseline, so that nothing else is ever replaced.
    init(path: String, mustExist: Bool) throws {
        self.path = path
        entries = try mustExist || path.fileExists ? Self.entries(at: path) : []
    }

    private static func entries(at path: String) throws -> [Entry] {
        let file = try JSONObject(contentsOf: URL(typedPath: path), version: version)
        guard let known = try file.objects("known", markedBy: "rule") else {
            throw file.error("known", "is missing, so this is not a baseline")
        }
        return try known.map { fields in
            guard let rule = try fields.text("rule") else { throw fields.error("rule", "is missing") }
            guard let subject = try fields.text("subject") else { throw fields.error("subject", "is missing") }
            return try Entry(rule: rule, file: fields.text("file"), subject: subject, code: fields.text("code"))
        }
    }

    /// Each entry accounts for one finding, so a second mistake like a known one is new. An entry that an earlier
    /// release wrote may have the finding at its former place.
    func new(among findings: [ReportedFinding]) -> [ReportedFinding] {
        var unused = Self.counts(of: entries)
        let unlisted = findings.filter { !Self.take(entry(for: $0.finding), from: &unused) }
        return unlisted.filter { reported in
            guard let place = reported.finding.formerPlace else { return true }
            var former = reported.finding
            former.file = place.file.realPath
            former.line = place.line
            return !Self.take(entry(for: former), from: &unused)
        }
    }

    func write(_ findings: [ReportedFinding], keepingOldEntries: Bool) throws {
        let written =
            keepingOldEntries
            ? entries + new(among: findings).map { entry(for: $0.finding) } : findings.map { entry(for: $0.finding) }
        let known = written.sorted { $0.sortKey < $1.sortKey }.map(\.json)
        let baseline: JSONValue = ["version": JSONValue(Self.version), "known": .array(known)]
        let text = baseline.indentedText.defusingJSON + "\n"
        try Data(text.utf8).replaceFile(at: URL(fileURLWithPath: path).resolvingSymlinksInPath())
    }

    private func entry(for finding: Finding) -> Entry {
        let folder = URL(fileURLWithPath: path).deletingLastPathComponent().path
        return Entry(
            rule: finding.rule, file: finding.file.map { $0.path(from: $0.isWithin(cache) ? cache : folder) },
            subject: finding.subject,
            code: Self.code(of: finding))
    }

    private static func code(of finding: Finding) -> String? {
        guard let file = finding.file, file.fileExtension == "swift" else { return nil }
        return SourceLine.text(ofLine: finding.line ?? 0, in: file)
    }

    private static func counts(of entries: [Entry]) -> [Entry: Int] {
        Dictionary(entries.map { ($0, 1) }, uniquingKeysWith: +)
    }

    private static func take(_ entry: Entry, from counts: inout [Entry: Int]) -> Bool {
        counts[entry, default: 0] -= 1
        return counts[entry, default: 0] >= 0
    }
}
