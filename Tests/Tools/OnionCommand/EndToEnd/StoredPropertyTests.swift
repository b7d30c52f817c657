import Foundation
import Testing

struct StoredPropertyTests {
    /// None of the views has a position.
    private static let source = """
        import UIKit
        final class Badge: UILabel {}
        func label() -> UILabel { UILabel() }
        class Home: UIViewController {
            let first = UILabel()
            let second = UILabel()
            let badge = Badge()
            let third = label()
            lazy var fourth = label()
            override func viewDidLoad() {
                for one in [first, second, badge, third, fourth] {
                    one.text = "A"
                    one.translatesAutoresizingMaskIntoConstraints = false
                    view.addSubview(one)
                }
            }
        }
        """

    /// As Onion 0.1 wrote it for that source. Never edit it.
    private static let baseline = """
        {"version": 1, "known": [
          {"file": "A.swift", "rule": "ambiguous", "subject": "Badge", "code": "final class Badge: UILabel {}"},
          {"file": "A.swift", "rule": "ambiguous", "subject": "UILabel", "code": "class Home: UIViewController {"},
          {"file": "A.swift", "rule": "ambiguous", "subject": "UILabel", "code": "func label() -> UILabel { UILabel() }"}
        ]}

        """

    @Test func `each view is reported at its property, and an old entry accounts for one finding`() async throws {
        let space = try Workspace(["A.swift": Self.source, "old.json": Self.baseline])
        func lines(_ flag: String, _ value: String) async throws -> [Int] {
            let run = try await space.onion(
                "check", "A.swift", "--screen", "Home()", "--device", "iphone-x", "--format", "json", flag, value)
            let report = try JSONSerialization.jsonObject(with: Data(run.output.utf8)) as? [String: Any]
            return try #require(report?["findings"] as? [[String: Any]]).compactMap { $0["line"] as? Int }
        }
        #expect(try await lines("--jobs", "1") == [5, 6, 7, 8, 9])
        #expect(try await lines("--baseline", "old.json") == [6, 9])

        try space.write(Self.source.replacing("first, second", with: "second"), to: "A.swift")
        #expect(try await lines("--write-baseline", "new.json") == [])
        try space.write(Self.source, to: "A.swift")
        #expect(try await lines("--baseline", "new.json") == [5])
    }
}
