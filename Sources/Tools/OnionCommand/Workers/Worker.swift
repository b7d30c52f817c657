import Foundation
import OnionHost
import OnionSystem
import UIKit

/// This program running as a child process that shows screens for the command, so that a crash does not end the
/// command.
@MainActor
enum Worker {
    nonisolated static let argument: String = "--serve-as-worker"

    enum Reply: Codable {
        /// The screen has run unbuilt code. This is sent at once, since the screen may crash because of it.
        case ran(UnbuiltLog.Entry)
        /// The message's bytes are the PNGs, one after another, since a worker cannot write to `--out`.
        case done(Outcome, pictureLengths: [Int])
    }

    /// Does each job that arrives, until the command hangs up.
    static func serve() throws {
        let wire = try Wire.takeRole(argument)
        guard try Confinement.enter(by: wire) else { return }
        Confinement.exitWhenHungUp(on: wire)
        UnbuiltLog.observe { entry in
            wire.send(Reply.ran(entry))
            wire.flush()
        }
        let host = ScreenHost()
        while let job = wire.receive(Job.self)?.message {
            var (result, drawn) = (Outcome.Result.failure(""), [Data]())
            let warnings = RuntimeLog.collect { (result, drawn) = perform(job, with: host) }
            let outcome = Outcome(result: result, warnings: warnings.filter(job.product.passesOn).map(\.message))
            wire.send(Reply.done(outcome, pictureLengths: drawn.map(\.count)), bytes: drawn.reduce(Data(), +))
        }
        Confinement.exit()
    }

    private static func perform(_ job: Job, with host: ScreenHost) -> (Outcome.Result, drawn: [Data]) {
        do {
            var drawn: [Data] = []
            let capture = try job.capture(with: host, drawing: &drawn)
            return (.success(capture), drawn)
        } catch {
            return (.failure("\(error)"), [])
        }
    }
}
