import Foundation
import Testing

@testable import OnionCommand

@Suite(.serialized)
struct StubsAndExclusionsTests {
    private static let app = [
        "App/Map.swift": "import UIKit\nimport MapKit\nclass MapScreen: UIViewController { let map = MKMapView() }",
        "App/Router.swift": "import UIKit\nfunc route() -> UIViewController { MapScreen() }\n#Preview { route() }",
        "App/Home.swift": """
        import UIKit
        import HealthKitUI
        class Home: UIViewController {}
        #Preview("Home") { Home() }
        #Preview("Rings") { HKActivityRings() }
        #Preview("Badge") {
            let view = UIView(frame: CGRect(x: 0, y: 0, width: 101, height: 51))
            view
        }
        """,
        "App/Swizzle.swift":
            "import UIKit\n\nfunc swizzle() -> Any { class_getInstanceMethod(UIView.self, #selector(UIView.layoutSubviews)) }",
    ]

    @Test func `a preview that needs a missing framework is left out, and the other screens are shown`() async throws {
        let space = try Workspace(
            Self.app.mapValues {
                $0.replacing("MapKit", with: "HealthKit").replacing("MKMapView", with: "HKHealthStore")
            })
        for isFirst in [true, false] {
            let run = try await space.onion("layout", "App", "--format", "json")
            #expect(run.names == ["Home", "Badge", "Router", "Home-2", "MapScreen"], "\(run.errors)")
            // Centred in the safe area, which on an iPhone 16 reaches from 59 to 818.
            #expect(run.output.contains("[ 146, 413, 101, 51 ]"))
            #expect(
                run.gaps(of: "Router") == ["App/Map.swift:3: missing module HealthKit"] && run.gaps(of: "Home") == [])
            #expect(run.status == 1 && !run.errors.contains("error:") && run.errors.contains("Compiling") == isFirst)
        }
    }

    @Test func `a stub stands in for a framework or a file, across modules, and excluded files are not built`()
        async throws
    {
        let space = try Workspace(Self.app)
        try space.write(
            """
            import UIKit
            open class MKMapView: UIScrollView, UIScrollViewDelegate {}
            extension MKMapView { @objc open func region() -> String { "none" } }
            """, to: "Elsewhere/Map.swift")
        try space.write(
            """
            import MapKit
            import UIKit
            class Atlas: MKMapView {
                override func region() -> String { "world" }
                func scrollViewDidScroll(_ scrollView: UIScrollView) { print("moved over the", (self as MKMapView).region()) }
            }
            #Preview { let atlas = Atlas(); atlas.delegate = atlas; atlas.contentOffset.y = 1; return atlas }
            """, to: "Stubs/Home.swift")
        try FileManager.default.createSymbolicLink(
            atPath: space.folder.appending(path: "Stubs/MapKit").path, withDestinationPath: "../Elsewhere")
        let run = try await space.onion("layout", "App", "--stubs", "Stubs", "--exclude", "Swi*", "--format", "json")
        #expect(run.status == 0 && run.names == ["Router", "Home", "MapScreen"], "\(run.errors)")
        // The three lines of the excluded file, and the eight of the replaced one.
        #expect(run.code == ["lines": 18, "unbuilt": 12])
        #expect(run.errors.contains("moved over the world"))
    }

    @Test func `a project's own module takes the place of a framework of its name`() async throws {
        let space = try Workspace([
            "Package.swift": """
            // swift-tools-version:5.9
            import PackageDescription
            let package = Package(name: "Shop", targets: [
                .target(name: "Network"), .target(name: "CoreLocation"),
                .target(name: "Shop", dependencies: ["Network", "CoreLocation"])])
            """,
            "Sources/Network/Client.swift": "public struct NWPathMonitor { public static let name = \"ours\" }",
            "Sources/CoreLocation/Place.swift": "public let place = 7",
            "Sources/Shop/Home.swift": """
            import CoreLocation
            import MapKit
            import Network
            import UIKit
            class Home: UIViewController {
                override func viewDidLoad() {
                    print("say", NWPathMonitor.name, place)
                    view.addSubview(MKMapView())
                }
            }
            """,
        ])
        let run = try await space.onion("layout", ".", "--format", "json")
        #expect(run.said == ["ours 7"], "\(run.errors)")
        // Our MapKit is built on our Core Location.
        #expect(run.gaps(of: "Home") == ["Sources/Shop/Home.swift:8: missing module MapKit"])
    }

    @Test func `a use of an excluded file's type is cut out, and the file is its cause`() async throws {
        let space = try Workspace([
            "Pay.swift": "struct Wallet { static func open() {} }",
            "Home.swift":
                "import UIKit\nclass Home: UIViewController { override func viewDidLoad() { Wallet.open() } }",
        ])
        let run = try await space.onion("layout", ".", "--exclude", "Pay.swift", "--format", "json")
        #expect(run.status == 1 && run.gaps(of: "Home") == ["Home.swift:2: excluded file Pay.swift"], "\(run.errors)")
    }

    @Test func `a storyboard without its code is not incomplete`() async throws {
        let space = try Workspace(["Main.storyboard": storyboard("First"), "A.swift": "\nlet a: Int = \"\""])
        let run = try await space.onion("layout", ".", "--format", "json", "--no-build")
        #expect(
            run.status == 0 && run.names == ["Main"] && run.gaps(of: "Main") == [] && !run.errors.contains("A.swift"))
    }

    @Test(arguments: [
        ("App/Map", true), ("Map/", true), ("*.swift", true), ("View.swift", true), ("ap", false),
        ("App/View.swift", false),
    ])
    func `a pattern excludes a file by its name or a folder above it`(pattern: String, isExcluded: Bool) {
        #expect(Exclusions(patterns: [pattern]).contains("App/Map/View.swift") == isExcluded)
    }
}
