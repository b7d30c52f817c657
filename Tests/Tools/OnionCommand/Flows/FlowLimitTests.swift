import Foundation
import Testing

struct FlowLimitTests {
    /// It is four values, with 13 bytes of text.
    static let step = "- setClipboard: a\n"

    enum Limit: String, CaseIterable {
        case bytes = "flow.yaml: the file is larger than the limit of 1 MB"
        case depth = "flow.yaml:1: the values are nested deeper than the limit of 100"
        case depthOfAlias = "flow.yaml:2: the values are nested deeper than the limit of 100"
        case values = "flow.yaml:3: with aliases expanded, there are more values than the limit of 200000"
        case text = "flow.yaml:4: with aliases expanded, there is more text than the limit of 10 MB"
        case files = "29.yaml:1: flows are nested deeper than the limit of 30"
        case filesReadBefore = "error: 1.yaml:1: flows are nested deeper than the limit of 30"
        case steps = "flow.yaml:101: setClipboard: a: the flow has played more steps than the limit of 100000"
        case variables = "its variables are longer than the limit of 1 MB"

        /// Files that are exactly at the limit, or so much beyond it.
        func files(beyond extra: Int) -> [String: String] {
            var files: [String: String] = [:]
            if self == .files || self == .filesReadBefore {
                for n in 1..<29 + extra { files["\(n).yaml"] = "- runFlow: \(n + 1).yaml" }
                files["\(29 + extra).yaml"] = step
            }
            files["flow.yaml"] = flow(beyond: extra)
            return files
        }

        private func flow(beyond extra: Int) -> String {
            switch self {
            case .bytes: step + "#" * (1_000_000 - step.count + extra)
            case .depth: "a: " + "[" * (99 + extra) + "]" * (99 + extra) + "\n---\n" + step
            case .depthOfAlias:
                "a: &a \("[" * 50)\("]" * 50)\nb: \("[" * (49 + extra))*a\("]" * (49 + extra))\n---\n" + step
            // The header's map, key and list are three values more.
            case .values: "a: [" + "x," * (199_993 + extra) + "]\n---\n" + step
            // Two keys, a hundred times 99,999 bytes, and the step leave 85.
            case .text: "a: &a \("x" * 99_999)\nb: [\("*a," * 99)\("x" * (85 + extra))]\n---\n" + step
            case .files: "- runFlow: 1.yaml"
            case .filesReadBefore: (1...29 + extra).reversed().map { "- runFlow: \($0).yaml\n" }.joined()
            // The loops are 1 + 100 × (1 + 998) steps.
            case .steps:
                "- repeat: {times: 100, commands: [{repeat: {times: 998, commands: [{setClipboard: a}]}}]}\n"
                    + step * (99 + extra)
            case .variables: "env: {A: \("x" * 1000), B: x}\n---\n- setClipboard: \("${A}" * 1000)\("${B}" * extra)"
            }
        }
    }

    func play(_ files: [String: String]) async throws -> Workspace.Run {
        let space = try Workspace(files)
        let initial = #"<document initialViewController="controller0""#
        try space.write(storyboard("Home").replacing("<document", with: initial), to: "app/Main.storyboard")
        return try await space.onion("layout", "app", "--flow", "flow.yaml")
    }

    @Test(arguments: Limit.allCases)
    func `a flow at a limit is played, and one beyond it is not`(limit: Limit) async throws {
        let (within, beyond) = (try await play(limit.files(beyond: 0)), try await play(limit.files(beyond: 1)))
        #expect(within.status == 0, "\(within.errors.prefix(500))")
        #expect(beyond.status == ([.steps, .variables].contains(limit) ? 1 : 2))
        #expect(beyond.errors.contains(limit.rawValue), "\(beyond.errors.suffix(500))")
    }

    @Test func `aliases are counted across the documents of a file`() async throws {
        let run = try await play(["flow.yaml": "--- &a x\n" + "--- &a \("[" * 95)*a\("]" * 95)\n" * 2000])
        #expect(run.status == 2 && run.errors.contains("flow.yaml:3: the values are nested deeper"))
    }

    @Test(.timeLimit(.minutes(1))) func `a huge unknown word is refused without a search for its spelling`()
        async throws
    {
        let run = try await play(["flow.yaml": "- " + "x" * 990_000])
        #expect(run.status == 2 && run.errors.contains("flow.yaml:1: unknown command"))
    }

    @Test(.timeLimit(.minutes(1))) func `a file is read once, however many steps name it`() async throws {
        let run = try await play([
            "flow.yaml": "- runFlow: big.yaml\n" * 10_000 + "- oops", "big.yaml": Self.step + "#" * 900_000,
        ])
        #expect(run.status == 2 && run.errors.contains("flow.yaml:10001: unknown command"))
    }
}

private func * (text: String, count: Int) -> String { String(repeating: text, count: count) }
