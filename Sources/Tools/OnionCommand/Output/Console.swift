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
    private var bar: ProgressBar? = isWatched ? ProgressBar() : nil

    /// Whether standard error is a terminal that takes escape codes.
    private static let isWatched: Bool =
        isatty(STDERR_FILENO) == 1 && ProcessInfo.processInfo.environment["TERM"] != "dumb"

    func print(_ result: String, ending: String = "\n") throws {
        let bytes = Data((result + ending).utf8)
        if isatty(STDOUT_FILENO) == 1 { drawBar(bar?.makeWay(forTextEndingIn: bytes.last)) }
        do {
            try FileHandle.standardOutput.write(contentsOf: bytes)
        } catch {
            throw Problem("cannot write to standard output: \(error.cause)")
        }
    }

    /// A message may hold any of the user's text. Its further lines are indented, so none passes for a message itself.
    func note(_ message: String, label: String = "") {
        let lines = message.utf8.split(separator: UInt8(ascii: "\n"), omittingEmptySubsequences: false)
        let text = lines.enumerated().map { index, bytes in
            let line = String(Substring(bytes)).replacing("\t", with: "    ").printable
            return index == 0 || line.isEmpty || line.hasPrefix(" ") ? line : "  " + line
        }
        forward(Data((label + text.joined(separator: "\n") + "\n").utf8))
    }

    /// Passes on what another process printed.
    func forward(_ output: Data) {
        drawBar(bar?.makeWay(forTextEndingIn: output.last))
        StandardError.write(output)
    }

    func showProgress(done: Int, of total: Int) {
        drawBar(bar?.update(done: done, of: total))
    }

    /// Gives each warning once, since most repeat on every device.
    func warn(_ message: String) {
        if warnings.insert(message).inserted { note(message, label: Self.label("warning:", color: 35)) }
    }

    func report(_ error: any Error, as newStatus: Status = .badInput) {
        note("\(error)", label: Self.label("error:", color: 31))
        raiseStatus(to: newStatus)
    }

    func raiseStatus(to newStatus: Status) {
        if newStatus.rawValue > status.rawValue { status = newStatus }
    }

    private static func label(_ word: String, color: Int) -> String {
        let isWanted = ProcessInfo.processInfo.environment["NO_COLOR", default: ""].isEmpty
        return isWatched && isWanted ? "\u{1B}[1;\(color)m\(word)\u{1B}[0m " : word + " "
    }

    private func drawBar(_ text: String?) {
        if let text, !text.isEmpty { StandardError.write(Data(text.utf8)) }
    }
}
