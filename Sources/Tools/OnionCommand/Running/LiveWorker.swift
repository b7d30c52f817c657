import Foundation
import OnionFoundation
import OnionHost
import OnionSystem

/// This program as the process in which a window's app runs. A reload or a crash replaces only this.
@MainActor
enum LiveWorker {
    nonisolated static let argument: String = "--serve-live"

    /// The first message after the sandbox's rules.
    struct Order: Codable {
        let request: ScreenRequest
        let scale: Double
    }

    static func serve() throws {
        let wire = try Wire.takeRole(argument)
        guard try Confinement.enter(by: wire), let order = wire.receive(Order.self)?.message else { return }
        UnbuiltLog.observe { wire.send(LiveOutput.ran($0)) }
        let host = LiveHost(scale: order.scale) { wire.send($0, bytes: $1) }
        Thread.detachNewThread {
            while let input = wire.receive(LiveInput.self)?.message { DispatchQueue.main.async { host.handle(input) } }
            // From this thread, so that an app that hangs goes too.
            Confinement.exit()
        }
        do {
            try host.run(order.request)
        } catch {
            wire.send(LiveOutput.failure("\(error)"))
        }
        while true { pause() }
    }
}
