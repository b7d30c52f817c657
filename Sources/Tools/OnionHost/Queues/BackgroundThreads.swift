import OnionSystem
import UIKit

/// Waits for the threads of this process other than the main one, by asking the kernel whether they are running.
///
/// A thread that sleeps, or waits for a server, counts as idle. `--wait` is for those.
@MainActor
package struct BackgroundThreads {
    /// For one screen in all. A thread may well compute for ever.
    private static let patience: Duration = .seconds(3)

    private var timeLeft: Duration = Self.patience

    /// How many threads the process has, once they have all come to rest or ended.
    package static var count: Int {
        var threads = BackgroundThreads()
        threads.waitUntilIdle()
        return (try? FileManager.default.contentsOfDirectory(atPath: "/proc/self/task").count) ?? 1
    }

    mutating func waitUntilIdle() {
        guard timeLeft > .zero else { return }
        let deadline = ContinuousClock.now + timeLeft
        while .now < deadline {
            // The threads are read one by one, and may pass work on meanwhile. Two equal readings rule that out.
            if let first = Self.idleStates(), first == Self.idleStates() {
                timeLeft = max(ContinuousClock.now.duration(to: deadline), .milliseconds(100))
                return
            }
            usleep(500)
        }
        timeLeft = .zero
        RuntimeLog.warn("a background thread is still busy, so the screen may lack its results. --wait gives it time")
    }

    /// Each thread's id, state and counts of context switches. Nil if one is running, or reading from a disk.
    private static func idleStates() -> [ArraySlice<UInt8>]? {
        let ids = (try? FileManager.default.contentsOfDirectory(atPath: "/proc/self/task")) ?? []
        var states: [ArraySlice<UInt8>] = []
        for id in ids.sorted() where pid_t(id) != getpid() {
            let file = Descriptor(open("/proc/self/task/\(id)/status", O_RDONLY | O_CLOEXEC))
            let status = [UInt8](unsafeUninitializedCapacity: 8192) {
                $1 = max(read(file.number, $0.baseAddress, 8192), 0)
            }
            let lines = status.split(separator: 0x0A)
            let state = lines.first { $0.starts(with: "State:".utf8) }?.dropFirst(7).first
            if state == UInt8(ascii: "R") || state == UInt8(ascii: "D") { return nil }
            states += lines.filter { line in watched.contains { line.starts(with: $0) } }
        }
        return states
    }

    private static let watched: [[UInt8]] = ["Pid:", "State:", "voluntary_", "nonvoluntary_"].map { Array($0.utf8) }
}
