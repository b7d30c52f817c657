import Foundation

/// Shows the smallest of screens as a user's would be shown, which tries the cache, the rewriter and the compiler.
enum CompilerProbe {
    @Sendable static func lack() -> Requirement.Failure? {
        do {
            let scratch = try ScratchFolder.temporary()
            defer { withExtendedLifetime(scratch) {} }
            let file = scratch.url.appending(path: "Probe.swift")
            try Data("import UIKit\n\nfinal class Probe: UIViewController {}\n".utf8).replaceFile(at: file)
            let onion = try ChildProcess(Installation.executable.path, ["layout", file.path, "--screen", "Probe()"])
            let lines = String(decoding: onion.readAllOutput(), as: UTF8.self).split(separator: "\n")
            guard onion.wait() != .exited(0) else { return nil }
            let cause = lines.lazy.compactMap { $0.firstMatch(of: /error: (.*)/)?.1 }.first ?? lines.first
            return Requirement.Failure(cause: String(cause ?? "a screen cannot be shown"))
        } catch {
            return Requirement.Failure(cause: "\(error)")
        }
    }
}
