import Foundation
import OnionFoundation
import OnionSystem

/// The command's side of one worker.
final class WorkerProcess {
    private let process: SandboxedProcess
    private var unbuilt: [UnbuiltLog.Entry] = []
    private var timeout: Double = 0
    private var start: ContinuousClock.Instant = .now
    private(set) var isAlive: Bool = true

    var descriptors: [Descriptor] { process.descriptors }
    var secondsLeft: Double { timeout - start.duration(to: .now) / .seconds(1) }

    init(in bundle: AppBundle?, options: AppSandbox.Options, console: Console) throws {
        process = try SandboxedProcess(
            [Worker.argument], in: AppSandbox(bundle: bundle?.url, options: options), forward: console.forward)
    }

    func begin(_ job: Job, timeout: Double) {
        (self.timeout, start, unbuilt) = (timeout, .now, [])
        process.forgetOutput()
        process.wire.send(job)
    }

    /// The outcome of the current job and its PNGs, if it has one by now. Never waits.
    func poll() -> (outcome: Outcome, drawn: [Data])? {
        defer { process.forwardOutput() }
        while let (reply, bytes) = process.wire.receive(Worker.Reply.self, waiting: false) {
            switch reply {
            case .ran(let entry): unbuilt.append(entry)
            case .done(var outcome, let lengths):
                outcome.unbuilt = unbuilt
                return (outcome, bytes.split(lengths: lengths))
            }
        }
        guard process.wire.isClosed || secondsLeft <= 0 else { return nil }
        isAlive = false
        return (Outcome(result: .failure(process.end(after: timeout)), unbuilt: unbuilt), [])
    }
}

extension Data {
    /// Files that were sent one after another.
    func split(lengths: [Int]) -> [Data] {
        var rest = self[...]
        return lengths.map { length in
            defer { rest = rest.dropFirst(length) }
            return rest.prefix(length)
        }
    }
}
