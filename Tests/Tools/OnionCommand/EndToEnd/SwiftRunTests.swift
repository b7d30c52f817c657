import Foundation
import Testing

@Suite(.serialized)
struct SwiftRunTests {
    static let source = """
        import UIKit

        let firstWidth = UIScreen.main.bounds.width

        final class Welcome: UIViewController {
            override func viewDidLoad() {
                print("loading")
                let box = UIView(frame: CGRect(x: 0, y: 0, width: firstWidth, height: 10))
                view.addSubview(box)
                DispatchQueue.main.asyncAfter(deadline: .now() + 0.05) { box.frame.origin.y = 99 }
            }
        }

        func crash() -> UIViewController { fatalError("no screen") }
        func quit() -> UIViewController { exit(0) }
        func hang() -> UIViewController { while true { sleep(1) } }
        """

    @Test func `a screen that crashes or quits is reported, and the others are shown`() async throws {
        let space = try Workspace(["My App/Welcome.swift": Self.source])
        let run = try await space.onion(
            "layout", "My App", "--screen", "crash()", "--screen", "Welcome()", "--screen", "quit()", "--format",
            "json",
            "--device", "iphone-x,iphone-se-1", "--jobs", "1")
        #expect(run.status == 1 && run.root["controller"] as? String == "Welcome")
        #expect(
            run.errors.contains("error: crash on iphone-x: crashed: Screens/Welcome.swift:14: Fatal error: no screen"))
        #expect(run.errors.contains("error: quit on iphone-se-1: ended the process with status 0"))
        #expect(run.errors.contains("loading\n") && !run.output.contains("loading"))
        // Each device gets its own globals, and timers are not awaited.
        #expect(run.output.contains("[ 0, 0, 375, 10 ]") && run.output.contains("[ 0, 0, 320, 10 ]"))
        #expect(try space.list("My App") == ["Welcome.swift"])
    }

    @Test func `a screen that hangs is given up`() async throws {
        let run = try await Workspace(["A.swift": Self.source]).onion(
            "layout", ".", "--screen", "hang()", "--timeout", "0.5")
        #expect(run.status == 1 && run.errors.contains("hang on iphone-16: did not finish in 0.5 s"))
    }

    @Test func `sources are compiled again only when they change, and --wait lets timers fire`() async throws {
        let space = try Workspace(["A.swift": Self.source])
        #expect(try await space.onion("layout", "A.swift", "--screen", "Welcome()").errors.contains("Compiling"))
        let waited = try await space.onion("layout", "A.swift", "--screen", "Welcome()", "--wait", "0.5")
        #expect(!waited.errors.contains("Compiling") && waited.output.contains("(0, 99, 393, 10)"))
        try space.write(Self.source.replacing("height: 10", with: "height: 20"), to: "A.swift")
        #expect(try await space.onion("layout", "A.swift", "--screen", "Welcome()").output.contains("(0, 0, 393, 20)"))
    }

    @Test func `an edit compiles the files that depend on it, and no others`() async throws {
        let screen = "import UIKit\nfunc make() -> UIViewController { let c = UIViewController(); "
        let space = try Workspace([
            "A.swift": "let widths = (1, 30)",
            "B.swift": screen
                + "c.view.addSubview(UIView(frame: CGRect(x: 0, y: 0, width: widths.1, height: 5))); return c }",
            "C.swift": "func unrelated() {}",
        ])
        func objectDates() throws -> [Date] {
            let work = try #require(space.list("../cache/screens").first { $0.hasSuffix(".work.build") })
            return try (0...2).map { number in
                let object = space.folder.appending(path: "../cache/screens/\(work)/\(number).swift.o").path
                return try #require(FileManager.default.attributesOfItem(atPath: object)[.modificationDate] as? Date)
            }
        }
        #expect(try await space.onion("layout", ".", "--screen", "make()").output.contains("(0, 0, 30, 5)"))
        let before = try objectDates()
        // B's old object would read this number as an integer.
        try space.write("let widths = (1, 40.5)", to: "A.swift")
        #expect(try await space.onion("layout", ".", "--screen", "make()").output.contains("(0, 0, 40.5, 5)"))
        #expect(zip(before, try objectDates()).map { $0 != $1 } == [true, true, false])
    }

    @Test func `an edit of a body in one module compiles nothing of those that import it`() async throws {
        let space = try Workspace([
            "Package.swift": """
            // swift-tools-version:5.9
            import PackageDescription
            let package = Package(name: "Shop", targets: [.target(name: "Store"), .target(name: "Shop", dependencies: ["Store"])])
            """,
            "Sources/Store/Price.swift": "public func price() -> Int { 1 }",
            "Sources/Shop/Home.swift": """
            import Store
            import UIKit
            class Home: UIViewController { override func viewDidLoad() { print("say", price()) } }
            """,
        ])
        func objectDates() throws -> Set<Date> {
            Set(
                try space.list("../cache/screens").filter { $0.hasSuffix(".work.build") }.compactMap { work in
                    let object = space.folder.appending(path: "../cache/screens/\(work)/0.swift.o").path
                    return try FileManager.default.attributesOfItem(atPath: object)[.modificationDate] as? Date
                })
        }
        #expect(try await space.onion("layout", ".").said == ["1"])
        let before = try objectDates()
        try space.write("public func price() -> Int { 2 }", to: "Sources/Store/Price.swift")
        #expect(try await space.onion("layout", ".").said == ["2"])
        #expect(try objectDates().subtracting(before).count == 1)
        try space.write("public func price() -> Double { 2.5 }", to: "Sources/Store/Price.swift")
        #expect(try await space.onion("layout", ".").said == ["2.5"])
    }

    @Test func `edits of a file and of --screen within one second are all compiled`() async throws {
        // To this compiler, every file was written in the same second, unless it is dated after that.
        let compiler = """
            second=\(Int(Date().timeIntervalSince1970) + 3600)
            for word; do
                case $word in *.swift) [ "$(stat -c %Y "$word")" -ge $second ] || touch -d @$second "$word" ;; esac
            done
            PATH=${PATH#*:} exec swiftc "$@"
            """
        let space = try Workspace()
        try space.replaceTool("swiftc", with: compiler)
        for (width, height) in [(30, 5), (40, 5), (40, 6)] {
            let source = """
                import UIKit
                func make(height: Int) -> UIViewController {
                    let controller = UIViewController()
                    controller.view.addSubview(UIView(frame: CGRect(x: 0, y: 0, width: \(width), height: height)))
                    return controller
                }
                """
            try space.write(source, to: "A.swift")
            let run = try await space.onion("layout", "A.swift", "--screen", "make(height: \(height))")
            #expect(run.output.contains("(0, 0, \(width), \(height))"))
        }
    }

    @Test func `a compile error names the file and line, or the flag`() async throws {
        let space = try Workspace(["App/A.swift": "import UIKit\n\nfunc f() -> Int { \"text\" }\n"])
        let run = try await space.onion("layout", "App", "--screen", "Missing()")
        #expect(run.status == 2 && run.output.isEmpty && run.errors.contains("App/A.swift:3:19: error: "))
        #expect(run.errors.contains("--screen 'Missing()': error: cannot find 'Missing' in scope"))
    }

    @Test func `sources with nothing to show get advice`() async throws {
        let run = try await Workspace(["A.swift": "let a = 1"]).onion("layout", ".")
        #expect(
            run.status == 2 && run.errors.contains("--screen 'MyController()'"))
    }

    @Test func `a storyboard that code opens, and that contains itself through another, is named with its line`()
        async throws
    {
        func file(embedding other: String) -> String {
            """
            <document type="com.apple.InterfaceBuilder3.CocoaTouch.Storyboard.XIB" initialViewController="c"><scenes>
            <scene><objects><viewController id="c"><view key="view" id="v"><subviews><containerView id="box">
            <connections><segue kind="embed" destination="other" id="s"/></connections>
            </containerView></subviews></view></viewController></objects></scene>
            <scene><objects><viewControllerPlaceholder storyboardName="\(other)" id="other"/></objects></scene>
            </scenes></document>
            """
        }
        let space = try Workspace(["A.storyboard": file(embedding: "B"), "B.storyboard": file(embedding: "A")])
        try space.write("import UIKit", to: "App.swift")
        let screen = #"UIStoryboard(name: "A", bundle: nil).instantiateInitialViewController()!"#
        let run = try await space.onion("layout", ".", "--screen", screen)
        #expect(run.status == 1 && run.errors.contains("B.storyboard:3: a controller contains itself"))
    }
}
