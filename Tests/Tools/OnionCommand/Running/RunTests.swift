import Foundation
import OnionHost
import Testing

@testable import OnionCommand

// The window itself is tested in Tests/Window.
struct RunTests {
    private func run(_ words: [String], display: String?) throws -> (ChildProcess.Ending, String) {
        let program = Workspace.program
        var environment = ProcessInfo.processInfo.environment
        (environment["DISPLAY"], environment["WAYLAND_DISPLAY"]) = (display, nil)
        let child = try ChildProcess(program, ["run"] + words, environment: environment)
        let output = String(decoding: child.readAllOutput(), as: UTF8.self)
        return (child.wait(), output)
    }

    @Test(arguments: [nil, ""]) func `with no display it says so, and points to render`(display: String?) throws {
        let (ending, output) = try run(["Main.storyboard"], display: display)
        #expect(ending == .exited(2))
        #expect(output.contains("no display") && output.contains("onion render"))
    }

    @Test func `a window takes one device`() throws {
        let (ending, output) = try run(["Main.storyboard", "--device", "phones"], display: nil)
        #expect(ending == .exited(2))
        #expect(output.contains("one device"))
    }

    @Test func `an old error on another line does not hold a reload back, and a new one does`() {
        let old = BuildErrors(in: "A.swift:3:1: error: no Maps\nwarning: slow")
        #expect(BuildErrors(in: "A.swift:9:1: error: no Maps").objection(since: old) == nil)
        #expect(BuildErrors(in: "B.swift:3:1: error: no Maps").objection(since: old) == "B.swift:3:1: error: no Maps")
    }

    @Test func `only a gap that the edit has made holds a reload back`() {
        let old = BuildErrors(in: "", gaps: ["A.swift:3: missing module MapKit"])
        let moved = "A.swift:9: missing module MapKit"
        #expect(BuildErrors(in: "", gaps: [moved]).objection(since: old) == nil)
        #expect(
            BuildErrors(in: "", gaps: [moved, "A.swift:4: missing member UIColor.crimson"]).objection(since: old)
                == "error: not built: A.swift:4: missing member UIColor.crimson\nReload runs the rest.")
    }

    @Test func `the first screen is the main storyboard's initial scene`() throws {
        let text = storyboard("A", "B").replacing(
            "useSafeAreas", with: #"initialViewController="controller1" useSafeAreas"#)
        let names = ["LaunchScreen", "Login", "Main"].map { $0 + ".storyboard" }
        let workspace = try Workspace(Dictionary(uniqueKeysWithValues: names.map { ($0, text) }))
        let sources = names.flatMap { name in
            (0...1).map {
                ScreenSource.scene(
                    path: workspace.folder.appending(path: name).path, id: "controller\($0)", storyboards: [])
            }
        }
        withExtendedLifetime(workspace) {
            #expect(LiveBuild.firstScreen(among: sources) == 5)
            #expect(LiveBuild.firstScreen(among: Array(sources[..<4])) == 3)
            #expect(LiveBuild.firstScreen(among: [.app] + sources) == 0)
        }
    }

    @Test func `a file that was saved before it was watched is noticed, and an editor's spare copy is not`() throws {
        let workspace = try Workspace(["Old/A.swift": "", "Old/A.swift~": "", "Old/.A.swift": ""])
        let (watcher, folder) = (FileWatcher {}, workspace.folder.path)
        try FileManager.default.setAttributes([.modificationDate: Date() - 100], ofItemAtPath: folder + "/Old/A.swift")
        #expect(!watcher.watch([folder], since: Date() - 50).hasChanged)
        try workspace.write("", to: "New/B.swift")
        #expect(watcher.watch([folder], since: Date() - 50).hasChanged)
    }
}
