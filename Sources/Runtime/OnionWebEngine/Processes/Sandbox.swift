import Foundation

/// WebKit's sandbox. Where that cannot start, WebKit crashes, or in some containers goes on without it.
enum Sandbox {
    /// Tries what WebKit will ask of the system.
    static func require(in home: EngineHome) throws(EngineError) {
        let words: [String] = [
            "bwrap", "--unshare-net", "--unshare-pid", "--unshare-ipc", "--unshare-uts", "--ro-bind", "/", "/",
            "--proc", "/proc", "--dev", "/dev", "/bin/true",
        ]
        let trial: Spawn = try Spawn("bwrap", words: words, environment: [:], log: home.log)
        close(trial.socket)
        var status: Int32 = -1
        while waitpid(trial.id, &status, 0) < 0, errno == EINTR {}
        guard status != 0 else { return }
        throw EngineError(
            "WebKit's sandbox cannot start, and pages do not run without it (\(home.lastWords)). "
                + "It needs user namespaces, which a container gets with --privileged")
    }
}
