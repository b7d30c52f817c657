import Foundation

extension Flag {
    static let filter: Flag = Flag("--filter", "REGEX", help: "only the tests that match, as in Target.Suite/test")
    static let record: Flag = Flag("--record", help: "store new and changed snapshots in the project")
    static let testFiles: Flag = Flag("--out", "DIR", help: "keep attachments, snapshots and temporary files there")
    static let testTimeout: Flag = Flag("--timeout", "SECONDS", help: "give up on a test after this long (default: 60)")
    fileprivate static let junit: Flag = Flag("--junit", "FILE", help: "also write the results as JUnit XML")
}

extension Command {
    static let test: Command = Command(
        name: "test", summary: "Run a project's own XCTest, Swift Testing and Quick tests",
        usage: "onion test PATH [flags]", example: "onion test MyApp --filter Cart --junit results.xml",
        takesPaths: true,
        flags: [.filter, .junit, .testFiles, .record, .checkFile] + Flag.building + Flag.configuring + Flag.sandboxing
            + [.testTimeout, .jobs]
    ) { arguments, console in
        var run = try TestRun(arguments, console: console)
        try run.run()
        if let path = arguments.all(.junit).first {
            try Data(JUnit.text(for: run.results).utf8).replaceFile(at: URL(filePath: path), makingFolders: true)
        }
        guard console.status != .badInput || !run.results.isEmpty else { return }
        for line in run.gaps { try console.print(line.printable) }
        for line in run.report.codeSummary { console.note(line) }
        try console.print(run.summary)
        if run.results.allSatisfy({ $0.verdict == .skipped }) {
            console.report(Problem("no test ran"), as: .failedScreen)
        }
    }
}
