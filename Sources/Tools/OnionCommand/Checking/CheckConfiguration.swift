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

    private var contents: Contents = Contents()
    private let folder: String

    /// - Parameter path: Nil for the file of the default name in the current folder, if there is one.
    init(path given: String?) throws {
        let path = given ?? Self.defaultName
        folder = URL(fileURLWithPath: path).deletingLastPathComponent().path
        guard given != nil || path.fileExists else { return }
        let document = try VersionedFile.open(path)
        contents = try document.decode(Contents.self)
        let known = RuleKind.all.map(\.id)
        for (key, rules) in [("off", contents.off), ("waivers", contents.waivers.map(\.rule))] {
            guard let rule = rules.first(where: { !known.contains($0) }) else { continue }
            let advice = "There are: \(known.joined(separator: ", "))"
            throw document.error(at: [key], "\(Problem(unknown: "rule", rule, among: known, otherwise: advice))")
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
