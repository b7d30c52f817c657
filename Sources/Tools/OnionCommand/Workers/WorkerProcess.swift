import Foundation
import OnionFoundation
import OnionSystem

/// The command's side of one worker.
final class WorkerProcess {
    private static let stackTrace: Data = Data("Current stack trace:\n".utf8)

    private let sandbox: AppSandbox
    private let process: ChildProcess
    private let console: Console
    private let wire: Wire
    private var lastOutput: Data = Data()
    private var unbuilt: [UnbuiltLog.Entry] = []
    private var timeout: Double = 0
    private var start: ContinuousClock.Instant = .now
    private(set) var isAlive: Bool = true

    var descriptors: [Descriptor] { [wire.descriptor, process.output] }
    var secondsLeft: Double { timeout - start.duration(to: .now) / .seconds(1) }

    init(in bundle: AppBundle?, options: AppSandbox.Options, console: Console) throws {
        let (ours, theirs) = try Descriptor.pair()
        sandbox = try AppSandbox(bundle: bundle?.url, options: options)
        // A picture must not depend on where it is drawn.
        process = try ChildProcess(
            Installation.executable.path, [Worker.argument],
            environment: ["TZ": "UTC"].merging(sandbox.environment) { $1 }, channel: theirs, isDetached: true)
        wire = Wire(ours)
        wire.send(sandbox.rules)
        self.console = console
    }

    /// The app must have ended before its folders are deleted.
    deinit { process.stop() }

    func begin(_ job: Job, timeout: Double) {
        (self.timeout, start, lastOutput, unbuilt) = (timeout, .now, Data(), [])
        wire.send(job)
    }

    /// The outcome of the current job and its PNGs, if it has one by now. Never waits.
    func poll() -> (outcome: Outcome, drawn: [Data])? {
        while case (let reply, var bytes)? = wire.receive(Worker.Reply.self, waiting: false) {
            switch reply {
            case .ran(let entry): unbuilt.append(entry)
            case .done(var outcome, let lengths):
                forwardOutput()
                outcome.unbuilt = unbuilt
                let drawn = lengths.map { length in
                    defer { bytes = bytes.dropFirst(length) }
                    return bytes.prefix(length)
                }
                return (outcome, drawn)
            }
        }
        forwardOutput()
        guard wire.isClosed || secondsLeft <= 0 else { return nil }
        isAlive = false
        let ending = process.stop()
        forwardOutput()
        let reason =
            wire.isClosed
            ? CrashReason.text(for: ending, output: lastOutput)
            : "did not finish in \(timeout.compactText) s. --timeout allows more."
        return (Outcome(result: .failure(reason), unbuilt: unbuilt), [])
    }

    private func forwardOutput() {
        guard let output = process.output.drain(), !output.isEmpty else { return }
        // A trap's own stack trace has no names for the app's functions, and would bury its message.
        if lastOutput.range(of: Self.stackTrace) == nil {
            console.forward(output[..<(output.range(of: Self.stackTrace)?.lowerBound ?? output.endIndex)])
        }
        lastOutput = Data((lastOutput + output).suffix(CrashReason.memory))
    }
}
