import Foundation
import OnionChecks
import Testing

@testable import OnionCommand

@MainActor
struct SARIFTests {
    @Test func `a finding with no line is put at its screen's file, and a failed screen is a notification`() throws {
        let finding = Finding(
            rule: "conflict", severity: .error, message: "A conflict", fix: "Mend it", subject: "UIView")
        let sighting = ReportedFinding.Occurrence(screen: "Home", device: "iphone-16", frame: nil, isLandscape: false)
        var run = RunReport()
        run.add(RunReport.Failure(screen: "Cart", device: "iphone-16", message: "crashed"))
        let text = SARIF.text(
            for: FindingsReport(
                findings: [ReportedFinding(finding: finding, sightings: [sighting])], deviceCount: 1, run: run,
                isWhole: false, files: ["Home": "App/Home.swift"]))
        let file = try JSONSerialization.jsonObject(with: Data(text.utf8)) as? [String: Any]
        let invocation = ((file?["runs"] as? [[String: Any]])?.first?["invocations"] as? [[String: Any]])?.first
        let location = #""locations":[{"physicalLocation":{"artifactLocation":{"uri":"App/Home.swift"}"#
        #expect(text.filter { !$0.isWhitespace }.contains(location))
        #expect(invocation?["executionSuccessful"] as? Bool == false && text.contains("Cart on iphone-16: crashed"))
    }
}
