import Foundation
import Testing

@Suite(.serialized)
struct FailedSceneTests {
    static let source = """
        import UIKit

        class Home: UIViewController {
            override func viewDidLoad() {
                view.backgroundColor = .red
                let mode = ProcessInfo.processInfo.environment["MODE"]
                if mode == "crash" { fatalError("no oven") }
                while mode == "hang" { sleep(1) }
            }
        }

        func home() -> UIViewController { Home() }
        func other() -> UIViewController { UIStoryboard(name: "Main", bundle: nil).instantiateViewController(withIdentifier: "A") }
        """

    @Test(arguments: ["render", "check"])
    func `a scene that fails loses its old picture and is drawn bare, until it works again`(command: String)
        async throws
    {
        let space = try Workspace(["App/Main.storyboard": storyboard("A"), "App/Home.swift": Self.source])
        func run(_ mode: String) async throws -> Workspace.Run {
            try await space.onion(
                command, "App", "--scene", "A", "--screen", "home()", "--device", "iphone-se-1", "--out", "out",
                "--env", "MODE=\(mode)")
        }
        let (whole, bare) = (
            ["Main.iphone-se-1.png", "home.iphone-se-1.png", "index.html"], "Main.iphone-se-1.bare.png"
        )
        _ = try await run("fine")
        #expect(try space.pictures(in: "out") == whole)
        _ = try await space.onion("render", "App", "--no-build", "--device", "iphone-se-1", "--out", "plain")

        let crashed = try await run("crash")
        #expect(crashed.status == 1 && crashed.errors.contains(/Main on iphone-se-1: crashed: .*no oven/))
        #expect(try space.pictures(in: "out") == [bare, "index.html"])
        #expect(try space.read("out/" + bare) == space.read("plain/" + whole[0]))
        let page = String(decoding: try space.read("out/index.html"), as: UTF8.self)
        #expect(["2 failed", "no oven", "src=\"\(bare)\"", "Bare scene, without its code"].allSatisfy(page.contains))

        _ = try await run("fine")
        #expect(try space.pictures(in: "out") == whole)
    }

    @Test func `a scene that hangs is drawn bare too`() async throws {
        let space = try Workspace(["App/Main.storyboard": storyboard("A"), "App/Home.swift": Self.source])
        let run = try await space.onion(
            "render", "App", "--scene", "A", "--device", "iphone-se-1", "--out", "out", "--env", "MODE=hang",
            "--timeout", "10")
        #expect(run.status == 1 && run.errors.contains("did not finish"))
        #expect(try space.pictures(in: "out") == ["Main.iphone-se-1.bare.png", "index.html"])
    }

    @Test func `a storyboard that the app loads from its bundle is named as the project's file`() async throws {
        let broken = storyboard("A").replacing(
            "</viewController>",
            with: #"<connections><outlet property="gone" destination="root0" id="o"/></connections></viewController>"#)
        let space = try Workspace(["App/Base.lproj/Main.storyboard": broken, "App/Home.swift": Self.source])
        let run = try await space.onion("layout", "App", "--screen", "other()")
        #expect(
            run.errors.contains("/work/App/Base.lproj/Main.storyboard:") && !run.errors.contains(".app/"),
            "\(run.errors)")
    }
}
