/// Test results in the XML that CI services read.
enum JUnit {
    static func text(for results: [TestResult]) -> String {
        let suites = results.map(\.target).uniqued { $0 }.map { target in
            let own = results.filter { $0.target == target }
            return
                "<testsuite name=\"\(escaped(target))\" \(counts(of: own))>\n\(own.map(element).joined())</testsuite>\n"
        }
        return
            "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites \(counts(of: results))>\n\(suites.joined())</testsuites>\n"
    }

    /// An incomplete test is an error, or is skipped if its unbuilt code is waived.
    private static func tag(of result: TestResult) -> String? {
        switch result.verdict {
        case .passed: nil
        case .failed: "failure"
        case .incomplete: result.isWaived ? "skipped" : "error"
        case .skipped: "skipped"
        }
    }

    private static func counts(of results: [TestResult]) -> String {
        let tags = results.map(tag)
        let counts = [("failures", "failure"), ("errors", "error"), ("skipped", "skipped")].map { name, tag in
            "\(name)=\"\(tags.count { $0 == tag })\""
        }
        let time = results.map(\.seconds).reduce(0, +).compactText
        return "tests=\"\(results.count)\" \(counts.joined(separator: " ")) time=\"\(time)\""
    }

    private static func element(for result: TestResult) -> String {
        let suite = [result.target, result.test.suite].filter { !$0.isEmpty }.joined(separator: ".")
        let place =
            result.test.place.map { " file=\"\(escaped($0.file.realPath.reportedPath))\" line=\"\($0.line)\"" } ?? ""
        let head =
            "<testcase classname=\"\(escaped(suite))\" name=\"\(escaped(result.test.name))\"\(place) time=\"\(result.seconds.compactText)\""
        guard let tag = tag(of: result) else { return head + "/>\n" }
        let message =
            result.failures.first?.message ?? result.unbuilt.first.map { "needs unbuilt code at " + $0.summary }
            ?? result.skipReason ?? ""
        let details = escaped(result.messages.joined(separator: "\n"))
        return "\(head)><\(tag) message=\"\(escaped(message))\">\(details)</\(tag)></testcase>\n"
    }

    /// XML has no way to write most control characters, so they are spelled out.
    private static func escaped(_ text: String) -> String {
        text.escapedForHTML.unicodeScalars.map { scalar in
            let isForbidden =
                scalar.value < 0x20 && scalar != "\n" && scalar != "\t" || [0xFFFE, 0xFFFF].contains(scalar.value)
            return isForbidden ? scalar.escaped(asASCII: true) : String(scalar)
        }.joined()
    }
}
