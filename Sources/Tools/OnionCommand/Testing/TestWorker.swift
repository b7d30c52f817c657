import Foundation
import OnionFoundation
import OnionHost
import OnionSystem

/// This program as the process in which one target's tests run.
@MainActor
enum TestWorker {
    nonisolated static let argument: String = "--serve-tests"

    static func serve() throws {
        let wire = try Wire.takeRole(argument)
        guard try Confinement.enter(by: wire), let order = wire.receive(TestRunHost.Order.self)?.message else { return }
        Confinement.exitWhenHungUp(on: wire)
        // Each event must have left before the test goes on, since that may crash.
        TestSession.hooks.withLock {
            $0.report = { event, bytes in
                wire.sendAndWait(event, bytes: bytes)
            }
        }
        UnbuiltLog.observe { TestSession.report(.ran($0)) }
        try TestRunHost(order).run(
            choose: { wire.receive(Set<String>.self)?.message ?? [] }, exit: { Confinement.exit() })
    }
}
