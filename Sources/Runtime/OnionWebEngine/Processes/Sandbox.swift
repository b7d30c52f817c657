import Foundation
import OnionSystem

/// WebKit's sandbox. Where it cannot start, WebKit crashes, or in some containers runs without it.
package enum Sandbox {
    /// Why it cannot start here. Nil if it can.
    package static var lack: String? {
        do {
            let home: EngineHome = try EngineHome()
            defer { home.remove() }
            try require(in: home)
            return nil
        } catch {
            return error.description
        }
    }

    /// Checks that the system allows what WebKit's sandbox needs.
    static func require(in home: EngineHome) throws(SystemError) {
        let words: [String] = [
            "bwrap", "--unshare-net", "--unshare-pid", "--unshare-ipc", "--unshare-uts", "--ro-bind", "/", "/",
            "--proc", "/proc", "--dev", "/dev", "/bin/true",
        ]
        let trial: HelperProcess = try HelperProcess("bwrap", words: words, environment: [:], log: home.log)
        guard Spawn.wait(for: trial.id) != 0 else { return }
        throw SystemError(
            "WebKit's sandbox cannot start, and pages do not run without it (\(home.lastWords)). "
                + "It needs user namespaces, which a container gets with --privileged")
    }
}
