import Foundation
import OnionDocuments
import Testing

@testable import OnionCommand

struct FlowReaderTests {
    func read(_ text: String) throws -> Flow { try FlowReader().flow(in: TextFile(text: text, path: "f.yaml")) }

    @Test(arguments: [
        ("- launchApp\n- travel: {speed: 1}", "f.yaml:2: Onion does not have Maestro's command travel"),
        ("- tapon: A", "tapOn"), ("- tapOn:\n    txt: A", "f.yaml:2:"), ("- tapOn: [", "the YAML is malformed"),
        ("appId: a", "a flow is a list of commands"), ("- swipe: {direction: SIDEWAYS}", "UP, DOWN, LEFT, RIGHT"),
        ("- repeat: {commands: [back]}", "repeat needs times or while"), ("- runFlow: gone.yaml", "there is no file"),
        ("- tapOn: A\n  back:", "f.yaml:2: a step has one command"), ("- tapOn: *a", "there is no anchor &a"),
        ("- tapOn: {point: '150%, 5%'}", "a point such as"), ("- tapOn: {id: a, id: b}", "id is given twice"),
        (String(repeating: "[", count: 5000), "limit"),
    ])
    func `what cannot be played is refused before anything runs`(text: String, words: String) {
        let error = #expect(throws: DocumentError.self) { try read(text) }
        #expect(error.map { "\($0)".contains(words) } == true, "\(error.map { "\($0)" } ?? "")")
    }

    @Test func `aliases cannot multiply without limit`() {
        let levels = (1...30).map { "a\($0): &a\($0) [*a\($0 - 1), *a\($0 - 1)]" }
        let error = #expect(throws: DocumentError.self) {
            try read((["a0: &a0 x"] + levels + ["---", "- back"]).joined(separator: "\n"))
        }
        #expect(error?.cause == .limit)
    }

    @Test func `a header gives the name, variables and hooks, and may hold anchors`() throws {
        let flow = try read(
            """
            appId: a
            name: Sign in
            shared: &ok {text: OK}
            env: {USER: ada}
            onFlowStart: [launchApp]
            onFlowComplete: [stopApp]
            ---
            - tapOn: {<<: *ok, label: Confirm}
            """)
        #expect(flow.name == "Sign in" && flow.environment.map(\.value) == ["ada"])
        #expect(flow.steps.map(\.title) == ["launchApp", "Confirm"] && flow.cleanUp.map(\.line) == [6])
    }

    @Test func `variables are filled in, and one without a value is named`() throws {
        let variables = FlowVariables(["A": "2"])
        #expect(try variables.fill(#"${A} \${A} ${A * 3} ${B || "none"}"#) == "2 ${A} 6 none")
        #expect(#expect(throws: StepFailure.self) { try variables.fill("${B}") }?.cause.contains("--env B=") == true)
    }
}
