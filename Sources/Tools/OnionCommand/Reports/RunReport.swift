import OnionFormats
import OnionRewriteOrders

/// The result of a whole run: how much code was built, and what happened to each screen.
struct RunReport {
    struct Failure {
        let screen: String
        /// Nil if the screen was not tried on any.
        let device: String?
        /// Nil unless the run has several.
        var language: String?
        let message: String
        /// The flow by which `--explore` got there.
        var steps: [String]?

        var description: String {
            "\(screen)\(device.map { " on \($0)" } ?? "")\(language.map { " in \($0)" } ?? ""): \(message)"
        }
        var json: JSONValue {
            [
                "screen": .string(screen), "device": JSONValue(device), "language": language.map(JSONValue.string),
                "message": .string(message), "flow": steps.map { JSONValue($0) },
            ]
        }
    }

    /// A screen is in the worst state that it has on any device.
    private enum State: Int, CaseIterable {
        case complete, incomplete, failed
    }

    private static let causesShown: Int = 5

    var code: CodeReport = CodeReport()
    private(set) var failures: [Failure] = []
    private var states: [String: State] = [:]

    /// The share of code that was built, and the largest causes of the rest. Empty if there is no code.
    var codeSummary: [String] {
        guard code.lines > 0 else { return [] }
        let total = "\(code.lines.counting("line")) of Swift"
        guard code.unbuilt > 0 else { return ["Built all \(total)."] }
        let causes =
            code.groups.map { ($0.lines, $0.cause.text) }
            + (code.leftOut > 0 ? [(code.leftOut, "files that are left out")] : [])
        let rows = causes.prefix(Self.causesShown).map { ["  " + $0.counting("line"), $1] }
        let more = causes.count - rows.count
        return ["Built \(code.shareBuilt) of \(total). Not built:"] + TextTable.lines(of: rows)
            + (more > 0 ? ["  and \(more.counting("smaller cause")), which 'onion check' lists"] : [])
    }

    /// `3 screens: 1 complete, 2 incomplete, 0 failed.`
    var screenSummary: String {
        let counts = State.allCases.map { state in "\(states.values.count { $0 == state }) \(state)" }
        return "\(states.count.counting("screen")): \(counts.joined(separator: ", "))."
    }

    /// Empty for storyboards alone, if all were shown.
    var summary: [String] { code.lines == 0 && failures.isEmpty ? [] : codeSummary + [screenSummary] }

    mutating func add(_ failure: Failure) {
        failures.append(failure)
        states[failure.screen] = .failed
    }

    mutating func add(_ result: ScreenResult) {
        let state: State = result.isIncomplete ? .incomplete : .complete
        if state.rawValue >= states[result.screen.name]?.rawValue ?? 0 { states[result.screen.name] = state }
    }
}
