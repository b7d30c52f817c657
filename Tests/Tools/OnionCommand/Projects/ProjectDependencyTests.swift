import Foundation
import Testing

@testable import OnionCommand

struct ProjectDependencyTests {
    private static let lock = """
        PODS:
          - Dough (1.0):
            - Dough/Core (= 1.0)
          - Dough/Core (1.0):
            - "Yeast (~> 2.0)"
          - Quick (7.0)
          - Spinner (1.0)
          - Yeast (2.0)

        DEPENDENCIES:
          - Dough/Core
          - Quick
          - "Spinner (from `https://example.invalid/Spinner`)"

        SPEC REPOS:
          trunk:
            - Other
        """

    private func app(linking product: String) -> String {
        var project = XcodeFixture()
        project.target("Shop", phases: ["Frameworks": [project.built(product)]])
        return project.text
    }

    @Test(arguments: ["Parts", "Shop"])
    func `a package in a synchronised folder is a module of its own`(folder: String) throws {
        var project = XcodeFixture()
        if folder != "Shop" { project.folder(folder) }
        project.target("Shop", phases: ["Frameworks": [project.product("Kit")]])
        let space = try Workspace([
            "Shop.xcodeproj/project.pbxproj": project.text, "Shop/Home.swift": "",
            "\(folder)/Deep/Kit.v2/Package.swift": libraryManifest("Kit"),
            "\(folder)/Deep/Kit.v2/Sources/Kit/Kit.swift": "",
        ])
        let inputs = space.inputs()
        #expect(inputs.modules.map { $0.sources.map(\.fileName) } == [["Kit.swift"], ["Home.swift"]])
        #expect(inputs.modules.map(\.isDependency) == [false, false] && inputs.targets.flatMap(\.resources).isEmpty)
    }

    @Test(arguments: ["", "Shop.xcodeproj"])
    func `a framework that is only embedded is found in the workspace`(path: String) throws {
        var project = XcodeFixture()
        let embedded = [project.built("Kit.framework"), project.built("Widget.appex")]
        project.target("Shop", phases: ["CopyFiles": embedded])
        project.target("Widget", type: "app-extension")
        let space = try Workspace([
            "Shop.xcodeproj/project.pbxproj": project.text, "Shop/Home.swift": "", "Widget/Widget.swift": "",
            "Kit.xcodeproj/project.pbxproj": XcodeFixture.single("Kit", type: "framework"), "Kit/Kit.swift": "",
            "All.xcworkspace/contents.xcworkspacedata": workspace(of: "Kit.xcodeproj", "Shop.xcodeproj"),
        ])
        #expect(space.inputs(path).modules.map { [$0.name] + $0.dependencies } == [["Kit"], ["Shop", "Kit"]])
    }

    @Test(arguments: [("framework", "Pods_Shop.framework"), ("library.static", "libPods-Shop.a")])
    func `pods come from their project, with their bundles, and their scenes are not the app's`(
        type: String, product: String
    ) async throws {
        var pods = XcodeFixture()
        let bundle = pods.target(
            "Dough-Dough", type: "bundle", product: "Dough.bundle", hasFolder: false, settings: "PRODUCT_NAME = Dough;",
            phases: ["Resources": [pods.file("Dough/Dough.storyboard")]])
        let sources = [pods.file("Dough/Dough.swift"), pods.file("Target Support Files/Dough/Dough-dummy.m")]
        let dough = pods.target(
            "Dough", type: type, hasFolder: false, dependencies: [bundle], phases: ["Sources": sources])
        let local = pods.target("Local", type: type, hasFolder: false, phases: ["Sources": [pods.file("../L.swift")]])
        pods.target("Quick", type: type)
        pods.target("Pods-Shop", type: type, product: product, hasFolder: false, dependencies: [dough, local])
        let space = try Workspace([
            "Shop.xcodeproj/project.pbxproj": app(linking: product), "Shop/Home.swift": "", "L.swift": "",
            "Shop/Main.storyboard": storyboard("Home"), "Pods/Pods.xcodeproj/project.pbxproj": pods.text,
            "Pods/Dough/Dough.swift": "", "Pods/Dough/Dough.storyboard": storyboard("Knead"), "Pods/Dough/a.png": "",
            "Pods/Quick/Quick.swift": "", "Pods/Target Support Files/Dough/Dough-dummy.m": "",
            "Pods/Target Support Files/Pods-Shop/Pods-Shop-resources.sh":
                #"  install_resource "${PODS_ROOT}/Dough/a.png""#,
        ])
        let inputs = space.inputs()
        #expect(inputs.modules.map(\.name) == ["Dough", "Local", "Shop"] && inputs.absences.isEmpty)
        #expect(inputs.modules.map(\.isDependency) == [true, false, false])
        #expect(
            inputs.modules.flatMap(\.foreignSources).isEmpty && inputs.modules.last?.dependencies == ["Dough", "Local"])
        #expect(inputs.targets.compactMap(\.module.resourceBundle) == ["Dough.bundle"])
        #expect(
            inputs.targets.flatMap(\.resources).map(\.fileName) == ["Dough.storyboard", "a.png", "Main.storyboard"])
        #expect(try await space.onion("layout", ".", "--no-build", "--format", "json").names == ["Main"])
        let chosen = try await space.onion("layout", ".", "--no-build", "--scene", "Knead", "--format", "json")
        #expect(chosen.names == ["Dough"])
    }

    @Test func `pods without their project come from their folders`() throws {
        let space = try Workspace([
            "Shop.xcodeproj/project.pbxproj": app(linking: "Pods_Shop.framework"), "Podfile.lock": Self.lock,
            "Shop/Home.swift": "import DoughKit", "Pods/Dough/Source/Dough.swift": "", "Pods/Dough/LICENSE": "",
            "Pods/Dough/a.png": "", "Pods/Yeast/Yeast.swift": "", "Pods/Quick/Quick.swift": "",
            "Pods/Spinner/Spinner.h": "", "Pods/Spinner/Spinner.m": "",
            "Pods/Target Support Files/Dough/Dough.modulemap": "framework module DoughKit {}",
            "Pods/Target Support Files/Dough/ResourceBundle-Art-Dough-Info.plist": "",
        ])
        let inputs = space.inputs()
        #expect(inputs.modules.map(\.name) == ["Yeast", "DoughKit", "Spinner", "Shop"] && inputs.absences.isEmpty)
        #expect(inputs.modules.map(\.isDependency) == [true, true, true, false])
        #expect(inputs.modules.flatMap(\.headers).map(\.fileName) == ["Spinner.h"])
        let art = inputs.targets.first { $0.module.resourceBundle == "Art.bundle" }
        #expect(art?.resources.map(\.fileName) == ["a.png"])
    }

    @Test(arguments: [false, true])
    func `a package takes the place of a pod, installed or not`(isInstalled: Bool) throws {
        let manifest = """
            // swift-tools-version:5.5
            import PackageDescription
            let package = Package(name: "Quick", targets: [.target(name: "Quick")])
            """
        var files = [
            "App/Shop.xcodeproj/project.pbxproj": app(linking: "Pods_Shop.framework"), "App/Podfile.lock": Self.lock,
            "App/Shop/Home.swift": "import Quick", "Quick/Package.swift": manifest,
            "Quick/Sources/Quick/Pure.swift": "",
        ]
        if isInstalled { files["App/Pods/Quick/Mixed.swift"] = "" }
        let space = try Workspace(files)
        let choice = BuildChoice(packages: [space.folder.path.child("Quick")])
        let inputs = Inputs(
            paths: [space.folder.path.child("App")], choice: choice, cache: space.cache, console: Console())
        #expect(inputs.modules.flatMap(\.sources).map(\.fileName) == ["Pure.swift", "Home.swift"])
        #expect(inputs.modules.map(\.isDependency) == [true, false])
    }

    @Test func `a Carthage framework is built from its checkout`() throws {
        var project = XcodeFixture()
        project.target("Shop", phases: ["Frameworks": [project.file("Carthage/Build/Kit.xcframework")]])
        let space = try Workspace([
            "Shop.xcodeproj/project.pbxproj": project.text, "Shop/Home.swift": "",
            "Carthage/Checkouts/kit-ios/Kit.xcodeproj/project.pbxproj": XcodeFixture.single("Kit", type: "framework"),
            "Carthage/Checkouts/kit-ios/Kit/Kit.swift": "",
        ])
        let inputs = space.inputs()
        #expect(inputs.modules.map(\.name) == ["Kit", "Shop"] && inputs.modules.map(\.isDependency) == [true, false])
        #expect(inputs.absences.isEmpty)
    }

    @Test func `each absent dependency is named once, with how to get it`() async throws {
        var project = XcodeFixture()
        let links = [
            project.built("Pods_Shop.framework"), project.file("Carthage/Build/iOS/Base32.framework"),
            project.product("Oven", from: "https://example.invalid/Oven.git"),
            project.product("OvenUI", from: "https://example.invalid/Oven"), project.file("Vendor/Ads.framework"),
        ]
        let sources = [
            project.file("Vendor/Core/A.swift"), project.file("Vendor/Core/B.m"), project.file("Gone.swift"),
        ]
        project.target("Shop", phases: ["Frameworks": links, "CopyFiles": links, "Sources": sources])
        project.target(
            "Tests", type: "bundle.unit-test", hasFolder: false,
            phases: ["Frameworks": [project.product("Nimble", from: "https://example.invalid/Nimble")]])
        let space = try Workspace([
            "Shop.xcodeproj/project.pbxproj": project.text, "Shop/Main.storyboard": storyboard("Home"),
            "Podfile.lock": Self.lock, ".gitmodules": "[submodule \"core\"]\n\tpath = Vendor/Core\n",
            "Vendor/Ads.framework/Ads": "",
        ])
        let lines = try await space.onion("layout", ".").errors.split(separator: "\n").map(String.init)
        let expected = [
            "Gone.swift: the target Shop lists this file, which is missing",
            "the pods Dough, Quick, Spinner are not installed. Run 'pod install' in .",
            "the Carthage framework Base32 is not checked out. Run 'carthage checkout' in .",
            "the package oven is not pinned in a Package.resolved.", "the framework Ads is prebuilt",
            "the git submodule Vendor/Core is not checked out. Run: git submodule update --init",
        ]
        #expect(
            lines.count == expected.count && zip(lines, expected).allSatisfy { $0.hasPrefix("warning: " + $1) },
            "\(lines)")
    }

    @Test func `headers are those that Swift sees, and a target without Swift is a module too`() throws {
        var project = XcodeFixture()
        let headers = [
            project.file("Kit/Kit.h") + "settings = { ATTRIBUTES = (Public); };", project.file("Kit/Secret.h"),
        ]
        let kit = project.target("Kit", type: "framework", phases: ["Headers": headers])
        project.target(
            "Shop", settings: #"SWIFT_OBJC_BRIDGING_HEADER = "$(SRCROOT)/Shop/Bridge.h"; HEADER_SEARCH_PATHS = C;"#,
            dependencies: [kit])
        let space = try Workspace([
            "Shop.xcodeproj/project.pbxproj": project.text, "Shop/Home.swift": "", "Shop/Unseen.h": "",
            "Shop/Bridge.h":
                "#import <UIKit/Unseen.h>\r\n// #import \"Unseen.h\"\r\n#import \"Old.h\"\r\n# include <c.h>",
            "Shop/Deep/Old.h": "#import \"Older.h\"\n#import \"Bridge.h\"", "Shop/Deep/Older.h": "", "C/c.h": "",
            "Kit/Kit.h": "#import <Kit/Knob.h>", "Kit/Views/Knob.h": "", "Kit/Secret.h": "", "Kit/Knob.m": "",
        ])
        let modules = space.inputs().modules
        #expect(
            modules.map { $0.headers.map(\.fileName) } == [
                ["Knob.h", "Kit.h"], ["Older.h", "Old.h", "c.h", "Bridge.h"],
            ])
        #expect(modules.first?.foreignSources.map(\.fileName) == ["Knob.m"] && modules.last?.dependencies == ["Kit"])
    }
}
