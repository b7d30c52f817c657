import Foundation
import Testing

struct ControllerScreenTests {
    @Test func `each view controller that can be made without arguments is a screen, unless a flag chooses`()
        async throws
    {
        let space = try Workspace([
            "Main.storyboard": storyboard("First"),
            "A.swift": """
            import UIKit
            class Home: UIViewController {}
            class Plain: UITableViewController {}
            class Defaults: Plain { init(count: Int = 1) { super.init(style: .plain) }; required init?(coder: NSCoder) { nil } }
            class Detail: UIViewController { init(id: Int) { super.init(nibName: nil, bundle: nil) }; required init?(coder: NSCoder) { nil } }
            class Inherits: Detail {}
            class Handy: Detail { convenience init() { self.init(id: 1) } }
            class Generic<Item>: UIViewController {}
            class Outlets: UIViewController { @IBOutlet var label: UILabel! }
            class Grid: UICollectionViewController {}
            enum Flow { private class Step: UIViewController {} }
            """,
        ])
        let all = try await space.onion("layout", ".", "--format", "json")
        #expect(all.status == 0 && all.names == ["Main", "Plain", "Defaults", "Handy", "Flow.Step"], "\(all.errors)")
        #expect(try await space.onion("layout", ".", "--scene", "First", "--format", "json").names == ["Main"])
    }

    @Test func `a view controller that counts on the app's launch is shown after it`() async throws {
        let space = try Workspace([
            "A.swift": """
            import UIKit
            @MainActor var user: String!
            @main class Delegate: UIResponder, UIApplicationDelegate {
                var window: UIWindow? = UIWindow()
                func application(_ app: UIApplication, didFinishLaunchingWithOptions options: [UIApplication.LaunchOptionsKey: Any]?) -> Bool {
                    user = "Ada"
                    window?.rootViewController = UIViewController()
                    window?.makeKeyAndVisible()
                    return true
                }
            }
            class Profile: UIViewController { override func viewDidLoad() { print("say profile", user!) } }
            class About: UIViewController { override func viewDidLoad() { print("say about", user == nil) } }
            class Broken: UIViewController { override func viewDidLoad() { fatalError(user ?? "alone") } }
            """
        ])
        let run = try await space.onion("layout", ".", "--jobs", "1")
        #expect(run.said == ["profile Ada", "about true"] && run.status == 1, "\(run.errors)")
        #expect(run.errors.contains("warning: Profile: a view controller that fails alone"))
        #expect(run.errors.contains(/error: Broken on iphone-16: crashed: .*alone/))
        #expect(run.errors.contains("3 complete, 0 incomplete, 1 failed"))
    }

    @Test(arguments: [false, true])
    func `with a scene manifest that has no configurations, the delegate decides whether there are scenes`(asks: Bool)
        async throws
    {
        let method = """
            func application(_ app: UIApplication, configurationForConnecting session: UISceneSession, options: UIScene.ConnectionOptions) -> UISceneConfiguration {
                let configuration = UISceneConfiguration(name: nil, sessionRole: session.role)
                configuration.storyboard = UIStoryboard(name: "Main", bundle: nil)
                print("say scene")
                return configuration
            }
            """
        let space = try Workspace([
            "Info.plist":
                "{ UIMainStoryboardFile = Main; UIApplicationSceneManifest = { UISceneConfigurations = {}; }; }",
            "Main.storyboard": storyboard("First").replacing(
                "useSafeAreas", with: #"initialViewController="controller0" useSafeAreas"#),
            "A.swift":
                "import UIKit\n@main class Delegate: UIResponder, UIApplicationDelegate { var window: UIWindow?\n\(asks ? method : "") }",
        ])
        let run = try await space.onion("layout", ".", "--format", "json")
        #expect(
            run.status == 0 && run.names == ["App", "Main"] && run.said == (asks ? ["scene"] : []), "\(run.errors)")
    }

    @Test func `an Info.plist is preprocessed if the project asks, and a framework is found by its identifier`()
        async throws
    {
        var project = XcodeFixture()
        let kit = project.target("Kit", type: "framework", settings: "PRODUCT_BUNDLE_IDENTIFIER = com.example.Kit;")
        let settings =
            "INFOPLIST_FILE = Info.plist; INFOPLIST_PREPROCESS = YES; INFOPLIST_PREPROCESSOR_DEFINITIONS = PRO;"
        project.target("Shop", settings: settings, dependencies: [kit])
        let space = try Workspace([
            "Shop.xcodeproj/project.pbxproj": project.text, "Kit/Kit.swift": "public struct Kit {}",
            "Info.plist": """
            <plist version="1.0"><dict><key>Site</key>
            #ifdef PRO
            <string>https://example.com/pro</string>
            #else
            <string>none</string>
            #endif
            </dict></plist>
            """,
            "Shop/Home.swift": """
            import UIKit
            class Home: UIViewController {
                override func viewDidLoad() {
                    print("say", Bundle.main.infoDictionary?["Site"] ?? "", ["Kit", "Other"].map { Bundle(identifier: "com.example." + $0) != nil })
                }
            }
            """,
        ])
        let run = try await space.onion("layout", ".")
        #expect(run.status == 0 && run.said == ["https://example.com/pro [true, false]"], "\(run.errors)")
    }

    @Test func `what apps take for granted at launch holds`() async throws {
        let space = try Workspace([
            "Info.plist": "{ CFBundlePackageType = APPL; UIFileSharingEnabled = YES; CFBundleName = Shop; }",
            "en.lproj/InfoPlist.strings": #""CFBundleName" = "The Shop";"#,
            "Card.xib": """
            <document type="com.apple.InterfaceBuilder3.CocoaTouch.XIB" version="3.0" targetRuntime="iOS.CocoaTouch"><objects>
            <placeholder placeholderIdentifier="IBFilesOwner" id="-1" customClass="Card">
            <connections><outlet property="content" destination="v" id="o"/></connections></placeholder>
            <view id="v"><rect key="frame" x="0" y="0" width="40" height="40"/></view></objects></document>
            """,
            "A.swift": """
            import os
            import UIKit
            class Card: UIView { @IBOutlet weak var content: UIView! }
            final class Token: NSObject, Codable { var id = 1; class Part {} }
            protocol Stored: NSCoding {}
            actor Loader: NSObject { override init() { super.init() } }
            actor Log { @objc nonisolated func hear(_ note: Notification) { print("say", note.name.rawValue) } }
            func name<Item: Stored>(of type: Item.Type) -> String { NSStringFromClass(type) }
            class Home: UIViewController {
                override func viewDidLoad() {
                    let (card, _, total) = (Card(), Loader(), OSAllocatedUnfairLock(initialState: 0))
                    DispatchQueue.concurrentPerform(iterations: 1000) { _ in total.withLock { $0 += 1 } }
                    print("say", total.withLock { $0 })
                    let log = Log()
                    NotificationCenter.default.addObserver(log, selector: #selector(Log.hear), name: .init("ring"), object: nil)
                    withExtendedLifetime(log) { NotificationCenter.default.post(name: .init("ring"), object: nil) }
                    Bundle.main.loadNibNamed("Card", owner: card)
                    UserDefaults.standard.setValue(3, forKey: "runs")
                    print("say", card.content != nil, UserDefaults.standard.value(forKey: "runs") as? Int ?? 0)
                    print("say", ["CFBundlePackageType", "CFBundleName"].map { Bundle.main.object(forInfoDictionaryKey: $0) as? String ?? "" })
                    print("say", NSStringFromClass(UILabel.self), NSStringFromClass(Token.Part.self).hasSuffix("Part"))
                    print("say", (try? JSONDecoder().decode(Token.self, from: Data(#"{"id": 5}"#.utf8)))?.id ?? 0, #filePath.hasPrefix("/"))
                }
            }
            """,
        ])
        let run = try await space.onion("layout", ".", "--screen", "Home()", "--format", "json")
        #expect(
            run.said == ["1000", "ring", "true 3", #"["APPL", "The Shop"]"#, "UILabel true", "5 true"], "\(run.errors)")
        #expect(run.status == 0 && run.code["unbuilt"] == 0)
    }
}
