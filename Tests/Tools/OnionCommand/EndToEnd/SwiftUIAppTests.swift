import Foundation
import Testing

struct SwiftUIAppTests {
    static let app = """
        import SwiftUI
        extension EnvironmentValues {
            @Entry var shop: String = "none"
            @Entry var tables = 4
        }
        @main struct Shop: App {
            var body: some Scene { WindowGroup { Home().environment(\\.shop, "Roma") } }
        }
        struct Home: View {
            @Environment(\\.shop) var shop
            @Environment(\\.tables) var tables
            var body: some View {
                VStack {
                    Text(shop)
                        .sparkle(3)
                        .onAppear { print("say", shop, tables) }
                    Hologram(depth: 2).frame(height: 80).accessibilityIdentifier("box")
                }
            }
        }
        #Preview("State") {
            @Previewable @State var count = 7
            Text("x").onAppear { print("say", count) }
        }
        struct Home_Previews: PreviewProvider {
            static var previews: some View { Text("y").onAppear { print("say provider") } }
        }
        """

    @Test func `an App launches, previews are screens, and what is missing costs only itself`() async throws {
        let run = try await Workspace(["App.swift": Self.app]).onion(
            "layout", ".", "--device", "iphone-16", "--jobs", "1")
        let said = run.errors.split(separator: "\n").filter { $0.hasPrefix("say ") }.sorted()
        #expect(said == ["say 7", "say Roma 4", "say provider"], "\(run.errors)")
        #expect(run.output.contains("box") && run.errors.contains("2 complete, 1 incomplete, 0 failed"))
        #expect(run.errors.contains("App.swift:15"))
    }

    @Test func `a missing environment value or modifier is not the app's error, and the view can still be made`()
        async throws
    {
        let space = try Workspace([
            "App.swift": """
            import SwiftUI
            struct Home: View {
                @Environment(\\.askForStars) private var ask
                let name: String
                var body: some View { Text(name).onAppear { print("say", name) } }
            }
            """,
            "Previews.swift": "import SwiftUI\n#Preview { Home(name: \"Roma\").sparkle(3) }\n",
        ])
        let run = try await space.onion("check", ".", "--device", "iphone-16")
        let said = run.output + run.errors
        #expect(said.contains("say Roma"), "\(said)")
        #expect(
            said.contains("missing member EnvironmentValues.askForStars")
                && said.contains("missing member View.sparkle"), "\(said)")
    }

    @Test func `a package's C is built, so that Swift can call it`() async throws {
        let space = try Workspace([
            "Package.swift": """
            // swift-tools-version:5.9
            import PackageDescription
            let package = Package(name: "Shop", targets: [
                .target(name: "Prices", cSettings: [.define("BASE=40")]), .target(name: "Shop", dependencies: ["Prices"])])
            """,
            "Sources/Prices/include/prices.h": "int price(int extra);\n",
            "Sources/Prices/prices.c": "#include \"prices.h\"\nint price(int extra) { return BASE + extra; }\n",
            "Sources/Shop/Home.swift": """
            import Prices
            import UIKit
            class Home: UIViewController { override func viewDidLoad() { print("say", price(2)) } }
            """,
        ])
        let run = try await space.onion("layout", ".", "--device", "iphone-16")
        #expect(run.status == 0 && run.errors.contains("say 42"), "\(run.errors)")
    }
}
