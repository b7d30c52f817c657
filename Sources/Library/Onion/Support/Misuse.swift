import Foundation

/// Where Onion reports a call that it cannot carry out. Each message states the fix.
///
/// The faulty call changes nothing, and its completion still runs. To stop in the debugger instead:
///
///     Misuse.handler = { assertionFailure($0) }
@preconcurrency @MainActor
public enum Misuse {
    /// Receives each message. The default writes it to the system's log.
    public static var handler: @MainActor (String) -> Void = { NSLog("%@", "Onion: " + $0) }

    static func report(_ message: String) { handler(message) }
}
