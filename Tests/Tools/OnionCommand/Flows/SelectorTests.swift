import OnionSimulator
import OnionTesting
import Testing
import UIKit

@testable import OnionCommand
@testable import OnionHost

@MainActor
struct SelectorTests {
    /// Two rows of a price and a button, and a field.
    func screen() -> ScreenState {
        let phone = TestDevice()
        let root = phone.show(UIViewController()).view!
        func add<View: UIView>(_ view: View, to parent: UIView, _ x: CGFloat, _ y: CGFloat, width: CGFloat = 100)
            -> View
        {
            view.frame = CGRect(x: x, y: y, width: width, height: 40)
            parent.addSubview(view)
            return view
        }
        for (index, price) in ["$1.50 (each)", "Free\nsample"].enumerated() {
            let row = add(UIView(), to: root, 0, 100 + 50 * CGFloat(index), width: 300)
            row.accessibilityIdentifier = "row\(index)"
            add(UILabel(), to: row, 0, 0).text = price
            add(UIButton(primaryAction: UIAction(title: "Buy") { _ in }), to: row, 200, 0).isEnabled = index == 0
        }
        add(UITextField(), to: root, 0, 300).isSecureTextEntry = true
        phone.settle()
        return ScreenState(of: LiveScreen())
    }

    @Test func `selectors match as Maestro's documentation says`() {
        let screen = screen()
        func tops(_ selector: ElementSelector) -> [CGFloat] {
            try! selector.matches(in: screen).map { screen.elements[$0].frame.minY }
        }
        #expect(tops(.init(text: "buy")) == [100, 150] && tops(.init(text: "Bu")) == [])
        #expect(tops(.init(text: "$1.50 (each)")) == [100] && tops(.init(text: "Free sample")) == [150])
        #expect(tops(.init(text: "Buy", index: 1)) == [150] && tops(.init(text: "Buy", index: -2)) == [100])
        #expect(tops(.init(text: "Buy", states: [(.disabled, true)])) == [150])
        #expect(tops(.init(text: "Buy", relations: [(.childOf, .init(id: "row1"))])) == [150])
        #expect(tops(.init(text: "Buy", relations: [(.rightOf, .init(text: "Free.*"))])).first == 150)
        #expect(tops(.init(id: "row.", relations: [(.containsChild, .init(text: "Free.*"))])) == [150])
    }

    @Test func `an expression that backtracks without end is an error, and not a text that is absent`() throws {
        let text = String(repeating: "a", count: 60)
        // There are 2^59 ways to split the text into words.
        let error = #expect(throws: Problem.self) { try TextPattern(#"(\w+ ?)+!"#).matches(text) }
        #expect(error?.description.contains("takes too long to match") == true)
        let page = String(repeating: "word ", count: 20_000)
        #expect(try TextPattern(".*word.*").matches(page) && !TextPattern(".*other.*").matches(page))
    }

    @Test func `a recording names elements, joins keys, and keeps no password`() throws {
        let (screen, space) = (screen(), try Workspace())
        let path = space.folder.path + "/new.yaml"
        var recorder = try FlowRecorder(path: path)
        let button = CGPoint(x: 250, y: 120)
        let actions: [UserAction] = [
            .touch(from: button, to: button, duration: 0.1, on: screen), .type("a"), .type("x"), .type(""), .type("$"),
            .type("{"), .type("\n"), .type(nil), .type(nil), .rotate(toLandscape: true),
        ]
        for action in actions { try recorder.note(action) }
        #expect(
            String(decoding: try space.read("new.yaml"), as: UTF8.self).split(separator: "\n").dropFirst(2) == [
                #"- tapOn: {text: "Buy", index: 0}"#, #"- inputText: "a\\${""#, "- pressKey: enter",
                "- inputText: ${PASSWORD}", "- setOrientation: LANDSCAPE_LEFT",
            ])
        #expect(throws: Problem.self) { try FlowRecorder(path: path) }
    }
}
