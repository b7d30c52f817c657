import Foundation
import Testing

/// No report passes for a success while code is missing from it.
struct UnbuiltReportTests {
    private static let home = """
        import Analytics
        import UIKit
        class Home: UIViewController {
            override func viewDidLoad() {
                Analytics.log("opened")
                let badge = UIView()
                badge.translatesAutoresizingMaskIntoConstraints = false
                view.addSubview(badge)
                for width in [10.0, 20] { badge.widthAnchor.constraint(equalToConstant: width).isActive = true }
            }
        }
        class Help: UIViewController {
            func share() {
                Analytics.log("shared",
                    level: 2)
                view.zoomies = 1
            }
        }

        """
    private static let typo =
        "import UIKit\nfunc greet(_ label: UILabel) {\n    label.txet = \"Hi\"\n    let count: Int = \"1\"\n}\n"

    @Test func `a screen is incomplete only if it runs unbuilt code, and a waiver accepts that`() async throws {
        let space = try Workspace(["Home.swift": Self.home])
        let run = try await space.onion("layout", ".", "--format", "json")
        #expect(run.gaps(of: "Home") == ["Home.swift:5: missing module Analytics"] && run.gaps(of: "Help") == [])
        #expect(run.status == 1 && run.code == ["lines": 18, "unbuilt": 4] && run.failures.isEmpty)
        let summary = """
            Built 77.7% of 18 lines of Swift. Not built:
              3 lines  missing module Analytics
              1 line   missing member UIView.zoomies
            2 screens: 1 complete, 1 incomplete, 0 failed.

            """
        #expect(run.errors.hasSuffix(summary), "\(run.errors)")

        try space.write(
            #"{"version": 1, "waivers": [{"rule": "unbuilt-code", "containing": "Analytics"}]}"#, to: "onion-check.json"
        )
        let waived = try await space.onion("render", ".", "--out", "out")
        let page = String(decoding: try space.read("out/index.html"), as: UTF8.self)
        #expect(waived.status == 0 && waived.errors.contains("1 incomplete"), "\(waived.errors)")
        #expect(page.contains("Incomplete") && page.contains("Home.swift:5: missing module Analytics"))
    }

    @Test func `each piece is a finding in every format, and an incomplete screen's other findings are warnings`()
        async throws
    {
        let space = try Workspace(["Home.swift": Self.home])
        let check = { (format: String) in
            try await space.onion("check", ".", "--device", "iphone-16", "--format", format)
        }
        let json = try await check("json")
        #expect(json.status == 1 && json.code["unbuilt"] == 4)
        #expect(json.unbuiltFindings.map { $0["line"] as? Int } == [5, 14, 16])
        #expect(json.unbuiltFindings.map { $0["screen"] as? String } == ["Home", nil, nil])
        let conflict = (json.json["findings"] as? [[String: Any]])?.first { $0["rule"] as? String == "conflict" }
        #expect(conflict?["severity"] as? String == "warning")
        #expect((conflict?["message"] as? String)?.contains("unbuilt code may be the cause") == true)

        let text = try await check("text").output
        #expect(
            text.contains(
                "Home.swift:5: warning: Not built, 3 lines in 2 pieces: missing module Analytics [unbuilt-code]"))
        #expect(text.contains("  also at Home.swift:14\n  run by Home\n"))
        #expect(try await check("github").output.contains("::warning file=Home.swift,line=16,title=unbuilt-code::"))
        let sarif =
            (try await check("sarif").json["runs"] as? [[String: Any]])?.first?["results"] as? [[String: Any]] ?? []
        #expect(sarif.count { $0["ruleId"] as? String == "unbuilt-code" } == 3)
    }

    @Test func `the user's own error fails every run, whatever is waived or listed, and the rest is still checked`()
        async throws
    {
        let space = try Workspace([
            "Home.swift": Self.home, "onion-check.json": #"{"version": 1, "waivers": [{"rule": "unbuilt-code"}]}"#,
        ])
        let check = { (flag: String) in try await space.onion("check", ".", "--device", "iphone-16", flag, "base.json")
        }
        #expect(try await check("--write-baseline").status == 0)
        let accepted = try space.read("base.json")
        #expect(try await check("--baseline").status == 0)

        try space.write(Self.typo, to: "Greet.swift")
        let layout = try await space.onion("layout", ".", "--format", "json")
        #expect(layout.status == 1 && layout.names == ["Home", "Help"])
        #expect(layout.errors.contains("Greet.swift:3:11: error: value of type 'UILabel' has no member 'txet'"))
        #expect(layout.errors.contains("Greet.swift:4:22: error: cannot convert value of type 'String'"))
        for flag in ["--baseline", "--write-baseline"] {
            let run = try await check(flag)
            #expect(
                run.status == 1 && run.output.contains("Greet.swift:3: error: ") && !run.errors.contains("No findings"))
        }
        #expect(try space.read("base.json") == accepted)
    }

    @Test(arguments: ["reloadAll()", "view.backgroundColour = .red", "view.glow()", "title = 5", "_ = Hlep()"])
    func `a waiver for a missing module does not hide a mistake in a file that imports it`(mistake: String) async throws
    {
        let waiver = #"{"version": 1, "waivers": [{"rule": "unbuilt-code", "containing": "Analytics"}]}"#
        let source =
            "import Analytics\nclass Help: UIViewController, AnalyticsDelegate {\nfunc a() { Analytics.log()\n\(mistake) } }"
        let space = try Workspace(["A.swift": source, "onion-check.json": waiver])
        let run = try await space.onion("check", ".", "--device", "iphone-16", "--format", "json")
        #expect(run.status == 1 && run.unbuiltFindings.map { $0["line"] as? Int } == [4], "\(run.output)")
    }

    @Test func `a baseline accepts the gaps that it lists, and no new one`() async throws {
        let space = try Workspace(["Home.swift": Self.home])
        let check = { (flag: String) in
            try await space.onion("check", ".", "--device", "iphone-16", "--format", "json", flag, "base.json")
        }
        #expect(try await check("--write-baseline").status == 0)
        try space.write("\n" + Self.home + "func leave() { Analytics.flush() }", to: "Home.swift")
        let run = try await check("--baseline")
        #expect(run.status == 1 && run.unbuiltFindings.map { $0["line"] as? Int } == [20], "\(run.output)")
    }

    @Test func `without a working compiler the status is 2 and the baseline stays, and a mended one is used`()
        async throws
    {
        let old = #"{"version": 1, "known": [{"file": "A.swift", "rule": "leak", "subject": "Old"}]}"#
        let space = try Workspace([
            "Main.storyboard": storyboard("First"), "base.json": old,
            "Home.swift": "import UIKit\nclass Home: UIViewController {}",
        ])
        try space.replaceTool("swiftc", with: "echo \"$PWD/Home.swift:1:8: error: no such module 'UIKit'\"; exit 1")
        let broken = try await space.onion("check", ".", "--device", "iphone-16", "--write-baseline", "base.json")
        #expect(broken.status == 2 && !broken.errors.contains("No findings"), "\(broken.errors)")
        #expect(String(decoding: try space.read("base.json"), as: UTF8.self).contains("Old"))
        try space.logCompiler()
        let mended = try await space.onion("layout", ".", "--format", "json")
        #expect(mended.status == 0 && mended.code == ["lines": 2, "unbuilt": 0], "\(mended.errors)")
    }

    @Test func `with a cache that cannot be written, the status is 2`() async throws {
        let space = try Workspace([
            "Main.storyboard": storyboard("First"), "A.swift": "class A {}", "../cache": "a file",
        ])
        let run = try await space.onion("check", ".", "--device", "iphone-16", "--format", "json")
        #expect(run.status == 2 && run.code == ["lines": 1, "unbuilt": 1], "\(run.errors)")
        #expect(run.errors.contains("cannot use the cache") && !run.errors.contains("No findings"))
    }

    @Test func `an app whose entry point cannot be built has failed to launch`() async throws {
        let space = try Workspace([
            "App.swift": """
            import ShopKit
            @main struct Shop: ShopApp {}
            class Home: UIViewController {}
            """, "out/App.iphone-16.png": "old",
        ])
        let run = try await space.onion("render", "App.swift", "--out", "out")
        #expect(
            run.status == 1 && run.errors.contains("the app did not launch: its entry point, App.swift:2"),
            "\(run.errors)")
        #expect(try space.pictures(in: "out") == ["Home.iphone-16.png", "index.html"] && !run.errors.contains(":2:"))
    }

    @Test func `an expression that no longer compiles loses its old picture`() async throws {
        let space = try Workspace(["A.swift": "class A {}", "out/Gone.iphone-16.png": "old"])
        let run = try await space.onion("render", "A.swift", "--screen", "Gone()", "--out", "out")
        #expect(try run.status == 2 && space.pictures(in: "out") == ["index.html"], "\(run.errors)")
    }
}
