import OnionTesting
import Testing
import UIKit

@MainActor
struct TabBarControllerTests {
    let log = LifecycleLog()

    func tabs(_ names: String...) -> UITabBarController {
        let tabs = UITabBarController()
        tabs.viewControllers = names.map { name in
            let child = RecordingViewController(name, log: log)
            child.title = name
            return child
        }
        return tabs
    }

    @Test func `a tap on a tab loads it and sends the calls in Apple's order`() throws {
        let phone = TestDevice()
        let tabs = phone.show(tabs("A", "B"))
        #expect(log.take([.didLoad, .didAppear]) == ["A didLoad", "A didAppear"])
        phone.tap(try #require(tabs.tabBar.findView(label: "B")))
        #expect(
            log.take(.appearance.union([.didLoad])) == [
                "B didLoad", "B willAppear", "A willDisappear", "A didDisappear", "B didAppear",
            ])
        #expect(tabs.selectedIndex == 1 && tabs.tabBar.selectedItem?.title == "B" && log.unpairedCalls.isEmpty)
    }

    @Test func `the delegate may refuse a tap, and hears nothing of a change from code`() throws {
        final class Delegate: NSObject, UITabBarControllerDelegate {
            var chosen: [String?] = []
            func tabBarController(_: UITabBarController, shouldSelect tab: UIViewController) -> Bool {
                tab.title != "B"
            }
            func tabBarController(_: UITabBarController, didSelect tab: UIViewController) { chosen.append(tab.title) }
        }
        let (phone, delegate) = (TestDevice(), Delegate())
        let tabs = phone.show(tabs("A", "B", "C"))
        tabs.delegate = delegate
        for name in ["C", "B"] { phone.tap(try #require(tabs.tabBar.findView(label: name))) }
        #expect(tabs.selectedIndex == 2)
        tabs.selectedIndex = 1
        #expect(tabs.selectedIndex == 1 && delegate.chosen == ["C"])
    }

    @Test func `a navigation controller's tab is its root's, and a second tap pops to that`() throws {
        let (phone, tabs, root) = (TestDevice(), UITabBarController(), UIViewController())
        root.title = "Root"
        let navigation = UINavigationController(rootViewController: root)
        tabs.viewControllers = [navigation]
        navigation.pushViewController(UIViewController(), animated: false)
        phone.show(tabs)
        phone.tap(try #require(tabs.tabBar.findView(label: "Root")))
        #expect(navigation.viewControllers == [root] && root.tabBarController === tabs)
    }

    @Test func `when the selected tab is removed, the one in its place is shown`() {
        let phone = TestDevice()
        let tabs = phone.show(tabs("A", "B", "C"))
        tabs.selectedIndex = 1
        phone.settle()
        tabs.viewControllers?.remove(at: 1)
        phone.settle()
        #expect(tabs.selectedViewController?.title == "C" && tabs.children.count == 2 && log.unpairedCalls.isEmpty)
    }

    @Test func `right to left, the first tab is on the right`() {
        let phone = TestDevice("iphone-14")
        phone.layoutDirection = .rightToLeft
        #expect(phone.show(tabs("A", "B")).tabBar.findView(label: "A")?.frameInWindow.figures == [195, 761, 195, 49])
    }

    @Test func `the selected tab decides the status bar`() {
        final class Light: UIViewController {
            override var preferredStatusBarStyle: UIStatusBarStyle { .lightContent }
        }
        let (phone, tabs) = (TestDevice(), UITabBarController())
        tabs.viewControllers = [UIViewController(), Light()]
        phone.show(tabs).selectedIndex = 1
        #expect(phone.statusBar.style == .lightContent)
    }
}
