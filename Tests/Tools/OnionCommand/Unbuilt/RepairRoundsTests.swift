import Foundation
import OnionRewriteOrders
import Testing

struct RepairRoundsTests {
    private static func home(saying text: String) -> String {
        """
        import Tracker
        import UIKit
        class Home: UIViewController, TrackerDelegate {
            let tracker = Tracker.make()
            override func viewDidLoad() {
                print("say", "\(text)")
                start()
            }
            func start() {
                DispatchQueue.main.async {
                    let session = self.tracker.open()
                    session.name = "a"
                    self.tracker.send(session)
                    self.tracker.close()
                    print("say", Helper.name())
                }
            }
        }
        """
    }

    @Test func `a chain of losses takes at most four rounds, an edit takes one, and --jobs limits the compiler`()
        async throws
    {
        let space = try Workspace(["Home.swift": Self.home(saying: "one"), "Helper.swift": "import Tracker"])
        try space.logCompiler()
        #expect(try await space.onion("layout", ".", "--jobs", "1").said == ["one"])
        let rounds = try space.takeRounds()
        #expect(rounds.count <= 4 && rounds.last?.contains(" -j 1 ") == true, "\(rounds.count) rounds")

        try space.write("\n\n" + Self.home(saying: "two"), to: "Home.swift")
        let edited = try await space.onion("layout", ".", "--format", "json")
        #expect(try edited.said == ["two"] && space.takeRounds().count == 1)
        #expect(edited.gaps(of: "Home")?.first == "Home.swift:6: missing module Tracker")

        // What was cut for want of a declaration comes back with it, though its own file is the same.
        try space.write("enum Helper { static func name() -> String { \"back\" } }", to: "Helper.swift")
        #expect(try await space.onion("layout", ".").said == ["two", "back"])
    }

    @Test func `a module of many files is checked before it is compiled, with its macros`() async throws {
        var files = Dictionary(
            uniqueKeysWithValues: (0..<30).map { ("F\($0).swift", "import Tracker\nfunc f\($0)() { Tracker.log() }") })
        files["Home.swift"] = """
            import SwiftUI
            @Observable final class Model { var count = 2 }
            class Home: UIViewController { override func viewDidLoad() { f29(); view.tracked = true; print("say", Model().count) } }
            """
        let run = try await Workspace(files).onion("layout", ".", "--format", "json")
        #expect(run.said == ["2"] && run.code == ["lines": 63, "unbuilt": 31], "\(run.errors)")
    }

    @Test(arguments: ["func broken( {", "class Open {\nfunc a() { if }", "let = 3\n}}", "extension { var x: }\n\"open"])
    func `a file that does not parse is the user's error, and the other files still run`(text: String) async throws {
        let space = try Workspace(["A.swift": text, "Home.swift": "import UIKit\nclass Home: UIViewController {}"])
        let run = try await space.onion("layout", ".", "--format", "json")
        #expect(
            run.status == 1 && run.names == ["Home"] && run.errors.contains(#/A\.swift:\d+:\d+: error: /#),
            "\(run.errors)")
    }

    @Test func `a quoted line of the user's is not taken for an error, and a crash has its place`() {
        let output = """
            /a b/A.swift:3:7: error: cannot find 'x' in scope
            print(x, "/B.swift:1:1: error: no")
                  ^
            Stack dump:
            0.\tProgram arguments: swift-frontend /w/0.swift:1:1
            1.\tWhile emitting SIL for 'f()' (at /a b/A.swift:9:5)
            """
        #expect(
            CompileError.all(in: output).map(\.description) == ["/a b/A.swift:3:7: error: cannot find 'x' in scope"])
        #expect(
            CompileError.crashes(in: output).map(\.description) == ["/a b/A.swift:9:5: error: the compiler crashed"])
    }
}
