import Foundation
import Testing

@testable import OnionCommand

/// The expected values follow swiftlang/swift-build, for a debug build for the simulator.
struct BuildSettingsTests {
    func settings(_ text: String, others: [String: String] = [:]) throws -> BuildSettings {
        let space = try Workspace(others.merging(["A.xcconfig": text]) { $1 })
        var settings = BuildSettings.defaults(target: "My App")
        try withExtendedLifetime(space) {
            try ConfigurationFile.apply(space.folder.path + "/A.xcconfig", to: &settings)
        }
        return settings
    }

    func app(_ settings: String, files: [String: String] = ["App/A.swift": ""]) throws -> (Target, Workspace) {
        var project = XcodeFixture()
        project.target("App", settings: settings)
        let space = try Workspace(files.merging(["A.xcodeproj/project.pbxproj": project.text]) { $1 })
        return (try #require(space.inputs().targets.last), space)
    }

    @Test(arguments: [
        ("[sdk=iphonesimulator*]", true), ("[sdk=iphone*]", true), ("[sdk=*]", true), ("[config=Deb?g]", true),
        ("[sdk=iphone*][config=Debug]", true), ("[sdk=iphone*,arch=arm64]", true), ("[sdk=iphoneos*]", false),
        ("[sdk=macosx*]", false), ("[sdk=iphone*][config=Release]", false), ("[config=Release][sdk=*]", false),
        ("[sdk=iphonesimulator]", false), ("[arch=x86_64]", false),
    ])
    func `a conditional setting applies only if every pattern matches`(conditions: String, applies: Bool) throws {
        #expect(try settings("A = plain\nA\(conditions) = special")["A"] == (applies ? "special" : "plain"))
    }

    @Test(arguments: [
        ("A = one \\\n  two // and no more", "one two"), ("B = x\nA = $B/${B}/$(B)/$[B]", "x/x/x/x"),
        ("A = $UNSET costs $5", "$UNSET costs $5"), ("A = <$(UNSET)>", "<>"), ("A = $(B)\nB = later", "later"),
        ("A = 1\nA = $(inherited) 2\nA = $(A) 3;", "1 2 3"), ("A = X\nA = $(inherited:lower)y", "xy"),
        ("A = $(PRODUCT_NAME:rfc1034identifier:lower)", "my-app"),
        ("A = $(PRODUCT_NAME:c99extidentifier:upper)", "MY_APP"),
        ("A = $(UNSET:default=$(CONFIGURATION))", "Debug"), ("A = $(CONFIGURATION:default=x)", "Debug"),
        ("B = a/b.c\nA = $(B:dir) $(B:file) $(B:base) $(B:suffix)", "a/ b.c b .c"), ("B = YES\nA = $(B:not)", "NO"),
        ("URL_Debug = dev\nA = https:/$()/$(URL_$(CONFIGURATION))", "https://dev"),
    ])
    func `a value is read and expanded as Xcode does it`(text: String, value: String) throws {
        #expect(try settings(text)["A"] == value)
    }

    @Test func `an included file comes before the lines after it`() throws {
        let text = "#include \"More/B.xcconfig\"\n#include? \"Gone.xcconfig\"\nA = $(inherited) own"
        #expect(try settings(text, others: ["More/B.xcconfig": "A = shared"])["A"] == "shared own")
    }

    @Test func `a list is split as a shell splits it`() {
        #expect(BuildSettings(["A": #"a "b c" d\ e  'f"'"#]).words("A") == ["a", "b c", "d e", "f\""])
    }

    @Test func `excluded file names are left out, unless they are included again`() throws {
        let names = ["A.swift", "A+Mac.swift", "Keep+Mac.swift", "Mock/B.swift", "debug.json", "real.json"]
        let (app, _) = try app(
            #"EXCLUDED_SOURCE_FILE_NAMES = "*+Mac.swift Mock/* debug.*"; INCLUDED_SOURCE_FILE_NAMES = "Keep*";"#,
            files: Dictionary(uniqueKeysWithValues: names.map { ("App/" + $0, "") }))
        #expect(app.files.map(\.fileName) == ["A.swift", "Keep+Mac.swift", "real.json"])
    }

    @Test func `a file for another platform is not compiled`() throws {
        var project = XcodeFixture()
        let entries = [
            project.file("TV.swift") + "platformFilters = (tvos);",
            project.file("Mac.swift") + "platformFilter = maccatalyst;",
            project.file("Both.swift") + "platformFilters = (ios, tvos);",
        ]
        project.target("App", hasFolder: false, phases: ["Sources": entries])
        let space = try Workspace([
            "A.xcodeproj/project.pbxproj": project.text, "TV.swift": "", "Mac.swift": "", "Both.swift": "",
        ])
        #expect(space.inputs().sources.map(\.fileName) == ["Both.swift"])
    }

    @Test func `approachable concurrency, upcoming features and flags reach the compiler`() throws {
        let (app, _) = try app(
            """
            SWIFT_APPROACHABLE_CONCURRENCY = YES; SWIFT_UPCOMING_FEATURE_INFER_ISOLATED_CONFORMANCES = NO;
            SWIFT_UPCOMING_FEATURE_CONCISE_MAGIC_FILE = YES; SWIFT_DEFAULT_ACTOR_ISOLATION = MainActor; SWIFT_VERSION = 6.0;
            OTHER_SWIFT_FLAGS = "-D ONE -DTWO -Xcc -DTHREE -enable-experimental-feature Extern";
            """)
        let features = Set(app.module.featureOptions)
        #expect(features.isSuperset(of: ["NonisolatedNonsendingByDefault", "ConciseMagicFile", "Extern"]))
        #expect(!features.contains("InferIsolatedConformances") && app.module.defines == ["ONE", "TWO"])
        #expect(app.module.isMainActorByDefault && app.module.swiftVersion == "6")
    }

    @Test(arguments: [true, false])
    func `generated keys overwrite the file's, and count only if the list is generated`(generates: Bool) throws {
        let list = """
            <plist><dict><key>CFBundleShortVersionString</key><string>1.0</string>
            <key>UIUserInterfaceStyle</key><string>Light</string><key>Own</key><string>$(TARGET_NAME)</string></dict></plist>
            """
        let (app, space) = try app(
            """
            INFOPLIST_FILE = Info.plist; GENERATE_INFOPLIST_FILE = \(generates ? "YES" : "NO"); MARKETING_VERSION = 2.0;
            INFOPLIST_KEY_UIUserInterfaceStyle = Dark; TARGETED_DEVICE_FAMILY = "1,2";
            "INFOPLIST_KEY_UIApplicationSceneManifest_Generation[sdk=iphonesimulator*]" = YES;
            INFOPLIST_KEY_UISupportedInterfaceOrientations_iPad = "A B";
            """, files: ["App/A.swift": "", "Info.plist": list])
        let info = withExtendedLifetime(space) { InfoPlist.contents(for: app, console: Console()) }
        let texts = ["CFBundleShortVersionString", "UIUserInterfaceStyle", "Own"].map { info[$0] as? String }
        #expect(texts == (generates ? ["2.0", "Dark", "App"] : ["1.0", "Light", "App"]))
        #expect((info["UIApplicationSceneManifest"] != nil) == generates && info["UIDeviceFamily"] as? [Int] == [1, 2])
        #expect(info["UISupportedInterfaceOrientations~ipad"] as? [String] == (generates ? ["A", "B"] : nil))
    }

    @Test func `a scheme chooses the target and its configuration`() async throws {
        let space = try Workspace.pizzeria()
        func product(scheme: String? = nil, configuration: String? = nil) -> String? {
            space.inputs(scheme: scheme, configuration: configuration).modules.last?.name
        }
        let scheme = """
            <Scheme><LaunchAction buildConfiguration="Release"><BuildableProductRunnable>
            <BuildableReference BlueprintName="Pizza App"/></BuildableProductRunnable></LaunchAction></Scheme>
            """
        #expect(
            product() == "Pizza_App" && product(configuration: "Release") == "Wrong" && product(scheme: "Kit") == "Kit")
        try space.write(scheme, to: "Pizzeria.xcodeproj/xcshareddata/xcschemes/Shipping.xcscheme")
        #expect(
            product(scheme: "Shipping") == "Wrong" && product(scheme: "Shipping", configuration: "Debug") == "Pizza_App"
        )
        let tested = """
            <Scheme><TestAction buildConfiguration="Release"><Testables><TestableReference>
            <BuildableReference BlueprintName="Tests"/></TestableReference></Testables></TestAction></Scheme>
            """
        try space.write(tested, to: "Pizzeria.xcodeproj/xcshareddata/xcschemes/Checks.xcscheme")
        let context = Project.Context(
            runsManifests: false, cache: space.cache, console: Console(), choice: BuildChoice(isForTests: true))
        #expect(
            try Project(at: space.folder.path + "/Pizzeria.xcodeproj", context: context).apps.first?.module.name
                == "Wrong")
        let run = try await space.onion("layout", ".", "--configuration", "Relaese")
        #expect(run.status == 2 && run.errors.contains("unknown configuration 'Relaese'. Did you mean 'Release'?"))
    }

    @Test(arguments: [
        ("Debug", ["DEBUG", "FANCY", "Fancy", "FLAGGED"]), ("Release", ["SHIPPING", "FANCY", "Fancy", "FLAGGED"]),
    ])
    func `a package's settings follow its configuration and its default traits`(name: String, defines: [String]) throws
    {
        let text = manifest(
            """
            name: "Shop", traits: ["Fancy", "Plain", .default(enabledTraits: ["Fancy"])], targets: [.target(name: "Shop", swiftSettings: [
                .define("SHIPPING", .when(configuration: .release)), .define("FANCY", .when(traits: ["Fancy"])),
                .define("PLAIN", .when(traits: ["Plain"])), .unsafeFlags(["-D", "FLAGGED"])])]
            """)
        let space = try Workspace(["Package.swift": text.replacing("5.9", with: "6.1"), "Sources/Shop/A.swift": ""])
        let module = try #require(space.inputs(configuration: name).modules.last)
        #expect(Set(module.defines) == Set(defines + ["SWIFT_PACKAGE", "Xcode"]))
    }

    @Test(arguments: [
        ("project.yml", "name: A\ntargets:\n  A: {}\n", "xcodegen generate"),
        ("Project.swift", "import ProjectDescription\n", "tuist generate"),
    ])
    func `a project that has not been generated says what to run`(name: String, text: String, command: String)
        async throws
    {
        let run = try await Workspace([name: text, "Main.storyboard": storyboard("A")]).onion(
            "layout", ".", "--no-build")
        #expect(run.status == 0 && run.errors.contains("Run '\(command)' in . first."), "\(run.errors)")
    }
}
