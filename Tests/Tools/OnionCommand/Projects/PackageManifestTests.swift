import Foundation
import Testing

@testable import OnionCommand

struct PackageManifestTests {
    @Test func `a manifest gives what it gives on a Mac, without macros, plugins and other platforms' links`() throws {
        let conditional = """
            import CompilerPluginSupport
            #if os(Linux)
            let extra: Target.Dependency = "Server"
            #elseif os(macOS) && canImport(ObjectiveC)
            import Darwin.C
            let extra: Target.Dependency = "Legacy"
            #endif
            """
        let arguments = """
            name: "Shop", dependencies: [.package(path: "../Kit"), .package(url: "https://example.invalid/syntax", from: "1.0.0")],
            targets: [
              .target(name: "Shop", dependencies: [extra, "Macros", "Ads", .product(name: "Kit", package: "Kit"),
                .target(name: "Server", condition: .when(platforms: [.linux]))], plugins: ["Lint"]),
              .target(name: "Server"), .target(name: "Legacy"), .plugin(name: "Lint", capability: .buildTool()),
              .macro(name: "Macros", dependencies: [.product(name: "Syntax", package: "syntax")]),
              .binaryTarget(name: "Ads", url: "https://example.invalid/Ads.zip", checksum: "00")]
            """
        let space = try Workspace([
            "Shop/Package.swift": manifest(arguments, before: conditional), "Shop/Sources/Shop/Shop.swift": "",
            "Shop/Sources/Server/Server.swift": "", "Shop/Sources/Legacy/Legacy.m": "",
            "Shop/Sources/Legacy/Inner.h": "",
            "Shop/Sources/Legacy/Hidden.h": "", "Shop/Sources/Legacy/include/Legacy.h": #"#import "../Inner.h""#,
            "Kit/Package.swift": libraryManifest("Kit"), "Kit/Sources/Kit/Kit.swift": "",
        ])
        let inputs = space.inputs("Shop", target: "Shop")
        #expect(inputs.modules.map(\.name) == ["Legacy", "Kit", "Shop"])
        #expect(inputs.modules.first?.headers.map(\.fileName) == ["Inner.h", "Legacy.h"])
        #expect(inputs.absences.count == 1 && inputs.absences.first?.hasPrefix("the framework Ads is prebuilt") == true)
        #expect(try space.list("Shop") == ["Package.swift", "Sources"])
    }

    @Test func `a package of Swift 3 has the targets of its layout`() throws {
        let space = try Workspace([
            "Package.swift": "import PackageDescription\nlet package = Package(name: \"Old\", exclude: [\"Tests\"])",
            "Sources/Old.swift": "", "Tests/OldTests.swift": "",
        ])
        #expect(
            space.inputs().modules.map { [$0.name] + space.relative($0.sources) } == [["Old", "Sources/Old.swift"]])
    }

    @Test func `a manifest is run again only when it, or a variable that it reads, has changed`() async throws {
        let text = manifest(#"name: "Kit", targets: [.target(name: Context.environment["OVEN"] ?? "A")]"#)
        let space = try Workspace([
            "Package.swift": text, "Sources/A/A.storyboard": storyboard("A"), "Sources/B/B.storyboard": storyboard("B"),
        ])
        #expect(try await space.onion("layout", ".", "--format", "json").names == ["A"])
        space.variables = ["OVEN=B"]
        #expect(try await space.onion("layout", ".", "--format", "json").names == ["B"])
        space.variables = []
        try space.replaceTool("swift", with: "echo 'error: it was run'; exit 1")
        #expect(try await space.onion("layout", ".", "--format", "json").names == ["A"])
        try space.write(text + "\n", to: "Package.swift")
        #expect(try await space.onion("layout", ".").errors.contains("it was run"))
    }
}
