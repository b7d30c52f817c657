import Foundation
import Testing

@testable import OnionCommand

struct ArchiveLimitTests {
    /// With an entry on each line, from the second.
    static func archive(_ responses: [String]) -> String {
        let entries = responses.map {
            #"{"request": {"method": "GET", "url": "https://shop.example/"}, "response": {"status": 200, \#($0)}}"#
        }
        return "{\"log\": {\"entries\": [\n" + entries.joined(separator: ",\n") + "]}}"
    }

    static func content(_ count: Int) -> String { #""content": {"text": "\#(String(repeating: "a", count: count))"}"# }

    enum Limit: String, CaseIterable {
        case bytes = "a.har: the file is larger than the limit of 50 MB"
        case depth = "a.har:1: the values are nested deeper than the limit of 256"
        case entries = "a.har:1: there are more entries than the limit of 20000"
        case headers = "a.har:3: the response has more headers than the limit of 1000"

        /// An archive that is exactly at the limit, or so much beyond it.
        func text(beyond extra: Int) -> String {
            switch self {
            case .bytes: return archive([content(50_000_000 - archive([content(0)]).count + extra)])
            case .depth:
                let (start, end) = (
                    String(repeating: "[", count: 255 + extra), String(repeating: "]", count: 255 + extra)
                )
                return #"{"log": {"entries": []}, "a": \#(start)1\#(end)}"#
            case .entries: return archive(Array(repeating: content(1), count: 20_000 + extra))
            case .headers:
                let headers = Array(repeating: #"{"name": "a", "value": "b"}"#, count: 1000 + extra)
                return archive([content(1), #""headers": [\#(headers.joined(separator: ","))]"#])
            }
        }
    }

    func read(_ archive: String) async throws -> Workspace.Run {
        let space = try Workspace(["app/Main.storyboard": storyboard("Home"), "a.har": archive])
        return try await space.onion("layout", "app", "--har", "a.har")
    }

    @Test(arguments: Limit.allCases)
    func `an archive at a limit is read, and one beyond it is refused`(limit: Limit) async throws {
        let (within, beyond) = (try await read(limit.text(beyond: 0)), try await read(limit.text(beyond: 1)))
        #expect(within.status == 0, "\(within.errors)")
        #expect(beyond.status == 2 && beyond.errors.contains(limit.rawValue), "\(beyond.errors)")
    }

    @Test(.timeLimit(.minutes(1))) func `a fault in the last of many entries is reported at its line`() async throws {
        let damaged = #""content": {"text": "*", "encoding": "base64"}"#
        let run = try await read(Self.archive(Array(repeating: Self.content(300), count: 5000) + [damaged]))
        #expect(run.status == 2 && run.errors.contains("a.har:5002: the response's text is not base64"))
    }
}
