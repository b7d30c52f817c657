import Foundation
import OnionChecks

/// The file in which a project turns rules off and waives single findings.
@MainActor
struct CheckConfiguration {
    nonisolated static let defaultName: String = "onion-check.json"

    /// A finding is waived if it matches all that is given.
    private struct Waiver: Decodable {
        let rule: String
        /// From the configuration's folder. It may be a folder itself.
        let file: String?
        let screen: String?
        /// A part of the message.
        let containing: String?

        init(from decoder: any Decoder) throws {
            let fields = try KnownFields(decoder, ["rule", "file", "screen", "containing", "reason"])
            rule = try fields.required("rule")
            (file, screen, containing) = try (
                fields.optional("file"), fields.optional("screen"), fields.optional("containing")
            )
        }
    }

    private struct Contents: Decodable {
        var off: [String] = []
        var waivers: [Waiver] = []

        init() {}

        init(from decoder: any Decoder) throws {
            let fields = try KnownFields(decoder, ["version", "off", "waivers"])
            (off, waivers) = try (fields.optional("off") ?? [], fields.optional("waivers") ?? [])
        }
    }

    private let contents: Contents
    private let folder: String

    /// - Parameter path: Nil for the file of the default name in the current folder, if there is one.
    init(path given: String?) throws {
        let path = given ?? Self.defaultName
        folder = URL(fileURLWithPath: path).deletingLastPathComponent().path
        contents = try given != nil || path.fileExists ? VersionedFile.read(Contents.self, at: path) : Contents()
        let known = RuleKind.all.map(\.id)
        if let rule = (contents.off + contents.waivers.map(\.rule)).first(where: { !known.contains($0) }) {
            let advice = "There are: \(known.joined(separator: ", "))"
            throw Problem("\(path): \(Problem(unknown: "rule", rule, among: known, otherwise: advice))")
        }
    }

    func keeps(_ reported: ReportedFinding) -> Bool {
        !contents.off.contains(reported.finding.rule) && !contents.waivers.contains { waives($0, reported) }
    }

    private func waives(_ waiver: Waiver, _ reported: ReportedFinding) -> Bool {
        let isInFile = waiver.file.map { file in
            let path = (file.hasPrefix("/") ? file : folder + "/" + file).realPath
            return reported.finding.file.map { $0.isWithin(path) } == true
        }
        return waiver.rule == reported.finding.rule && isInFile != false
            && waiver.screen.map { name in reported.sightings.contains { $0.screen == name } } != false
            && waiver.containing.map { reported.message.contains($0) } != false
    }
}
