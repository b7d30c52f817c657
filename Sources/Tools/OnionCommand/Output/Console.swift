import Foundation

/// Results go to standard output and all else to standard error. The worst thing reported sets the exit status.
final class Console {
    enum Status: Int32 {
        case fine
        /// Also for findings.
        case failedScreen
        case badInput
    }

    private(set) var status: Status = .fine
    private var warnings: Set<String> = []
    /// Nil unless somebody watches standard error on a terminal.
    private var bar: ProgressBar? =
        isatty(STDERR_FILENO) == 1 && ProcessInfo.processInfo.environment["TERM"] != "dumb" ? ProgressBar() : nil

    func print(_ result: String, ending: String = "\n") throws {
        let bytes = Data((result + ending).utf8)
        if isatty(STDOUT_FILENO) == 1 { drawBar(bar?.makeWay(forTextEndingIn: bytes.last)) }
        do {
            try FileHandle.standardOutput.write(contentsOf: bytes)
        } catch {
            throw Problem("cannot write to standard output: \(error.cause)")
        }
    }

    func note(_ message: String) {
        forward(Data((message + "\n").utf8))
    }

    /// Passes on what another process printed.
    func forward(_ output: Data) {
        drawBar(bar?.makeWay(forTextEndingIn: output.last))
        try? FileHandle.standardError.write(contentsOf: output)
    }

    func showProgress(done: Int, of total: Int) {
        drawBar(bar?.update(done: done, of: total))
    }

    /// Gives each warning once, since most repeat on every device.
    func warn(_ message: String) {
        if warnings.insert(message).inserted { note("warning: \(message)") }
    }

    func report(_ error: any Error, as newStatus: Status = .badInput) {
        note("error: \(error)")
        raiseStatus(to: newStatus)
    }

    func raiseStatus(to newStatus: Status) {
        if newStatus.rawValue > status.rawValue { status = newStatus }
    }

    private func drawBar(_ text: String?) {
        if let text, !text.isEmpty { try? FileHandle.standardError.write(contentsOf: Data(text.utf8)) }
    }
}
