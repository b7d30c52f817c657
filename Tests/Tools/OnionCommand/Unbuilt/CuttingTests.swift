import Foundation
import Testing

/// What is left of code that cannot be built, and what it does when it runs.
struct CuttingTests {
    private func said(by body: String, beside declarations: String = "") async throws -> Workspace.Run {
        let space = try Workspace([
            "Home.swift": """
            import Tracker
            import UIKit
            \(declarations)
            class Home: UIViewController {
                override func viewDidLoad() {
            \(body)
                }
            }
            """
        ])
        let run = try await space.onion("layout", ".", "--screen", "Home()", "--format", "json")
        #expect(!run.errors.contains("error:") && run.status == 1, "\(run.errors)")
        return run
    }

    @Test func `an unbuilt value is nil, empty, zero or false, and the rest of its statement runs`() async throws {
        let run = try await said(
            by: """
                let (title, count, isOn): (String, Int, Bool) = ("kept", Tracker.count, Tracker.isOn)
                let image: UIImage? = Tracker.image, names: [String] = Tracker.names, frame: CGRect = Tracker.frame
                print("say", title, count, isOn, image as Any, names, frame.width)
                describe(title: "row", icon: Tracker.icon)
                let list = ["a", Tracker.name, "c"], table = ["a": 1, Tracker.key: 2, Tracker.other: 3]
                print("say", list, table)
                let greeting = "Hello \\(Tracker.name)!" + Tracker.suffix, fallback = Tracker.name ?? "guest"
                print("say", greeting, fallback)
                if Tracker.isOn { print("say on") } else if !Tracker.isOn, Tracker.user == nil { print("say off") }
                if let user = Tracker.user { print("say", user.name) } else { print("say nobody") }
                print("say line", #line)
                if view.contentMode != .tracking, Tracker.count == 0 { print("say differs") }
                """,
            beside: #"func describe(title: String, icon: UIImage?) { print("say", title, icon == nil) }"#)
        #expect(
            run.said == [
                "kept 0 false nil [] 0.0", "row true", #"["a", "c"] ["a": 1]"#, "Hello ! guest", "off", "nobody",
                "line 16", "differs",
            ])
    }

    @Test func `whatever is asked about is supported, as on an iPhone`() async throws {
        let run = try await said(
            by: """
                if Tracker.isSupported(), Tracker.shared.isOSCompatible { print("say yes") }
                print("say", !Tracker.isSupported, Tracker.isNotSupported || Tracker.isUnsupported)
                """)
        #expect(run.said == ["yes", "false false"])
    }

    @Test func `an unbuilt statement is skipped, with the uses of what it declares`() async throws {
        let run = try await said(
            by: """
                title = "kept"
                title = Tracker.title
                let title = Tracker.open()
                title.send()
                print("say", self.title ?? "")
                [1, 2].forEach {
                    Tracker.log($0)
                    view.tracked = true
                    view.trackingName = "a"
                    print("say step")
                }
                for event in Tracker.events { print("say", event) }
                guard let session = Tracker.session else { fatalError() }
                session.start()
                register(Tracker.plan)
                if !Tracker.isReady { assertionFailure("not ready") }
                assert(self.title == nil, "has a title")
                print("say", kind(Tracker.Event.shared), "end")
                """,
            beside: """
                struct Plan { let days: Int }
                func register(_ plan: Plan) { print("say registered") }
                func kind(_ event: Tracker.Event) -> String { switch event { case .tap: return "tap"; case .swipe(let way): return way } }
                """)
        #expect(run.said == ["kept", "step", "step", " end"])
    }

    @Test func `code that may throw falls back as the app has it`() async throws {
        let run = try await said(
            by: """
                let text: String
                do { text = try Tracker.render("**a**") } catch { text = "plain" }
                do { let plan: Plan = try Tracker.plan(); print("say", plan) } catch { print("say no plan") }
                do { let names: [String] = try Tracker.names(); print("say", text, names) } catch { print("say failed") }
                """, beside: "struct Plan { let days: Int }")
        #expect(run.said == ["no plan", "plain []"])
    }

    @Test func `unknown types, protocols and property wrappers have stand-ins, and their users keep working`()
        async throws
    {
        let run = try await said(
            by: """
                let model = Model(), order = try? JSONDecoder().decode(Order.self, from: Data(#"{"id": 7, "place": {}}"#.utf8))
                model.count += 2
                model.trackerDidStart()
                let chart = Sales(title: "sales")
                chart.frame.size.width = 90
                view.addSubview(chart)
                let inbox: Inbox = TrackerInbox.shared
                print("say", model.count, model.name, order?.id ?? 0, chart.title, inbox.unread, Screen().isViewLoaded)
                Screen().trackerWillAppear()
                """,
            beside: """
                final class Model: TrackerObject, TrackerDelegate {
                    @Tracked var count = 1
                    @Injected("name") var name: String
                    var subscriptions: Set<TrackerToken<Int>> = []
                    func trackerDidStart() { print("say started") }
                }
                struct Order: Codable { let id: Int; let place: TrackerPlace }
                final class Sales: TrackerChartView {
                    let title: String
                    init(title: String) { self.title = title; super.init(style: .bars) }
                    required init?(coder: NSCoder) { nil }
                }
                protocol Inbox { var unread: Int { get }; func clear() }
                extension TrackerInbox: Inbox {}
                class Screen: UIViewController {
                    override func trackerWillAppear() { super.trackerWillAppear(); print("say own part") }
                }
                """)
        #expect(run.said == ["started", "3  7 sales 0 false", "own part"])
        #expect(run.firstSubview["class"] as? String == "Sales")
    }

    @Test func `an unknown view or view controller is a labelled placeholder, also in a storyboard`() async throws {
        let board = storyboard("Map").replacing("<view translates", with: "<sceneKitView translates")
            .replacing("</view></subviews>", with: "</sceneKitView></subviews>")
            .replacing(
                "</view></viewController>",
                with:
                    #"</view><connections><outlet property="map" destination="square0" id="o"/></connections></viewController>"#
            )
        let space = try Workspace([
            "Main.storyboard": board,
            "Home.swift": """
            import SceneKit
            import QuickLook
            class Home: UIViewController {
                @IBOutlet var map: SCNView!
                override func viewDidLoad() { map.showsStatistics = true; map.accessibilityIdentifier = "connected" }
            }
            #Preview("Help") { let help = QLPreviewController(); return help }
            """,
        ])
        let run = try await space.onion("layout", ".", "--format", "json")
        #expect(
            run.names == ["Main", "Help"] && run.firstSubview["identifier"] as? String == "connected", "\(run.errors)")
        #expect(
            run.gaps(of: "Main") == ["Home.swift:4: missing module SceneKit", "Home.swift:5: missing module SceneKit"])
        let help = run.screens.last?["root"] as? [String: Any]
        #expect(help?["controller"] as? String == "QLPreviewController" && run.output.contains("PlaceholderView"))
    }

    @Test func `Objective-C classes and categories have stand-ins, with their header as the cause`() async throws {
        let space = try Workspace([
            "App-Bridging-Header.h": "#import \"Gauge.h\"", "Gauge.m": "",
            "Gauge.h": """
            /* A dial. */
            @interface Gauge : UIControl
            @end
            @interface UIImage (Tint)
            - (UIImage *)imageTintedWithColor:(UIColor *)color;
            @end
            """,
            "Home.swift": """
            import UIKit
            class Home: UIViewController {
                let gauge: Gauge = Gauge()
                override func viewDidLoad() {
                    gauge.isEnabled = false
                    let icon: UIImage? = UIImage().imageTinted(with: .red)
                    print("say", gauge.isEnabled, icon == nil)
                }
            }
            """,
        ])
        let run = try await space.onion("layout", ".", "--format", "json")
        #expect(run.said == ["false true"], "\(run.errors)")
        #expect(Set(run.gaps(of: "Home") ?? []) == Set([3, 6].map { "Home.swift:\($0): Objective-C or C in Gauge.h" }))
    }

    @Test func `a type of UIKit's gets no stand-in when a file names it without the import`() async throws {
        let space = try Workspace([
            "Snapshot.swift": "import Foundation\ntypealias Snapshot = NSDiffableDataSourceSnapshot<Int, Int>",
            "Home.swift": "import UIKit\nclass Home: UIViewController { let count = Snapshot().numberOfItems }",
        ])
        let run = try await space.onion("layout", ".", "--format", "json")
        #expect(run.status == 0 && run.code["unbuilt"] == 0, "\(run.errors)")
    }

    @Test func `where no empty value exists the screen stops, with the file and line`() async throws {
        let space = try Workspace([
            "Home.swift": """
            import Tracker
            import UIKit
            struct Plan { let days: Int }
            class Home: UIViewController { let plan: Plan = Tracker.plan }
            class Other: UIViewController {}
            """
        ])
        let run = try await space.onion("layout", ".", "--format", "json")
        let message = run.failures.first?["message"] as? String ?? ""
        #expect(run.status == 1 && run.names == ["Other"] && run.failures.map { $0["screen"] as? String } == ["Home"])
        #expect(
            message.contains("no empty Plan") && message.contains("Home.swift:4: missing module Tracker"), "\(message)")
        #expect(
            run.errors.contains("2 screens: 1 complete, 0 incomplete, 1 failed.") && !run.errors.contains("stack trace")
        )
    }

    @Test func `a module's stand-ins serve the modules that import it`() async throws {
        let space = try Workspace([
            "Package.swift": """
            // swift-tools-version:5.9
            import PackageDescription
            let package = Package(name: "Shop", targets: [.target(name: "Store"), .target(name: "Shop", dependencies: ["Store"])])
            """,
            "Sources/Store/Item.swift": """
            import RealmSwift
            public class Item: Object { public override init() { super.init() }; public var name: String { storedName } }
            public func save(_ items: [Item], in context: Realm?) -> Int { context?.save(); return items.count }
            """,
            "Sources/Shop/Home.swift": """
            import RealmSwift
            import Store
            import UIKit
            class Home: UIViewController {
                var context: Realm?
                override func viewDidLoad() { let item: Item = fetchItem(); print("say", save([item], in: context), item.name.isEmpty) }
            }
            """,
        ])
        let run = try await space.onion("layout", ".", "--format", "json")
        #expect(run.said == ["1 true"] && !run.errors.contains("error:"), "\(run.errors)")
    }
}
