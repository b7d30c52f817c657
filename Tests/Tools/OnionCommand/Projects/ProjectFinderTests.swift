import Testing

@testable import OnionCommand

struct ProjectFinderTests {
    /// An app with some files, and tests beside it.
    private static func app(_ name: String, in folder: String, files: Int = 1) -> [String: String] {
        let sources = (0..<files).map { ("\(folder)/\(name)/File\($0).swift", "") }
        let rest = [
            ("\(folder)/\(name).xcodeproj/project.pbxproj", XcodeFixture.single(name)), ("\(folder)/Tests/T.swift", ""),
        ]
        return Dictionary(uniqueKeysWithValues: sources + rest)
    }

    private static func package(in folder: String) -> [String: String] {
        ["\(folder)/Package.swift": libraryManifest("Kit"), "\(folder)/Sources/Kit/Kit.swift": ""]
    }

    @Test(arguments: [
        ([app("Shop", in: "ios")], "Shop"), ([app("Shop", in: "apps/ios")], "Shop"),
        ([app("Admin", in: "."), app("Shop", in: ".", files: 2)], "Shop"),
        ([app("Shop", in: "."), app("Big", in: "Tools", files: 2)], "Shop"),
        ([app("Shop", in: "ios/app"), app("Big", in: "Examples", files: 2), app("Pod", in: "Pods")], "Shop"),
        ([package(in: "."), app("Shop", in: "App")], "Shop"), ([package(in: "."), app("Shop", in: "KitDemo")], "Kit"),
        ([app("Shop", in: "Example")], "Shop"), ([package(in: "Kit")], "Kit"),
        ([package(in: "Kit"), ["Home.swift": ""]], SourceBuild.defaultModule),
    ])
    func `a folder stands for its nearest app, then its library, then an example`(
        parts: [[String: String]], module: String
    ) throws {
        let space = try Workspace(parts.reduce([:]) { $0.merging($1) { $1 } })
        let inputs = space.inputs()
        #expect(inputs.modules.map(\.name) == [module] && !inputs.sources.contains { $0.fileName == "T.swift" })
    }

    @Test func `the other apps are named, and a target chooses its project`() async throws {
        var files = Self.app("Admin", in: ".").merging(Self.app("Shop", in: ".", files: 2)) { $1 }
        files["Shop/Main.storyboard"] = storyboard("Home")
        let space = try Workspace(files)
        #expect(space.inputs(target: "Admin").modules.map(\.name) == ["Admin"])
        let run = try await space.onion("layout", ".", "--no-build")
        #expect(run.errors == "Using ./Shop.xcodeproj. For another app, give its path: ./Admin.xcodeproj\n")
    }
}
