import OnionTesting
import Testing
import UIKit

@MainActor
struct BarBehaviorTests {
    private final class List: UITableViewController {
        override func tableView(_: UITableView, numberOfRowsInSection: Int) -> Int { 60 }
        override func tableView(_: UITableView, cellForRowAt: IndexPath) -> UITableViewCell { UITableViewCell() }
    }

    private func screens(_ count: Int) -> [UIViewController] {
        (1...count).map { number in
            let screen = UIViewController()
            screen.title = "Tab \(number)"
            return screen
        }
    }

    @Test func `a sixth tab puts the last two under More`() throws {
        let (phone, tabs, all) = (TestDevice("iphone-14"), UITabBarController(), screens(6))
        tabs.viewControllers = all
        phone.show(tabs)
        #expect(tabs.tabBar.items?.count == 5)
        phone.tap(try #require(tabs.tabBar.findView(label: "More")))
        phone.tap(try #require(tabs.moreNavigationController.view.findView(label: "Tab 6")))
        #expect(
            all[5].view.window != nil && all[5].navigationController === tabs.moreNavigationController
                && phone.warnings == [])
    }

    @Test func `tabs come from addChild and from UITab`() {
        let (phone, added, listed) = (TestDevice("iphone-14"), UITabBarController(), UITabBarController())
        screens(2).forEach(added.addChild)
        phone.show(added)
        #expect(added.viewControllers?.count == 2 && added.tabBar.items?.map(\.title) == ["Tab 1", "Tab 2"])
        listed.tabs = ["One", "Two"].map { UITab(title: $0, image: nil, identifier: $0) { _ in UIViewController() } }
        phone.show(listed)
        listed.selectedTab = listed.tab(forIdentifier: "Two")
        #expect(listed.selectedIndex == 1 && listed.tabBar.items?.map(\.title) == ["One", "Two"])
    }

    @Test func `bars of the app's own class hide on a swipe, and come back`() {
        final class Bar: UINavigationBar {}
        let (phone, navigation) = (
            TestDevice("iphone-14"), UINavigationController(navigationBarClass: Bar.self, toolbarClass: nil)
        )
        (navigation.viewControllers, navigation.hidesBarsOnSwipe) = ([List()], true)
        phone.show(navigation)
        phone.drag(from: CGPoint(x: 100, y: 600), by: CGVector(dx: 0, dy: -300))
        #expect(navigation.navigationBar is Bar && navigation.isNavigationBarHidden)
        phone.swipe(from: CGPoint(x: 100, y: 300), by: CGVector(dx: 0, dy: 200))
        #expect(!navigation.isNavigationBarHidden && phone.warnings == [])
    }

    @Test func `bars have the screen's width before any layout`() {
        let phone = TestDevice("iphone-14")
        phone.show(UIViewController())
        #expect(UINavigationController().navigationBar.frame.size == CGSize(width: 390, height: 44))
        #expect(UITabBarController().tabBar.frame.width == phone.window.bounds.width)
    }

    @Test func `search scrolls away, and takes the title's place while it is active`() {
        let (phone, list, search) = (TestDevice("iphone-14"), List(), UISearchController(searchResultsController: nil))
        (list.title, list.navigationItem.searchController) = ("Dishes", search)
        phone.show(UINavigationController(rootViewController: list))
        let resting = search.searchBar.frameInWindow.minY
        phone.tap(search.searchBar.searchTextField)
        #expect(search.isActive && search.searchBar.frameInWindow.minY <= resting - 40)
        search.isActive = false
        phone.settle()
        phone.drag(from: CGPoint(x: 100, y: 600), by: CGVector(dx: 0, dy: -300))
        #expect(list.view.safeAreaInsets.top == 91 && phone.warnings == [])
    }

    @Test func `an overlaid column covers the detail, until a tap beside it`() {
        let (phone, split, columns) = (
            TestDevice("ipad-pro-12-9"), UISplitViewController(style: .doubleColumn), screens(2)
        )
        split.setViewController(columns[0], for: .primary)
        split.setViewController(columns[1], for: .secondary)
        (split.preferredSplitBehavior, split.preferredDisplayMode) = (.overlay, .oneOverSecondary)
        phone.show(split)
        #expect(columns[1].view.frameInWindow == phone.window.bounds && columns[0].view.window != nil)
        phone.tap(at: CGPoint(x: 800, y: 600))
        #expect(split.displayMode == .secondaryOnly && phone.warnings == [])
    }
}
