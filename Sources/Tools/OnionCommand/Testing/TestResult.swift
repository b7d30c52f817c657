import OnionFoundation
import OnionRewriteOrders

/// What became of one test.
struct TestResult {
    enum Verdict: String, CaseIterable {
        case passed, failed
        /// It did not fail, but ran code that is not built.
        case incomplete
        case skipped
    }

    struct Failure {
        let message: String
        let place: TestPlace?
    }

    let target: String
    let test: TestInfo
    var failures: [Failure] = []
    /// Set if it was skipped, and empty if no reason was given.
    var skipReason: String?
    var unbuilt: [UnbuiltPiece] = []
    /// Whether `onion-check.json` accepts all of `unbuilt`.
    var isWaived: Bool = false
    var seconds: Double = 0

    /// `Target.Suite/test`, which `--filter` is matched against.
    var name: String { Self.name(of: test, in: target) }

    var verdict: Verdict {
        !failures.isEmpty ? .failed : !unbuilt.isEmpty ? .incomplete : skipReason == nil ? .passed : .skipped
    }

    var failsRun: Bool { verdict == .failed || verdict == .incomplete && !isWaived }

    /// Each problem, in the compiler's format.
    var messages: [String] {
        func line(_ place: TestPlace?, _ text: String) -> String {
            ((place ?? test.place).map { "\($0.file.realPath.reportedPath):\($0.line): " } ?? "") + text
        }
        let gap = unbuilt.first.map { first in
            let more = unbuilt.count > 1 ? ", and \(unbuilt.count - 1) more" : ""
            return line(nil, "warning: \(name) is incomplete: it needs unbuilt code at \(first.summary)\(more)")
        }
        return failures.map { line($0.place, "error: \(name): \($0.message)") } + [gap].compactMap(\.self)
    }

    static func name(of test: TestInfo, in target: String) -> String {
        target + "." + (test.suite.isEmpty ? "" : test.suite + "/") + test.name
    }
}

extension TestResult {
    /// Stands for a failure that belongs to no test, such as a crash at launch.
    init(target: String, step: String, failure: String?) {
        self.init(target: target, test: TestInfo(id: step, suite: "", name: step, place: nil))
        failures = failure.map { [Failure(message: $0, place: nil)] } ?? []
    }
}
