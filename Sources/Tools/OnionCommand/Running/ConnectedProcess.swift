import Foundation
import OnionGLib
import OnionSystem
import OnionWindow

/// A child of the window's process. Its messages and its exit are delivered on the main loop, and its output is
/// forwarded.
///
/// It must exit when the connection closes, so that it also ends if the window is killed.
final class ConnectedProcess<Message: Decodable & Sendable>: @unchecked Sendable {
    enum Event: Sendable {
        case message(Message, bytes: Data)
        case ended(reason: String)
    }

    private let sandbox: AppSandbox?
    private let process: ChildProcess
    let wire: Wire
    /// The latest of what it has printed, up to the event that is being handled.
    @MainActor private(set) var output: Data = Data()
    @MainActor var onEvent: (Event) -> Void = { _ in }

    /// Starts this program in another role.
    ///
    /// - Parameter sandbox: For one that runs the app. It is kept until the process has ended.
    init(_ arguments: [String], in sandbox: AppSandbox? = nil) throws {
        let (ours, theirs) = try Descriptor.pair()
        process = try ChildProcess(
            Installation.executable.path, arguments,
            environment: sandbox?.environment ?? ProcessInfo.processInfo.environment, channel: theirs,
            isDetached: sandbox != nil)
        wire = Wire(ours)
        self.sandbox = sandbox
        if let sandbox { wire.send(sandbox.rules) }
        Thread.detachNewThread { [self] in listen() }
    }

    /// Ends the process. No more events are delivered.
    @MainActor func dismiss() {
        onEvent = { _ in }
        wire.hangUp()
    }

    private func listen() {
        var isPrinting = true
        while true {
            Descriptor.waitForAny(of: [wire.descriptor] + (isPrinting ? [process.output] : []), seconds: 86_400)
            let hasMessage = Descriptor.waitForAny(of: [wire.descriptor], seconds: 0)
            let arrival = hasMessage ? wire.receive(Message.self) : nil
            if isPrinting { isPrinting = forwardOutput() }
            guard hasMessage else { continue }
            guard let arrival else { break }
            MainLoop.post { [self] in onEvent(.message(arrival.message, bytes: arrival.bytes)) }
        }
        MainLoop.post { [self] in
            let handler = onEvent
            onEvent = { _ in }
            handler(.ended(reason: CrashReason.text(for: process.stop(), output: output)))
        }
    }

    /// Returns whether there may be more.
    private func forwardOutput() -> Bool {
        guard let more = process.output.drain() else { return false }
        guard !more.isEmpty else { return true }
        StandardError.write(more)
        MainLoop.post { [self] in output = Data((output + more).suffix(CrashReason.memory)) }
        return true
    }
}
