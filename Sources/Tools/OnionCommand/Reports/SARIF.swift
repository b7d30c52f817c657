import Foundation
import OnionChecks

/// Findings in the Static Analysis Results Interchange Format, 2.1.0.
@MainActor
enum SARIF {
    static func text(for report: FindingsReport) -> String {
        let failures = report.run.failures.map {
            "\n{\"level\": \"error\", \"message\": {\"text\": \(plain($0.description).quoted)}}"
        }
        let rules = RuleKind.all.map {
            "\n{\"id\": \($0.id.quoted), \"shortDescription\": {\"text\": \($0.summary.quoted)}}"
        }
        return """
            {"version": "2.1.0", "$schema": "https://json.schemastore.org/sarif-2.1.0.json", "runs": [{
            "tool": {"driver": {"name": "Onion", "version": \(Program.version.quoted), \
            "rules": [\(rules.joined(separator: ","))]}},
            "invocations": [{"executionSuccessful": \(report.isWhole), \
            "toolExecutionNotifications": [\(failures.joined(separator: ","))]}],
            "properties": {"code": \(report.run.code.json)},
            "results": [\(report.findings.map { result(for: $0, files: report.files) }.joined(separator: ","))]}]}
            """
    }

    /// GitHub rejects the whole file if one result has no location, so such a one is put at its screen's file.
    private static func result(for reported: ReportedFinding, files: [String: String]) -> String {
        let finding = reported.finding
        let location = (reported.file ?? reported.screen.flatMap { files[$0] }).map { file in
            """
            {"physicalLocation": {"artifactLocation": {"uri": \(uri(of: file).quoted)}, \
            "region": {"startLine": \(finding.line ?? 1)}}}
            """
        }
        return """

            {"ruleId": \(finding.rule.quoted), "level": \(finding.severity.rawValue.quoted), \
            "message": {"text": \(plain("\(reported.message). \(finding.fix)").quoted)}, "locations": [\(location ?? "")], \
            "properties": {"screen": \(reported.screen?.quoted ?? "null"), \
            "devices": [\(reported.devices.map(\.quoted).joined(separator: ", "))]}}
            """
    }

    private static func uri(of file: String) -> String {
        let unreserved = CharacterSet(charactersIn: "/-._~0123456789").union(CharacterSet(charactersIn: "a"..."z"))
            .union(CharacterSet(charactersIn: "A"..."Z"))
        return (file.hasPrefix("/") ? "file://" : "")
            + (file.addingPercentEncoding(withAllowedCharacters: unreserved) ?? "")
    }

    /// In a message, square brackets make a link and braces a placeholder.
    private static func plain(_ text: String) -> String {
        let escapes: [Unicode.Scalar: String] = ["\\": "\\\\", "[": "\\[", "]": "\\]", "{": "{{", "}": "}}"]
        return text.unicodeScalars.map { escapes[$0] ?? String($0) }.joined()
    }
}
