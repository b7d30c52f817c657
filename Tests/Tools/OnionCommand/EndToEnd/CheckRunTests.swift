import Foundation
import Testing

struct CheckRunTests {
    /// The square of `storyboard` with no width, under a name that tries to be markup and commands.
    private static let faulty = storyboard("One")
        .replacing(#"<constraint firstItem="square0" firstAttribute="width" constant="40" id="w0"/>"#, with: "")
        .replacing(#"identifier="square"/>"#, with: #"identifier="&lt;b&gt;%0A[a](b)&#x9B;"/>"# + red)
    private static let red =
        #"<color key="backgroundColor" red="1" green="0" blue="0" alpha="1" colorSpace="calibratedRGB"/>"#
    private static let message = "The width of UIView \"<b>%0A[a](b)\u{9b}\" is not determined"

    private func json(_ text: String) throws -> [String: Any] {
        try #require(JSONSerialization.jsonObject(with: Data(text.utf8)) as? [String: Any])
    }

    private func findings(_ run: Workspace.Run) throws -> [[String: Any]] {
        try #require(json(run.output)["findings"] as? [[String: Any]])
    }

    @Test func `a sound storyboard gives status 0 and prints nothing`() async throws {
        let run = try await Workspace(["Main.storyboard": storyboard("One")]).onion(
            "check", ".", "--device", "iphone-x")
        #expect(run.status == 0)
        #expect(run.output == "")
    }

    @Test func `a mistake on two devices is one finding, with the fixed fields`() async throws {
        let work = try Workspace(["Main.storyboard": Self.faulty])
        let run = try await work.onion("check", ".", "--device", "iphone-x,iphone-8", "--format", "json")
        #expect(run.status == 1)
        let expected: NSDictionary = [
            "rule": "ambiguous", "severity": "error", "message": Self.message,
            "fix": "Add a constraint that sets its width.", "file": "Main.storyboard", "line": 7, "screen": "Main",
            "devices": ["iphone-x", "iphone-8"],
        ]
        #expect(try findings(run).map(NSDictionary.init(dictionary:)) == [expected])
    }

    @Test func `the user's text stays text in every format`() async throws {
        let work = try Workspace(["a,b: c.storyboard": Self.faulty])
        func check(_ format: String) async throws -> String {
            try await work.onion("check", ".", "--device", "iphone-x", "--format", format, "--out", "sheet").output
        }
        #expect(
            try await check("text").hasPrefix(
                #"a,b: c.storyboard:7: error: The width of UIView "<b>%0A[a](b)\u{009B}""#))
        let annotation = try await check("github")
        #expect(annotation.hasPrefix("::error file=a%2Cb%3A c.storyboard,line=7,title=ambiguous::"))
        #expect(annotation.contains("<b>%250A") && annotation.count { $0 == "\n" } == 1)
        let sarif = try await check("sarif")
        #expect(try json(sarif)["version"] as? String == "2.1.0")
        #expect(sarif.contains(#""uri": "a%2Cb%3A%20c.storyboard""#) && sarif.contains(#"\\[a\\](b)"#))
        let page = String(decoding: try work.read("sheet/index.html"), as: UTF8.self)
        #expect(page.contains("&lt;b&gt;%0A") && !page.contains("<b>%0A"))
        // The square's corner is that of the safe area: 44 of 812 points down.
        #expect(page.contains(#"<span class="mark error" style="left: 0%; top: 5.419%;"#))
    }

    @Test(arguments: [
        (#""off": ["ambiguous"]"#, 0), (#""off": ["leak"]"#, 1),
        (#""waivers": [{"rule": "ambiguous", "file": "App", "screen": "Main", "containing": "width"}]"#, 0),
        (#""waivers": [{"rule": "ambiguous", "file": "Ap"}, {"rule": "ambiguous", "containing": "height"}]"#, 1),
        (#""off": ["ambigous"]"#, 2), (#""waivers": [{"rule": "ambiguous", "flie": "App"}]"#, 2),
    ])
    func `the configuration leaves out what it matches, and refuses what it does not know`(
        entry: String, status: Int32
    ) async throws {
        let work = try Workspace([
            "App/Main.storyboard": Self.faulty, "onion-check.json": "{\"version\": 1,\n\(entry)}",
        ])
        let run = try await work.onion("check", "App", "--device", "iphone-x")
        #expect(run.status == status)
        #expect((run.errors.contains("onion-check.json:2: ") && run.errors.contains("Did you mean")) == (status == 2))
    }

    @Test func `a mistake in a later waiver is reported on its own line`() async throws {
        let waivers = ["leak", "leak", "leek"].map { #"{"rule": "\#($0)"}"# }.joined(separator: ",\n")
        let work = try Workspace([
            "Main.storyboard": Self.faulty, "onion-check.json": "{\"version\": 1, \"waivers\": [\n\(waivers)]}",
        ])
        #expect(try await work.onion("check", ".").errors.hasPrefix("error: onion-check.json:4: unknown rule 'leek'"))
    }

    @Test func `no name of the user's starts a line of the log, or drives a terminal`() async throws {
        let name = "a\n::error::b\nerror: c\u{1B}[2J ##[error]"
        let run = try await Workspace(["\(name).storyboard": "<document"]).onion("layout", ".")
        #expect(run.status == 2)
        let expected = ["error: ./a", #"  \::error::b"#, #"  error: c\u{1B}[2J ##\[error].storyboard"#]
        #expect(run.errors.hasPrefix(expected.joined(separator: "\n")))
    }

    @Test func `a file that is no baseline of this version is refused, and not replaced`() async throws {
        for text in [#"{"version": 2, "known": []}"#, #"{"version": 1, "off": []}"#, "notes"] {
            let work = try Workspace(["Main.storyboard": Self.faulty, "base.json": text])
            #expect(try await work.onion("check", "Main.storyboard", "--write-baseline", "base.json").status == 2)
            #expect(try work.read("base.json") == Data(text.utf8))
        }
    }

    @Test func `a baseline follows lines that move, and lets a second mistake of the same kind through`() async throws {
        func source(_ lines: String...) -> String {
            """
            import UIKit
            class Home: UIViewController {
                override func viewDidLoad() {
            \(lines.joined(separator: "\n"))
                }
            }
            """
        }
        let slip = "view.addSubview(UIViewController().view)"
        let work = try Workspace(["Home.swift": source(slip), "Main.storyboard": Self.faulty])
        #expect(try await work.onion("check", ".", "--device", "iphone-x", "--write-baseline", "base.json").status == 0)
        try work.write(source("", "    " + slip, slip), to: "Home.swift")
        try work.write(Self.faulty.replacing("<scenes>", with: "\n\n<scenes>"), to: "Main.storyboard")
        let run = try await work.onion(
            "check", ".", "--device", "iphone-8", "--baseline", "base.json", "--format", "json")
        #expect(try findings(run).map { "\($0["file"] ?? ""):\($0["line"] ?? "")" } == ["Home.swift:6"])
    }

    @Test func `a baseline that is written for one screen keeps the other screens' entries`() async throws {
        let work = try Workspace(["Main.storyboard": Self.faulty])
        #expect(try await work.onion("check", ".", "--write-baseline", "base.json").status == 0)
        let whole = try work.read("base.json")
        let run = try await work.onion("check", ".", "--screen", "UIViewController()", "--write-baseline", "base.json")
        #expect(run.status == 0)
        #expect(try work.read("base.json") == whole && String(decoding: whole, as: UTF8.self).contains("rule"))
    }

    @Test func `an outlet that crashes its scene is still reported on its line`() async throws {
        let outlet = #"<connections><outlet property="gone" destination="square0" id="o"/></connections>"#
        let work = try Workspace([
            "Home.swift": "import UIKit\nclass Home: UIViewController {}",
            "Main.storyboard": storyboard("One").replacing("</viewController>", with: "\n\(outlet)</viewController>"),
        ])
        let run = try await work.onion("check", ".", "--device", "iphone-x")
        #expect(run.status == 1)
        #expect(run.output.hasPrefix("Main.storyboard:16: error: Home has no outlet gone"))
    }

    @Test func `a storyboard is not blamed for a view that its unbuilt code holds, except on the canvas`() async throws
    {
        let outlet = #"<connections><outlet property="square" destination="square0" id="o"/></connections>"#
        let work = try Workspace([
            "Main.storyboard": Self.faulty.replacing("</viewController>", with: outlet + "</viewController>")
        ])
        #expect(try await work.onion("check", ".", "--device", "iphone-x").status == 0)
        #expect(try await work.onion("check", ".", "--canvas").status == 1)
    }
}
