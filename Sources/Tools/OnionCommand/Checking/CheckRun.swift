import OnionChecks
import UIKit

/// Checks each screen on each device, and merges what they found.
@MainActor
struct CheckRun {
    let results: [ScreenResult]
    /// Each mistake once, by file and line, and then the unbuilt code.
    let findings: [ReportedFinding]

    var deviceCount: Int { Set(results.map(\.device.id)).count }

    init(
        of screens: [Screen], in session: Session, isCanvas: Bool, hasAllDocuments: Bool,
        optionalRules: [String], picturesIn folder: OutputFolder?
    ) throws {
        func circumstances(of screen: Screen) -> CheckContext {
            var circumstances = CheckContext()
            circumstances.code = .libraries(screen.libraries)
            circumstances.showsSceneAlone = screen.isScene && !isCanvas && !session.playsFlows
            circumstances.hasAllDocuments = hasAllDocuments
            circumstances.hasAllCode = hasAllDocuments && screen.hasAllCode
            circumstances.optionalRules = optionalRules
            return circumstances
        }
        results = try session.show(screens) { screen, name in
            let picture = folder.map { Job.Picture(file: $0.url.appending(path: name + ".png"), hasGuides: false) }
            return .findings(circumstances(of: screen), picture: picture)
        }
        // A broken connection is a likely reason for a crash, and the finding was lost with the crashed process.
        let failed = results.filter { $0.capture == nil && $0.screen.isScene }
        let read = try session.read(failed) { .documentFindings(circumstances(of: $0)) }
        findings =
            ReportedFinding.merging(results + read) + ReportedFinding.unbuilt(in: session.report.code, runBy: results)
    }

    /// - Parameter isWhole: Whether all that was asked for was checked.
    func summary(reporting reported: [ReportedFinding], isWhole: Bool) -> String {
        let errors = reported.count { $0.finding.severity == .error }
        let found =
            !reported.isEmpty
            ? "\(errors.counting("error")) and \((reported.count - errors).counting("warning"))"
            : isWhole ? "No findings" : "The check is not complete. It has nothing else to report"
        let screens = Set(results.filter { $0.capture != nil }.map(\.screen.name)).count
        let languageCount = Set(results.map(\.language)).count
        let languages = languageCount > 1 ? " in \(languageCount) languages" : ""
        let quiet = findings.count - reported.count
        return "\(found) in \(screens.counting("screen")) on \(deviceCount.counting("device"))\(languages)."
            + (quiet > 0 ? " The configuration or the baseline leaves out \(quiet)." : "")
    }
}
