import Foundation
import OnionSystem

/// The command's side of one worker.
final class WorkerProcess {
    private let sandbox: AppSandbox
    private let process: ChildProcess
    private let console: Console
    private let wire: Wire
    private var lastOutput: Data = Data()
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
        (self.timeout, start, lastOutput) = (timeout, .now, Data())
        wire.send(job)
    }

    /// The outcome of the current job and its PNGs, if it has one by now. Never waits.
    func poll() -> (outcome: Outcome, drawn: [Data])? {
        let arrival = wire.receive(Worker.Reply.self, waiting: false)
        forwardOutput()
        if case (let reply, var bytes)? = arrival {
            let drawn = reply.pictureLengths.map { length in
                defer { bytes = bytes.dropFirst(length) }
                return bytes.prefix(length)
            }
            return (reply.outcome, drawn)
        }
        guard wire.isClosed || secondsLeft <= 0 else { return nil }
        isAlive = false
        let ending = process.stop()
        guard wire.isClosed else {
            return (Outcome(result: .failure("did not finish in \(timeout.compactText) s. --timeout allows more.")), [])
        }
        forwardOutput()
        return (Outcome(result: .failure(CrashReason.text(for: ending, output: lastOutput))), [])
    }

    private func forwardOutput() {
        guard let output = process.output.drain(), !output.isEmpty else { return }
        console.forward(output)
        lastOutput = Data((lastOutput + output).suffix(CrashReason.memory))
    }
}
