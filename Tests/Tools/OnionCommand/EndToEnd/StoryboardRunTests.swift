import Foundation
import Testing

@Suite(.serialized)
struct StoryboardRunTests {
    @Test func `help and the version go to standard output, and wrong usage ends with 2`() async throws {
        let space = try Workspace()
        let (version, help) = (try await space.onion("--version"), try await space.onion("layout", "--help"))
        #expect(version.status == 0 && version.output.hasPrefix("onion 0."))
        #expect(help.status == 0 && help.output.contains("--safe-area T,L,B,R"))
        let typo = try await space.onion("rendre")
        #expect(typo.status == 2 && typo.output.isEmpty && typo.errors.contains("Did you mean 'render'?"))
        #expect(try await space.onion().status == 2)
    }

    @Test func `the device table marks what is estimated`() async throws {
        let lines = try await Workspace().onion("devices", "--device", "iphone-x,iphone-14").output.split(
            separator: "\n")
        #expect(
            lines[1].split(separator: " ").prefix(10) == [
                "iphone-x", "375x812", "3", "44,0,34,0", "44", "44", "44", "83", "49", "16",
            ])
        #expect(lines[2].contains(" ~49 "))
    }

    @Test func `layout gives frames, ids and the controller`() async throws {
        let space = try Workspace(["Main.storyboard": storyboard("Home")])
        let run = try await space.onion(
            "layout", "Main.storyboard", "--device", "iphone-x", "--rtl", "--format", "json")
        #expect(run.status == 0 && run.errors.isEmpty && run.names == ["Main"])
        #expect(run.root["controller"] as? String == "Home" && run.root["safeAreaInsets"] as? [Int] == [44, 0, 34, 0])
        #expect(run.firstSubview["id"] as? String == "square0" && run.firstSubview["identifier"] as? String == "square")
        #expect(run.firstSubview["frame"] as? [Int] == [335, 44, 40, 40])
    }

    @Test func `a canvas has the file's device and the given safe area`() async throws {
        let space = try Workspace(["Main.storyboard": storyboard("One", "Two")])
        let run = try await space.onion(
            "layout", ".", "--canvas", "--scene", "root1", "--safe-area", "5,6,7,8", "--format=json")
        #expect(run.names == ["Main/Two"] && run.screens.first?["device"] as? String == "iphone-11")
        #expect(
            run.root["frame"] as? [Int] == [0, 0, 414, 896] && run.firstSubview["frame"] as? [Int] == [6, 5, 40, 40])
        let unknown = try await space.onion("layout", ".", "--scene", "Twp")
        #expect(unknown.status == 2 && unknown.errors.contains("unknown scene 'Twp'. Did you mean 'Two'?"))
    }

    @Test func `a bad file is named with its line, and the others still finish`() async throws {
        let space = try Workspace([
            "App/Bad.storyboard": "<?xml version=\"1.0\"?>\n<document>\n<<<<<<< HEAD\n",
            "App/Main.storyboard": storyboard("A"),
            "App/Other/Main.storyboard": storyboard("A"), "App/.build/Hidden.storyboard": "", "notes.txt": "",
        ])
        let run = try await space.onion(
            "layout", "App", "App/Main.storyboard", "gone.xib", "notes.txt", "--format", "json")
        #expect(run.status == 2 && run.names == ["Main", "Main-2"] && !run.errors.contains("Hidden"))
        #expect(run.errors.contains("error: App/Bad.storyboard:3: "))
        #expect(
            run.errors.contains("gone.xib: No such file") && run.errors.contains("notes.txt: this is not a storyboard"))
    }

    @Test func `render writes each picture at the device's scale, inside the folder alone`() async throws {
        let space = try Workspace(["Main.storyboard": storyboard("../../a", "A")])
        let run = try await space.onion(
            "render", ".", "--device", "iphone-se-1", "--dark", "--guides", "--plain", "--out", "x/y")
        let names = ["Main-A-2", "Main-a"].flatMap {
            ["\($0).iphone-se-1.dark.guides.png", "\($0).iphone-se-1.dark.png"]
        }
        #expect(run.status == 0 && run.output.hasSuffix("/work/x/y/index.html\n"))
        #expect(try space.pictures(in: "x/y") == names + ["index.html"] && space.list() == ["Main.storyboard", "x"])
        let (guided, plain) = (try space.read("x/y/" + names[0]), try space.read("x/y/" + names[1]))
        // A PNG's width and height: 640 and 1136.
        #expect(Array(plain[16..<24]) == [0, 0, 2, 128, 0, 0, 4, 112] && guided != plain)
        let page = String(decoding: try space.read("x/y/index.html"), as: UTF8.self)
        #expect(names.allSatisfy { page.contains("src=\"\($0)\"") })
    }

    @Test func `render replaces its own page and nobody else's`() async throws {
        let space = try Workspace(["Main.storyboard": storyboard("A"), "site/index.html": "mine"])
        for _ in 0..<2 {
            #expect(try await space.onion("render", ".", "--device", "iphone-se-1", "--out", "out").status == 0)
        }
        #expect(try await space.onion("render", ".", "--out", "site").status == 2)
        #expect(try space.read("site/index.html") == Data("mine".utf8))
        let blocked = try await space.onion("render", ".", "--out", "Main.storyboard")
        #expect(blocked.status == 2 && blocked.errors.contains("cannot make the folder"))
    }

    @Test func `a scene that is too large to draw fails, and the others are drawn`() async throws {
        let huge = storyboard("A").replacing(#"width="414" height="896""#, with: #"width="9000" height="9000""#)
        let space = try Workspace(["Huge.storyboard": huge, "Main.storyboard": storyboard("A")])
        let run = try await space.onion("render", ".", "--canvas", "--out", "out")
        #expect(run.status == 1 && run.errors.contains("18000 × 18000 pixels is beyond the limit of 100 million"))
        #expect(try space.pictures(in: "out").map { $0.prefix(5) } == ["Main.", "index"])
    }
}
