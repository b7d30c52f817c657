import Foundation
import Testing

@testable import OnionCommand

struct ProjectTests {
    @Test(arguments: ["", "Pizzeria.xcodeproj", "All.xcworkspace"])
    func `an Xcode project gives its iOS app after what that links, each with its own files`(path: String) throws {
        let space = try Workspace.pizzeria()
        try space.write(
            "<Workspace><Group location='container:App'><FileRef location='group:../Pizzeria.xcodeproj'/></Group></Workspace>",
            to: "All.xcworkspace/contents.xcworkspacedata")
        let inputs = space.inputs(path)
        #expect(inputs.modules.map(\.name) == ["Kit", "Pizza_App"])
        #expect(
            inputs.modules.map { space.relative($0.sources) } == [
                ["Kit/Deep/Oven.swift"], ["App/AppDelegate.swift", "Kit/AppOnly.swift"],
            ])
        #expect(
            inputs.targets.map { space.relative($0.resources) } == [
                ["Kit/Art.xcassets"], ["App/Base.lproj/Main.storyboard"],
            ])
        let app = try #require(inputs.modules.last)
        #expect(app.dependencies == ["Kit"] && app.defines == ["DEBUG", "OVEN"])
        #expect(space.relative(app.foreignSources) == ["Old Code/Legacy.m"])
    }

    @Test func `the property list has its variables filled in, and the keys of the build settings`() throws {
        let space = try Workspace.pizzeria()
        let info = InfoPlist.contents(for: try #require(space.inputs().targets.last), console: Console())
        #expect(
            info["Names"] as? [String] == ["Pizza_App.Pizza-App"] && info["UIMainStoryboardFile"] as? String == "Main")
    }

    @Test func `a target can be chosen, and a wrong name gets the nearest`() async throws {
        let space = try Workspace.pizzeria()
        #expect(space.inputs(target: "Kit").modules.map(\.name) == ["Kit"])
        let run = try await space.onion("layout", ".", "--target", "Kid")
        #expect(run.status == 2 && run.errors.contains("unknown target 'Kid'. Did you mean 'Kit'?"))
    }

    @Test(arguments: [
        ("{\na = (1,\nb = }", "project.pbxproj:3: Expected terminating ')' for array"),
        ("{\n<<<<<<< HEAD\na = 1;\n=======\n}", "project.pbxproj:2: a merge-conflict marker"),
        ("{ objects = {}; }", "project.pbxproj: this is not an Xcode project"),
    ])
    func `a damaged project is refused with its line and cause`(text: String, message: String) throws {
        let space = try Workspace(["A.xcodeproj/project.pbxproj": text])
        let problem = #expect(throws: (any Error).self) {
            try XcodeProject(at: space.folder.path + "/A.xcodeproj", console: Console())
        }
        #expect(problem.map { "\($0)" }?.contains(message) == true)
    }

    @Test func `settings that refer to each other in a circle come to an end`() {
        let settings = BuildSettings(["A": "$(B)$(B)", "B": "$(A)", "C": "$(C:lower)x", "N_1": "one", "I": "1"])
        #expect(settings["A"] == nil && settings["C"] == "x" && settings.expand("$(N_$(I))") == "one")
    }

    @Test func `a package gives its targets after those of the checkouts that they use`() throws {
        let space = try Workspace([
            "Package.swift": manifest(
                """
                name: "Shop", dependencies: [.package(url: "https://example.invalid/Dough.git", from: "1.0.0")], targets: [
                .target(name: "Shop", dependencies: [.product(name: "DoughKit", package: "Dough")], exclude: ["Old"],
                    resources: [.process("Art"), .copy("Pages")], swiftSettings: [.define("OVEN"), .define("MAC", .when(platforms: [.macOS]))]),
                .testTarget(name: "ShopTests")]
                """),
            "Sources/Shop/Shop.swift": "", "Sources/Shop/Old/Old.swift": "", "Sources/Shop/Art/Deep/a.png": "",
            "Sources/Shop/Pages/a.html": "", "Sources/Shop/Cell.xib": "", "Sources/Shop/notes.txt": "",
            ".build/checkouts/Dough/Package.swift": manifest(
                #"name: "Dough", products: [.library(name: "DoughKit", targets: ["Dough"])], targets: [.target(name: "Dough", path: "Code")]"#
            ),
            ".build/checkouts/Dough/Code/Dough.swift": "",
        ])
        let inputs = space.inputs()
        #expect(
            space.relative(inputs.sources) == [".build/checkouts/Dough/Code/Dough.swift", "Sources/Shop/Shop.swift"])
        let shop = try #require(inputs.targets.last)
        #expect(
            shop.resources.map(\.fileName) == ["a.png", "Pages", "Cell.xib"]
                && shop.module.resourceBundle == "Shop_Shop.bundle")
        #expect(
            shop.module.dependencies == ["Dough"] && shop.module.defines == ["SWIFT_PACKAGE", "DEBUG", "OVEN", "Xcode"])
        #expect(try space.list() == [".build", "Package.swift", "Sources"] && space.list(".build") == ["checkouts"])
    }
}
