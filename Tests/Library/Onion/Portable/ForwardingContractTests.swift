import Onion
import OnionTesting
import Testing
import UIKit

/// What every container passes on, as far as that needs no screen.
@MainActor
struct ForwardingContractTests {
    @Test(arguments: ContainerKind.allCases)
    func `the child speaks for the container before any view has loaded`(kind: ContainerKind) {
        let child = Child("A")
        (child.title, child.orientations, child.hidesStatusBar) = ("Hours", .landscape, true)
        (child.isModalInPresentation, child.hidesBottomBarWhenPushed) = (true, true)
        child.preferredContentSize = CGSize(width: 100, height: 200)
        let container = kind.make(child, Child("B")).container
        let ends = [
            container.last(along: \.childForStatusBarStyle), container.last(along: \.childForStatusBarHidden),
            container.last(along: \.childForHomeIndicatorAutoHidden),
            container.last(along: \.childForScreenEdgesDeferringSystemGestures),
        ]
        #expect(ends.allSatisfy { $0 === child })
        #expect(
            container.preferredStatusBarUpdateAnimation == .slide
                && container.supportedInterfaceOrientations == .landscape)
        #expect(container.isModalInPresentation && container.hidesBottomBarWhenPushed)
        #expect(container.title == "Hours" && container.preferredContentSize.height == 200)
        #expect(!child.isViewLoaded && !container.isViewLoaded)
    }

    @Test(arguments: ContainerKind.allCases)
    func `the outermost parent hears once of a new preferred size, and not of an equal one`(kind: ContainerKind) {
        final class Listener: UIViewController {
            var heights: [CGFloat] = []

            override func preferredContentSizeDidChange(forChildContentContainer container: any UIContentContainer) {
                heights.append(container.preferredContentSize.height)
            }
        }
        let (outer, child) = (Listener(), Child("A"))
        child.preferredContentSize = CGSize(width: 100, height: 200)
        outer.embed(kind.make(child, Child("B")).container.wrapInModalContainer())
        child.preferredContentSize.height = 320
        child.preferredContentSize.height = 320
        #expect(outer.heights == [320])
    }

    @Test(arguments: ContainerKind.allCases)
    func
        `title and bar items follow changes and swaps in the same navigation item, and the container's own fill the gaps`(
            kind: ContainerKind
        )
    {
        let (a, b) = (Child("A"), Child("B"))
        let (container, show) = kind.make(a, b)
        let (item, own, childs) = (
            container.navigationItem, UIBarButtonItem(title: "Own"), UIBarButtonItem(title: "A's")
        )
        item.rightBarButtonItem = own
        container.tabBarItem.title = "Tab"
        a.navigationItem.rightBarButtonItem = childs
        a.toolbarItems = [UIBarButtonItem(title: "Tool")]
        (a.title, b.title) = ("First", "Second")
        #expect(item.title == "First" && item.rightBarButtonItem === childs && container.toolbarItems == a.toolbarItems)
        show(1, nil)
        a.title = "Too late"
        #expect(item.title == "Second" && item.rightBarButtonItem === own && container.toolbarItems == nil)
        #expect(container.navigationItem === item && container.tabBarItem.title == "Tab")
    }

    @Test(arguments: ContainerKind.allCases)
    func `a title that is set on the container wins, until it is taken back`(kind: ContainerKind) {
        let (a, b) = (Child("A"), Child("B"))
        (a.title, b.title) = ("First", "Second")
        let (container, show) = kind.make(a, b)
        container.title = "Menu"
        show(1, nil)
        b.title = "Renamed"
        #expect(
            [container.title, container.navigationItem.title, container.tabBarItem.title] == ["Menu", "Menu", "Menu"])
        container.title = nil
        #expect(container.navigationItem.title == "Renamed")
    }

    @Test(arguments: ContainerKind.allCases)
    func `another child does not rename the tab, wrapped or in a navigation controller`(kind: ContainerKind) {
        let (a, b) = (Child("A"), Child("B"))
        (a.title, b.title) = ("First", "Second")
        let (container, show) = kind.make(a, b)
        let navigation = UINavigationController(rootViewController: container)
        navigation.tabBarItem = UITabBarItem(title: "First", image: nil, tag: 0)
        show(1, nil)
        #expect(
            container.title == "Second" && container.tabBarItem.title == "First"
                && navigation.tabBarItem.title == "First")
    }

    @Test func `a wrapped content renames its tab, and a page does not`() {
        let (content, pages) = (Child("A"), [Child("B"), Child("C")])
        for child in pages + [content] { child.title = "Old" }
        pages[1].title = "Other"
        let pager = PagerViewController(pages: pages)
        let wrappers = [content.wrapInOnboarding(), pager.wrapInOnboarding()]
        (content.title, pages[0].title) = ("New", "New")
        pager.showPage(at: 1)
        #expect(wrappers.map(\.tabBarItem.title) == ["New", "Old"])
    }

    @Test(arguments: ContainerKind.allCases)
    func `the search controller and the bar's appearances are forwarded, and go with their child`(kind: ContainerKind) {
        let (child, search, appearance) = (Child("A"), UISearchController(), UINavigationBarAppearance())
        appearance.backgroundColor = .red
        child.navigationItem.searchController = search
        let (container, show) = kind.make(child, Child("B"))
        child.navigationItem.hidesSearchBarWhenScrolling = false
        child.navigationItem.scrollEdgeAppearance = appearance
        child.title = "Any other change"
        let item = container.navigationItem
        #expect(item.searchController === search && !item.hidesSearchBarWhenScrolling)
        #expect(item.scrollEdgeAppearance?.backgroundColor == .red)
        show(1, nil)
        #expect(item.searchController == nil && item.scrollEdgeAppearance == nil)
    }

    @Test(arguments: ContainerKind.allCases)
    func `a form is modal through UIKit's containers and plain parents, also under a pushed screen`(kind: ContainerKind)
    {
        let (form, parent, tabs) = (Child("form"), UIViewController(), UITabBarController())
        let navigation = UINavigationController(rootViewController: form)
        navigation.pushViewController(Child("picker"), animated: false)
        tabs.viewControllers = [navigation]
        parent.embed(tabs)
        let container = kind.make(parent, Child("B")).container
        #expect(!container.isModalInPresentation)
        form.isModalInPresentation = true
        #expect(container.isModalInPresentation)
    }

    @Test func `a tab that is only a picture gets no name from a page`() {
        let pages = [Child("A"), Child("B")]
        for page in pages { page.title = page.name }
        let pager = PagerViewController(pages: pages)
        pager.tabBarItem = UITabBarItem(title: nil, image: UIImage(), tag: 0)
        pager.showPage(at: 1)
        #expect(pager.tabBarItem.title == nil)
    }
}
