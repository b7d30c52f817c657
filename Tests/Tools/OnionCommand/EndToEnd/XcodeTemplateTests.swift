import Foundation
import Testing

/// Apps that lean on what Xcode generates and on what their `Info.plist` says.
struct XcodeTemplateTests {
    @Test func `an app with Xcode's newest settings builds whole, with its generated symbols`() async throws {
        var project = XcodeFixture()
        project.target(
            "App",
            settings: """
                GENERATE_INFOPLIST_FILE = YES; INFOPLIST_KEY_UIApplicationSceneManifest_Generation = YES; SWIFT_VERSION = 6.0;
                SWIFT_APPROACHABLE_CONCURRENCY = YES; SWIFT_DEFAULT_ACTOR_ISOLATION = MainActor; STRING_CATALOG_GENERATE_SYMBOLS = YES;
                ASSETCATALOG_COMPILER_GENERATE_SWIFT_ASSET_SYMBOL_EXTENSIONS = YES;
                """)
        let space = try Workspace([
            "A.xcodeproj/project.pbxproj": project.text,
            "App/A.xcassets/Brand Color.colorset/Contents.json":
                #"{"colors": [{"color": {"components": {"red": "1.0", "green": "0.0", "blue": "0.0"}}}]}"#,
            "App/A.xcassets/Icons/Contents.json": #"{"properties": {"provides-namespace": true}}"#,
            "App/A.xcassets/Icons/big-logo.imageset/Contents.json": #"{"images": [{"filename": "a.svg"}]}"#,
            "App/A.xcassets/Icons/big-logo.imageset/a.svg":
                "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 20 10'/>",
            "App/Localizable.xcstrings": """
            {"sourceLanguage": "en", "strings": {"WELCOME_BACK": {"extractionState": "manual",
             "localizations": {"en": {"stringUnit": {"value": "Hello %(name)@, table %(table)lld"}}}}}}
            """,
            "App/App.swift": """
            import UIKit

            nonisolated final class Basket { var count = 0; func fill() async { count += 1 } }

            @main class AppDelegate: UIResponder, UIApplicationDelegate {
                func application(_ application: UIApplication, configurationForConnecting session: UISceneSession, options: UIScene.ConnectionOptions) -> UISceneConfiguration {
                    let configuration = UISceneConfiguration(name: nil, sessionRole: session.role)
                    configuration.delegateClass = SceneDelegate.self
                    return configuration
                }
            }

            class SceneDelegate: UIResponder, UIWindowSceneDelegate {
                var window: UIWindow?
                let basket = Basket()

                func scene(_ scene: UIScene, willConnectTo session: UISceneSession, options: UIScene.ConnectionOptions) {
                    Task { await basket.fill() }
                    print("say", UIColor.brand == .red, UIColor(resource: .brand) == .red, UIImage(resource: .Icons.bigLogo).size.width)
                    print("say", String(localized: .welcomeBack(name: "Ada", table: 4)))
                    window = UIWindow(windowScene: scene as! UIWindowScene)
                    window?.rootViewController = UIViewController()
                    window?.makeKeyAndVisible()
                }
            }
            """,
        ])
        let run = try await space.onion("layout", ".", "--format", "json")
        #expect(run.status == 0 && run.code["unbuilt"] == 0 && run.names == ["App"], "\(run.errors)")
        #expect(run.said == ["true true 20.0", "Hello Ada, table 4"])
    }

    @Test func `what a build phase would have written is named as its output`() async throws {
        var project = XcodeFixture()
        project.target("App", phases: ["ShellScript": []])
        let space = try Workspace([
            "A.xcodeproj/project.pbxproj": project.text.replacing(
                "isa = PBXShellScriptBuildPhase;",
                with: "isa = PBXShellScriptBuildPhase; name = Strings; shellScript = swiftgen;"),
            "App/Home.swift":
                "import UIKit\nclass Home: UIViewController {\noverride func viewDidLoad() { title = L10n.home }\n}",
        ])
        let run = try await space.onion("layout", ".", "--format", "json")
        #expect(run.gaps(of: "Home") == [#"App/Home.swift:3: output of the build phase "Strings", which was not run"#])
    }
}
