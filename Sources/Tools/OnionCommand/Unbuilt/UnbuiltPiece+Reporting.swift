import OnionChecks
import OnionFormats
import OnionRewriteOrders

extension UnbuiltPiece {
    /// `App/Map.swift:12`.
    var place: String { "\(file.reportedPath):\(lines.lowerBound)" }

    /// `App/Map.swift:12: missing module MapKit`.
    var summary: String { "\(place): \(cause.text)" }

    var json: JSONValue {
        ["file": .string(file.reportedPath), "line": JSONValue(lines.lowerBound), "cause": .string(cause.text)]
    }

    /// Its subject leaves out the cause, so that a baseline goes by the line's text alone.
    var finding: Finding {
        Finding(
            rule: RuleKind.unbuiltCode, severity: cause.isUsersError ? .error : .warning,
            message: "\(effect): \(cause.text)",
            fix: cause.isUsersError
                ? "Correct the code. If Xcode does build it, waive it by a part of this message."
                : "Supply what is missing with --stubs DIR, or accept the gap with a waiver or a baseline.",
            subject: standIn ?? "code", file: file, line: lines.lowerBound)
    }
}

extension ReportedFinding {
    /// A finding for each piece, with the screens that ran it. They are in the order of `CodeReport.groups`.
    static func unbuilt(in code: CodeReport, runBy results: [ScreenResult]) -> [ReportedFinding] {
        var sightings: [UnbuiltPiece: [Occurrence]] = [:]
        for result in results {
            let sighting = Occurrence(
                screen: result.screen.name, device: result.device.id, frame: nil, isLandscape: false,
                language: result.language)
            for piece in result.unbuilt { sightings[piece, default: []].append(sighting) }
        }
        return code.groups.flatMap(\.pieces).map {
            ReportedFinding(finding: $0.finding, sightings: sightings[$0] ?? [], piece: $0)
        }
    }
}
