import OnionChecks
import UIKit

extension Flag {
    fileprivate static let findingsFormat: Flag = Flag(
        "--format", "FORMAT", help: "text (the default), json, sarif or github")
    fileprivate static let sheet: Flag = Flag("--out", "DIR", help: "also draw the screens, with the findings marked")
    fileprivate static let configuration: Flag = Flag(
        "--config", "FILE", help: "rules that are off, and waivers (default: \(CheckConfiguration.defaultName))")
    fileprivate static let baseline: Flag = Flag("--baseline", "FILE", help: "leave out the findings that it lists")
    fileprivate static let writeBaseline: Flag = Flag(
        "--write-baseline", "FILE", help: "list today's findings there, in place of reporting them")
}

extension Command {
    static let check: Command = Command(
        name: "check", summary: "Find mistakes of containment, safe areas and constraints",
        usage: "onion check PATH… [flags]", example: "onion check MyApp --format sarif", takesPaths: true,
        flags: [.findingsFormat, .sheet, .configuration, .baseline, .writeBaseline] + Flag.showing
    ) { arguments, console in
        if arguments.has(.baseline), arguments.has(.writeBaseline) {
            throw Problem("--write-baseline makes a new list, so it cannot go with --baseline")
        }
        let format =
            try arguments.value(of: .findingsFormat, expected: "text, json, sarif or github", FindingsFormat.init)
            ?? .text
        let configuration = try CheckConfiguration(path: arguments.all(.configuration).first)
        let baseline = try arguments.all(.baseline).first.map { try Baseline(path: $0, mustExist: true) }
        let newBaseline = try arguments.all(.writeBaseline).first.map { try Baseline(path: $0, mustExist: false) }
        let session = try Session(arguments, console: console, defaultDevices: Device.group("phones"))
        let screens = try session.findScreens()
        guard !screens.isEmpty else { return }
        let folder = try arguments.all(.sheet).first.map(OutputFolder.init)

        let hasAllDocuments = arguments.paths.allSatisfy { $0.isFolder || FileKind(of: $0) == .manifest }
        let run = try CheckRun(
            of: screens, in: session, isCanvas: arguments.has(.canvas), hasAllDocuments: hasAllDocuments,
            picturesIn: folder)
        let kept = run.findings.filter(configuration.keeps)
        if let newBaseline {
            // A screen that failed or was not chosen has findings that this run does not know of.
            let isPartial = console.status != .fine || [Flag.scene, .shard].contains(where: arguments.has)
            try newBaseline.write(kept, keepingOldEntries: isPartial)
            console.note("Listed \(kept.count.counting("finding")) in \(newBaseline.path).")
        }
        let findings = newBaseline == nil ? baseline?.new(among: kept) ?? kept : []
        let report = format.text(for: findings, devices: run.deviceCount)
        if !report.isEmpty { try console.print(report) }
        if let folder {
            let sheet = ContactSheet(results: run.results, variants: session.variants, findings: findings)
            try Data(sheet.html.utf8).replaceFile(at: folder.sheet)
            console.note("The findings are marked on \(folder.sheet.standardizedFileURL.path)")
        }
        console.note(run.summary(reporting: findings))
        if !findings.isEmpty { console.raiseStatus(to: .failedScreen) }
    }
}
