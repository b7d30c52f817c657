import Foundation

/// The command's side of one worker.
final class WorkerProcess {
    /// How much of the worker's latest output is kept, to find the reason for a crash in.
    private static let memory: Int = 1 << 16

    private let process: ChildProcess
    private let console: Console
    private var channel: Channel
    private var lastOutput: Data = Data()
    private var timeout: Double = 0
    private var start: ContinuousClock.Instant = .now
    private(set) var isAlive: Bool = true

    var descriptors: [Descriptor] { [channel.descriptor, process.output] }
    var secondsLeft: Double { timeout - start.duration(to: .now) / .seconds(1) }

    init(in bundle: AppBundle?, console: Console) throws {
        let (ours, theirs) = try Descriptor.pair()
        // Swift's crash handler takes seconds, and may wait for a key. It stays off unless the user asks for it.
        var environment = ProcessInfo.processInfo.environment.merging(["SWIFT_BACKTRACE": "enable=no"]) { set, _ in set
        }
        // A picture must not depend on where it is drawn, or on the desktop's taste in fonts.
        (environment["TZ"], environment["LC_ALL"]) = ("UTC", "C.UTF-8")
        for name in ["LANG", "LANGUAGE", "PANGO_LANGUAGE", "FC_LANG", "FREETYPE_PROPERTIES"] { environment[name] = nil }
        process = try ChildProcess(
            (bundle?.executable ?? Installation.executable).path, [Worker.argument],
            environment: environment.merging(bundle?.makeHome() ?? [:]) { $1 }, channel: theirs)
        channel = Channel(ours)
        self.console = console
    }

    func begin(_ job: Job, timeout: Double) throws {
        (self.timeout, start, lastOutput) = (timeout, .now, Data())
        try channel.send(Worker.Order(job: job, timeout: timeout))
    }

    /// The outcome of the current job, if it has one by now. Never waits.
    func poll() throws -> Outcome? {
        let arrival = try channel.receive(Outcome.self, waiting: false)
        forwardOutput()
        switch arrival {
        case .value(let outcome):
            return outcome
        case .closed:
            isAlive = false
            let ending = process.stop()
            forwardOutput()
            return Outcome(result: .failure(CrashReason.text(for: ending, output: lastOutput)))
        case .nothingYet:
            guard secondsLeft <= 0 else { return nil }
            isAlive = false
            process.stop()
            return Outcome(result: .failure("did not finish in \(timeout.compactText) s. --timeout allows more."))
        }
    }

    /// Passes on what has been printed. It stops after more than a socket holds, in case the printing never does.
    private func forwardOutput() {
        var count = 0
        while count < 1 << 20, let output = process.output.read(waiting: false), !output.isEmpty {
            console.forward(output)
            lastOutput = Data((lastOutput + output).suffix(Self.memory))
            count += output.count
        }
    }
}
