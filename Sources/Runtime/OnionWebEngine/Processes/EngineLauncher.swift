import Foundation
import Synchronization

/// Starts engines from outside the app's sandbox.
///
/// Landlock forbids mounting, without which WebKit's own sandbox cannot start. It binds a thread and all that this
/// starts afterwards, so a thread that was there before can still start an engine.
package final class EngineLauncher: Sendable {
    private static let shared: Mutex<EngineLauncher?> = Mutex(nil)

    private let folder: URL
    private let turn: NSLock = NSLock()
    private let work: Mutex<(@Sendable () -> Void)?> = Mutex(nil)
    private let hasWork: DispatchSemaphore = DispatchSemaphore(value: 0)
    private let isDone: DispatchSemaphore = DispatchSemaphore(value: 0)

    /// Where engines make their homes. It is not the app's temporary folder, which the app may empty at any time.
    static var temporaryFolder: URL { shared.withLock { $0?.folder } ?? FileManager.default.temporaryDirectory }

    private init(folder: URL) { self.folder = folder }

    /// Call this before the process is confined. One that never is, such as a test, has no need to.
    package static func prepare(temporaryFolder: URL) {
        let launcher: EngineLauncher = EngineLauncher(folder: temporaryFolder)
        shared.withLock { $0 = launcher }
        Thread.detachNewThread(launcher.serve)
    }

    /// Runs `body` on the launcher's thread, and waits for it.
    static func perform<Value: Sendable>(_ body: @escaping @Sendable () -> Value) -> Value {
        guard let launcher = shared.withLock({ $0 }) else { return body() }
        nonisolated(unsafe) var value: Value?
        launcher.turn.withLock {
            launcher.work.withLock { $0 = { value = body() } }
            launcher.hasWork.signal()
            launcher.isDone.wait()
        }
        guard let value else { preconditionFailure("The launcher's thread did not do its work") }
        return value
    }

    private func serve() {
        while true {
            hasWork.wait()
            work.withLock { exchange(&$0, with: nil) }?()
            isDone.signal()
        }
    }
}
