import Foundation
import OnionHost
import Testing

@testable import OnionCommand

/// On an iPhone X the status bar and a navigation bar are each 44 high, and a tab bar 83 with the home indicator.
struct SceneContainerTests {
    private static func scene(
        _ id: String, _ kind: String = "viewController", class name: String? = nil, segues: [(String, String)] = []
    ) -> String {
        let view = #"<view key="view" id="\#(id)-view"><rect key="frame" x="0" y="0" width="375" height="812"/></view>"#
        let connections = segues.map { #"<segue destination="\#($1)" kind="\#($0)" id="\#(id)-\#($1)"/>"# }
        return """
            <scene sceneID="\(id)-scene"><objects>
            <\(kind) id="\(id)" userLabel="\(id)" \(name.map { "customClass=\"\($0)\"" } ?? "") sceneMemberID="viewController">
            \(kind == "viewController" ? view : "")<navigationItem key="navigationItem" title="\(id)" id="\(id)-item"/>
            <connections>\(connections.joined())</connections></\(kind)></objects></scene>
            """
    }

    private static let document = storyboard().replacing(
        "useAutolayout", with: #"initialViewController="Tabs" useAutolayout"#
    )
    .replacing(
        "<scenes>",
        with: "<scenes>"
            + [
                scene("Modal", segues: [("show", "Lone")]), scene("Lone"),
                scene(
                    "Tabs", "tabBarController", class: "Tabs",
                    segues: [("relationship", "Stack"), ("relationship", "Second")]),
                scene("Stack", "navigationController", segues: [("relationship", "List")]),
                scene("List", class: "Probe", segues: [("show", "Detail"), ("presentation", "Modal")]),
                scene("Detail", class: "Probe", segues: [("push", "Edit"), ("show", "List")]),
                scene("Edit", class: "Probe", segues: [("show", "Detail")]), scene("Second", class: "Probe"),
                scene("Empty", "navigationController"),
            ].joined())

    private func roots(_ run: Workspace.Run) -> [[String: Any]] {
        run.screens.compactMap { $0["root"] as? [String: Any] }
    }

    @Test func `each scene is shown once, between the bars that its storyboard gives it`() async throws {
        let space = try Workspace(["Main.storyboard": Self.document])
        let run = try await space.onion("layout", ".", "--device", "iphone-x", "--format", "json")
        let scenes = ["Modal", "Lone", "List", "Detail", "Edit", "Second"]
        #expect(run.status == 0 && run.names == (scenes + ["Empty"]).map { "Main/" + $0 }, "\(run.errors)")
        #expect(roots(run).dropLast().map { $0["id"] as? String } == scenes.map { $0 + "-view" })
        let insets = roots(run).dropLast().map { $0["safeAreaInsets"] as? [Int] }
        #expect(insets == [(44, 34), (44, 34), (88, 83), (88, 83), (88, 83), (44, 83)].map { [$0, 0, $1, 0] })
    }

    @Test func `a container can still be chosen, and the canvas has every scene alone`() async throws {
        let space = try Workspace(["Main.storyboard": Self.document])
        let chosen = try await space.onion("layout", ".", "--scene", "Stack", "--format", "json")
        #expect(chosen.names == ["Main/Stack"] && chosen.root["controller"] as? String == "UINavigationController")
        let canvas = try await space.onion("layout", ".", "--canvas", "--format", "json")
        #expect(canvas.status == 0 && canvas.names.count == 9)
    }

    @MainActor @Test func `the window starts with the scene that the initial container shows`() throws {
        let space = try Workspace(["Main.storyboard": Self.document])
        let path = space.folder.path + "/Main.storyboard"
        let sources = ["Modal", "Second", "List"].map { ScreenSource.scene(path: path, id: $0, storyboards: []) }
        withExtendedLifetime(space) { #expect(LiveBuild.firstScreen(among: sources) == 2) }
    }

    @Test func `a scene's code finds its containers, and no other scene's view is loaded`() async throws {
        let source = """
            import UIKit
            var loaded: [String] = []
            class Tabs: UITabBarController {}
            class Probe: UIViewController {
                override func viewDidLoad() { loaded.append(navigationItem.title ?? "") }
                override func viewDidAppear(_ animated: Bool) {
                    let stack = navigationController?.viewControllers.compactMap(\\.navigationItem.title) ?? []
                    let parts = [stack.joined(separator: ">"), "\\(tabBarController!.selectedIndex)"] + loaded
                    view.accessibilityIdentifier = parts.joined(separator: " ")
                }
            }
            """
        let space = try Workspace(["Main.storyboard": Self.document, "A.swift": source])
        let run = try await space.onion("layout", ".", "--scene", "Edit", "--scene", "Second", "--format", "json")
        #expect(
            roots(run).map { $0["identifier"] as? String } == ["List>Detail>Edit 0 Edit", " 1 Second"], "\(run.errors)")
        let check = try await space.onion("check", ".", "--scene", "Edit", "--scene", "Second", "--device", "iphone-x")
        #expect(check.status == 0 && check.output.isEmpty, "\(check.output)")
    }

    @Test func `a scene that its container's code throws out is shown alone`() async throws {
        let source = """
            import UIKit
            class Tabs: UITabBarController { override func viewDidLoad() { viewControllers = [UIViewController()] } }
            class Probe: UIViewController {}
            """
        let space = try Workspace(["Main.storyboard": Self.document, "A.swift": source])
        let run = try await space.onion("layout", ".", "--scene", "Edit", "--device", "iphone-x", "--format", "json")
        #expect(run.root["id"] as? String == "Edit-view" && run.root["safeAreaInsets"] as? [Int] == [44, 0, 34, 0])
    }
}
