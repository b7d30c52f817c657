import Foundation

/// Says in one line why a worker died.
enum CrashReason {
    /// How many bytes of a worker's latest output are kept to look in.
    static let memory: Int = 1 << 16

    /// What the lines of Swift's traps and of our exceptions contain.
    private static let markers: [String] = [
        "Fatal error", "Precondition failed", "Assertion failed", "uncaught exception", "symbol lookup error",
    ]
    private static let signals: [Int32: String] = [
        SIGSEGV: "a bad memory access, or endless recursion", SIGILL: "a trap, such as an arithmetic overflow",
        SIGTRAP: "a trap, such as an arithmetic overflow", SIGKILL: "killed, perhaps for lack of memory",
    ]

    static func text(for ending: ChildProcess.Ending, output: Data) -> String {
        switch ending {
        case .exited(let status):
            return "ended the process with status \(status)"
        case .signalled(let signal):
            let lines = String(decoding: output, as: UTF8.self).components(separatedBy: "\n")
            let message = lines.last { line in markers.contains { line.contains($0) } }
            let isOutOfMemory = message?.contains(/(?:to|not) allocate/) == true
            return "crashed: " + (message ?? signals[signal] ?? String(cString: strsignal(signal)))
                + (isOutOfMemory ? " (an app may have \(SandboxRules.memoryLimit >> 30) GB of memory)" : "")
        }
    }
}
