import Synchronization

/// Tells the host which unbuilt code a screen runs, as it happens, since the screen may crash right afterwards.
package enum UnbuiltLog {
    package enum Entry: Codable, Hashable, Sendable {
        case line(file: String, line: Int)
        /// An object of a stand-in class was made.
        case standIn(String)
    }

    private struct State {
        var seen: Set<Entry> = []
        var observer: (@Sendable (Entry) -> Void)?
    }

    private static let state: Mutex<State> = Mutex(State())

    package static var hasEntries: Bool { state.withLock { !$0.seen.isEmpty } }

    /// Passes each entry to `observer` once, on the thread that runs the code.
    package static func observe(_ observer: @escaping @Sendable (Entry) -> Void) {
        state.withLock { $0 = State(observer: observer) }
    }

    /// Has each entry passed on once more, as for the next test.
    package static func forget() { state.withLock { $0.seen = [] } }

    static func record(_ entry: Entry) {
        state.withLock { $0.seen.insert(entry).inserted ? $0.observer : nil }?(entry)
    }
}
