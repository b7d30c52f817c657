import Foundation

/// A detached process and all that it has started, also what has since lost its parent or left its process group.
enum ProcessSession {
    /// How often to look whether they have gone.
    private static let patience: (looks: Int, microseconds: UInt32) = (200, 5_000)

    /// Kills all but the leader, which its parent waits for, and returns when they can do nothing more.
    static func end(ledBy leader: pid_t) {
        for _ in 0..<patience.looks {
            let all = ((try? FileManager.default.contentsOfDirectory(atPath: "/proc")) ?? []).compactMap { pid_t($0) }
            let members = all.filter {
                $0 != leader && getsid($0) == leader && ProcessTree.parent(ofRunning: $0) != nil
            }
            if members.isEmpty { return }
            for member in members { kill(member, SIGKILL) }
            usleep(patience.microseconds)
        }
    }
}
