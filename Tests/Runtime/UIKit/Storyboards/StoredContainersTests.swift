import Testing
import UIKit

@MainActor
struct StoredContainersTests {
    let child = Stored.controller("child", Stored.view("inner"), Stored.pin("inner", to: "child-safe")).replacing(
        "</viewController>",
        with: """
            <navigationItem key='navigationItem' title='Orders'><rightBarButtonItems><barButtonItem systemItem='add'/>
            <barButtonItem title='Sort' enabled='NO'/></rightBarButtonItems></navigationItem></viewController>
            """)

    func container(_ kind: String, _ id: String, _ relatives: KeyValuePairs<String, String>, _ content: String = "")
        -> String
    {
        let segues = relatives.map { "<segue kind='relationship' relationship='\($0.key)' destination='\($0.value)'/>" }
        return "<\(kind) id='\(id)'>\(content)<connections>\(segues.joined())</connections></\(kind)>"
    }

    @Test func `a screen in a navigation controller in a tab bar controller lies between the bars`() throws {
        let scene = try ShownScene(
            container("tabBarController", "screen", ["viewControllers": "stack", "viewControllers": "other"]),
            container(
                "navigationController", "stack", ["rootViewController": "child"],
                "<tabBarItem key='tabBarItem' title='Shop'/>"),
            child, Stored.controller("other", ""))
        let tabs = try #require(scene.controller as? UITabBarController)
        #expect(tabs.viewControllers?.map(\.documentID) == ["stack", "other"])
        #expect(tabs.tabBar.items?.first?.title == "Shop")
        #expect(scene["inner"]?.frame == CGRect(x: 0, y: 88, width: 375, height: 641))
    }

    @Test func `a navigation bar has its stored look and its top controller's items`() throws {
        let bar =
            "<navigationBar key='navigationBar' id='bar' largeTitles='YES'>\(Stored.frame(0, 0, 1000, 1000))</navigationBar>"
        let scene = try ShownScene(
            container("navigationController", "screen", ["rootViewController": "child"], bar), child)
        let shown = try #require(scene["bar"] as? UINavigationBar)
        #expect(shown.frame == CGRect(x: 0, y: 44, width: 375, height: 96))
        #expect(shown.topItem?.title == "Orders")
        #expect(shown.topItem?.rightBarButtonItems?.map(\.isEnabled) == [true, false])
    }

    @Test(arguments: ["navigationBar", "toolbar", "tabBar"])
    func `a bar has its stored appearance`(kind: String) throws {
        let look =
            "<\(kind)Appearance key='standardAppearance'><color key='backgroundColor' systemColor='systemRedColor'/></\(kind)Appearance>"
        let bar = try ShownScene(Stored.controller("screen", Stored.view("bar", kind, "", look)))["bar"]
        let appearances: [UIBarAppearance?] = [
            (bar as? UINavigationBar)?.standardAppearance, (bar as? UIToolbar)?.standardAppearance,
            (bar as? UITabBar)?.standardAppearance,
        ]
        #expect(appearances.compactMap { $0?.backgroundColor } == [.systemRed])
    }

    @Test func `a toolbar has its items, and an item its own view`() throws {
        let items =
            "<items><barButtonItem systemItem='flexibleSpace'/><barButtonItem><switch key='customView' id='toggle' on='YES'/></barButtonItem></items>"
        let scene = try ShownScene(
            Stored.controller(
                "screen", Stored.view("bar", "toolbar", "", items),
                Stored.pin("bar", to: "screen-safe", ["leading", "trailing", "bottom"])))
        #expect(scene["bar"]?.frame.maxY == 778)
        #expect((scene["toggle"] as? UISwitch)?.isOn == true)
    }

    @Test(arguments: [("iphone-x", 375, nil), ("ipad-9-7", 320, 447.5)] as [(String, CGFloat, CGFloat?)])
    func `a split view shows its detail only where there is room`(device: String, primary: CGFloat, detail: CGFloat?)
        throws
    {
        let split = container(
            "splitViewController", "screen", ["detailViewController": "other", "masterViewController": "child"])
        let scene = try ShownScene(split, child, Stored.controller("other", ""), device: device)
        #expect(scene["child-view"]?.frame.width == primary)
        #expect(scene["other-view"]?.frame.width == detail)
    }

    @Test func `a split view with a supplementary column has three, each with a navigation bar`() throws {
        let split = container(
            "splitViewController", "screen",
            ["detailViewController": "other", "masterViewController": "child", "supplementaryViewController": "middle"])
        let scene = try ShownScene(split, child, Stored.controller("other", ""), Stored.controller("middle", ""))
        let controller = try #require(scene.controller as? UISplitViewController)
        #expect(
            controller.style == .tripleColumn && controller.viewController(for: .supplementary)?.documentID == "middle")
        #expect(
            controller.viewController(for: .primary)?.navigationController?.navigationBar.topItem?.title == "Orders")
    }
}
