import Foundation
import OnionFoundation
import OnionHost

/// Runs the tests of one target. After a crash, a new process goes on with the rest.
@MainActor
struct TargetRun {
    let target: String
    var order: TestRunHost.Order
    let makeSandbox: () throws -> AppSandbox
    let timeout: Double
    let code: CodeReport
    let files: TestFiles
    let console: Console
    /// All that the target has, once a process has listed them.
    private(set) var found: [TestInfo] = []

    /// Passes on each result as soon as it is there.
    mutating func run(choosing isChosen: (TestInfo) -> Bool, each take: (TestResult) throws -> Void) throws {
        var pending: [TestInfo]?
        while pending?.isEmpty != true {
            let process = try SandboxedProcess([TestWorker.argument], in: makeSandbox(), forward: console.forward)
            var reader = TestEventReader(target: target, code: code, files: files)
            process.wire.send(order)
            do {
                while !reader.isFinished {
                    let (event, bytes) = try process.receive(TestEvent.self, within: timeout)
                    if case .found(let tests) = event {
                        if pending == nil {
                            for result in reader.resultsOfLaunch(warningOn: console) { try take(result) }
                        }
                        found = tests
                        pending = pending ?? tests.filter(isChosen)
                        process.wire.send(pending?.map(\.id) ?? [])
                    }
                    guard let result = try reader.read(event, bytes: bytes) else { continue }
                    pending?.removeAll { $0.id == result.test.id }
                    try take(result)
                }
                for test in pending ?? [] {
                    try take(
                        TestResult(target: target, test: test, failures: [.init(message: "it did not run", place: nil)])
                    )
                }
                pending = []
            } catch let ending as SandboxedProcess.Ending {
                let result = reader.result(endingWith: ending.description, next: pending?.first)
                try take(result)
                pending?.removeAll { $0.id == result.test.id }
                // Most tests need nothing of their host app's launch, so they get a second chance without it.
                if !reader.hasListed, !exchange(&order.launchesApp, with: false) { pending = [] }
            }
            process.end()
            try files.collect(reader.snapshotFolders, temporaryFolder: process.sandbox.temporaryFolder, of: target)
        }
    }
}
