import Foundation
import OnionChecks
import OnionFormats

/// Findings in the Static Analysis Results Interchange Format, 2.1.0.
@MainActor
enum SARIF {
    static func text(for report: FindingsReport) -> String {
        let rules: [JSONValue] = RuleKind.all.map {
            ["id": .string($0.id), "shortDescription": ["text": .string($0.summary)]]
        }
        let driver: JSONValue = ["name": .string("Onion"), "version": .string(Program.version), "rules": .array(rules)]
        let failures: [JSONValue] = report.run.failures.map {
            ["level": .string("error"), "message": message($0.description)]
        }
        let invocation: JSONValue = [
            "executionSuccessful": .bool(report.isWhole), "toolExecutionNotifications": .array(failures),
        ]
        let run: JSONValue = [
            "tool": ["driver": driver], "invocations": [invocation], "properties": ["code": report.run.code.json],
            "results": .array(report.findings.map { result(for: $0, files: report.files) }),
        ]
        let log: JSONValue = [
            "version": .string("2.1.0"), "$schema": .string("https://json.schemastore.org/sarif-2.1.0.json"),
            "runs": [run],
        ]
        return log.indentedText.defusingJSON
    }

    /// GitHub rejects the whole file if one result has no location, so such a result is put at its screen's file.
    private static func result(for reported: ReportedFinding, files: [String: String]) -> JSONValue {
        let finding = reported.finding
        let file = reported.file ?? reported.screen.flatMap { files[$0] }
        let locations: [JSONValue] = file.map { [location(in: $0, line: finding.line ?? 1)] } ?? []
        return [
            "ruleId": .string(finding.rule), "level": .string(finding.severity.rawValue),
            "message": message("\(reported.message). \(finding.fix)"),
            "locations": .array(locations),
            "properties": ["screen": JSONValue(reported.screen), "devices": JSONValue(reported.devices)],
        ]
    }

    private static func location(in file: String, line: Int) -> JSONValue {
        let artifact: JSONValue = ["uri": .string(uri(of: file))]
        return ["physicalLocation": ["artifactLocation": artifact, "region": ["startLine": JSONValue(line)]]]
    }

    private static func uri(of file: String) -> String {
        let unreserved = CharacterSet(charactersIn: "/-._~0123456789").union(CharacterSet(charactersIn: "a"..."z"))
            .union(CharacterSet(charactersIn: "A"..."Z"))
        return (file.hasPrefix("/") ? "file://" : "")
            + (file.addingPercentEncoding(withAllowedCharacters: unreserved) ?? "")
    }

    /// In a message, square brackets make a link and braces a placeholder.
    private static func message(_ text: String) -> JSONValue {
        let escapes: [Unicode.Scalar: String] = ["\\": "\\\\", "[": "\\[", "]": "\\]", "{": "{{", "}": "}}"]
        return ["text": .string(text.unicodeScalars.map { escapes[$0] ?? String($0) }.joined())]
    }
}
