import Foundation
import Testing
import UIKit

@testable import OnionCommand
@testable import OnionHost

struct ReportTests {
    static let markup = #"<script>alert("x")</script> & 'y'"#

    func view(_ name: String, depth: Int, frame: [Double] = [0, 0, 1, 1]) -> ViewRecord {
        ViewRecord(depth: depth, className: name, frame: frame, safeAreaInsets: Insets(.zero))
    }

    func result(_ views: [ViewRecord], name: String = "Main", failure: String? = nil) -> ScreenResult {
        let device = Device.named("iphone-x")!
        let capture = Capture(display: Display(DeviceConfiguration(device: device)), views: views)
        return ScreenResult(
            screen: Screen(name: name, origin: name, source: .compiled(index: 0)), device: device,
            product: .pictures([Job.Picture(file: URL(fileURLWithPath: "/a#b.png"), hasGuides: false)]),
            outcome: Outcome(result: failure.map { .failure($0) } ?? .success(capture), warnings: [name]))
    }

    func report(_ results: [ScreenResult], isJSON: Bool) -> String {
        var report = LayoutReport(isJSON: isJSON)
        return results.map { report.add($0) }.joined() + report.ending(for: RunReport())
    }

    @Test(arguments: 0...2)
    func `the JSON is whole for any number of screens`(count: Int) throws {
        let text = report(Array(repeating: result([view("UIView", depth: 0)]), count: count), isJSON: true)
        let object = try JSONSerialization.jsonObject(with: Data(text.utf8)) as? [String: Any]
        #expect((object?["screens"] as? [Any])?.count == count)
    }

    @Test func `the JSON has the documented fields in order, and optional ones only where there is one`() {
        var root = view("UIView", depth: 0, frame: [0, 0, 375, 812])
        (root.id, root.identifier, root.controller) = ("8bC", "title", "ViewController")
        root.safeAreaInsets = Insets(top: 44, left: 0, bottom: 34, right: 0)
        let views = [
            root, view("A", depth: 1), view("B", depth: 2, frame: [1.0 / 3, -0.0, .nan, 1e20]), view("C", depth: 1),
        ]
        #expect(
            report([result(views), result([], failure: "crashed")], isJSON: true) == """
                { "version": 1, "screens": [\u{20}
                { "name": "Main", "device": "iphone-x", "configuration": { "orientation": "portrait", "ios": 18 }, \
                "unbuilt": [ ], "root": \
                { "class": "UIView", "id": "8bC", "identifier": "title", "controller": "ViewController", \
                "frame": [ 0, 0, 375, 812 ], "safeAreaInsets": [ 44, 0, 34, 0 ], "subviews": [ \
                { "class": "A", "frame": [ 0, 0, 1, 1 ], "safeAreaInsets": [ 0, 0, 0, 0 ], "subviews": [ \
                { "class": "B", "frame": [ 0.333, 0, null, 1e+20 ], "safeAreaInsets": [ 0, 0, 0, 0 ], "subviews": [ ] } ] }, \
                { "class": "C", "frame": [ 0, 0, 1, 1 ], "safeAreaInsets": [ 0, 0, 0, 0 ], "subviews": [ ] } ] } }
                ], "code": { "lines": 0, "unbuilt": 0 }, "failures": [ ] }

                """)
    }

    @Test func `any text survives in JSON`() throws {
        let text = "\"\\\n\r\t\0\u{1b}[31m\u{85}é\"\u{301}😀"
        #expect(try JSONDecoder().decode([String].self, from: Data("[\(text.quoted)]".utf8)) == [text])
    }

    @Test func `JSON holds no CI command and no control character`() {
        #expect("##[error] ##vso[x] #[y \u{7f}\u{9b}".quoted == ###""##\u005berror] ##vso\u005bx] #[y \u007f\u009b""###)
    }

    @Test func `the text tree is indented, and lets no control character through`() {
        var child = view("Odd\u{1b}", depth: 1)
        (child.identifier, child.isHidden) = ("a\nb", true)
        #expect(
            report([result([view("UIView", depth: 0), child])], isJSON: false) == #"""
                Main on iphone-x (portrait, iOS 18)
                  UIView (0, 0, 1, 1)
                    Odd\u{1B} (0, 0, 1, 1) "a\nb" hidden

                """#)
    }

    @Test func `names, reasons and warnings stay text on the page`() {
        let results = [result([], name: Self.markup), result([], name: "Other", failure: Self.markup)]
        let html = ContactSheet(results: results, variants: []).html
        #expect(!html.contains("<script>alert") && !html.contains("\"x\"") && html.contains(#"src="a%23b.png""#))
        #expect(
            html.contains("This screen failed</b>&lt;script&gt;alert(&quot;x&quot;)&lt;/script&gt; &amp; &#39;y&#39;"))
    }

    @Test(arguments: [
        ("../../etc/passwd", "etc-passwd"), ("Main/Sign in…", "Main-Sign-in"), ("..", "screen"), ("-rf", "rf"),
        ("設定 écran", "設定-écran"), ("a\0b\u{202e}c", "a-b-c"),
        (String(repeating: "語", count: 500), String(repeating: "語", count: 33)),
    ])
    func `a screen's name becomes a harmless part of a file name`(name: String, part: String) {
        #expect(name.asFileNamePart == part)
    }

    @Test func `no two names are alike, even ignoring case`() {
        var names = UniqueNames()
        #expect(["a", "A", "a-2", "a"].map { names.claim($0) } == ["a", "A-2", "a-2-2", "a-3"])
    }
}
