import Foundation
import OnionSystem

/// A detached process and all that it has started, also what has since lost its parent or left its process group.
enum ProcessSession {
    /// How often to look whether they have gone.
    private static let patience: (looks: Int, microseconds: UInt32) = (200, 5_000)

    /// Makes this process the parent of each descendant that loses its own.
    static func adoptOrphans() {
        let setChildSubreaper = 36
        _ = (SharedLibrary.program.require("prctl") as VariadicFunction)(setChildSubreaper, 1, 0, 0, 0)
    }

    /// Ends the rest of this process's session, if it has adopted any. To ask that is far quicker than to search.
    static func endOrphans() {
        guard waitpid(-1, nil, WNOHANG) >= 0 else { return }
        end(ledBy: getpid())
        while waitpid(-1, nil, WNOHANG) > 0 {}
    }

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

/// Swift does not import variadic functions. On Linux these take integers as any other function does.
typealias VariadicFunction = @convention(c) (Int, Int, Int, Int, Int) -> Int
