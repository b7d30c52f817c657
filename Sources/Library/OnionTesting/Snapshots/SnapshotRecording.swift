import Foundation

/// Which snapshots are written.
public enum SnapshotRecording: String, CaseIterable, Sendable {
    /// None: a missing snapshot fails.
    case never
    /// Those that do not exist yet.
    case missing
    /// Those that do not exist or no longer match.
    case changed

    static let variable: String = "ONION_RECORD"

    /// What `ONION_RECORD` says. Without it, `never` where `CI` is set and `missing` elsewhere. Nil for an unknown word.
    init?(environment: [String: String]) {
        if let word = environment[Self.variable], !word.isEmpty {
            self.init(rawValue: word)
        } else {
            self = ["", "0", "false"].contains(environment["CI", default: ""].lowercased()) ? .missing : .never
        }
    }
}
