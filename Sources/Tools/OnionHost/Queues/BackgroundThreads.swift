import UIKit

/// Waits for the threads of this process other than the main one, by asking the kernel whether they are running.
///
/// A thread that sleeps, or waits for a server, counts as idle. `--wait` is for those.
@MainActor
struct BackgroundThreads {
    /// For one screen in all. A thread may well compute for ever.
    private static let patience: Duration = .seconds(3)

    private var timeLeft: Duration = Self.patience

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
    private static func idleStates() -> [Substring]? {
        let ids = (try? FileManager.default.contentsOfDirectory(atPath: "/proc/self/task")) ?? []
        let lines = ids.filter { $0 != "\(getpid())" }.sorted().flatMap { id in
            let status = try? FileHandle(forReadingAtPath: "/proc/self/task/\(id)/status")?.read(upToCount: 8192)
            return String(decoding: status ?? Data(), as: UTF8.self).utf8.split(separator: 0x0A).map(Substring.init)
                .filter { line in ["Pid:", "State:", "voluntary_", "nonvoluntary_"].contains(where: line.hasPrefix) }
        }
        return lines.contains { $0.hasPrefix("State:\tR") || $0.hasPrefix("State:\tD") } ? nil : lines
    }
}
