@_spi(OnionRuntime) import OnionFoundation
import OnionTesting
import Testing
import UIKit

@MainActor
struct BarItemTests {
    func titled(_ title: String) -> UIViewController {
        let controller = UIViewController()
        controller.title = title
        return controller
    }

    func texts(in bar: UIView) -> [String] {
        bar.findViews(UILabel.self).sorted { $0.frameInWindow.minX < $1.frameInWindow.minX }.compactMap(\.text)
    }

    @Test(arguments: [UIUserInterfaceLayoutDirection.leftToRight, .rightToLeft])
    func `items run inward from the margins, with the title centred`(direction: UIUserInterfaceLayoutDirection) {
        let (phone, content) = (TestDevice("iphone-14"), titled("Title"))
        phone.layoutDirection = direction
        content.navigationItem.leftBarButtonItems = [UIBarButtonItem(title: "L1"), UIBarButtonItem(title: "L2")]
        content.navigationItem.rightBarButtonItems = [UIBarButtonItem(title: "R1"), UIBarButtonItem(title: "R2")]
        let bar = phone.show(UINavigationController(rootViewController: content)).navigationBar
        let order = ["L1", "L2", "Title", "R2", "R1"]
        #expect(texts(in: bar) == (direction == .leftToRight ? order : order.reversed()))
        let frames = bar.findViews(UILabel.self).map(\.frameInWindow).sorted { $0.minX < $1.minX }
        #expect(frames[0].figures[0] == 16 && abs(frames[4].maxX - 374) < 0.01 && abs(frames[2].midX - 195) < 0.5)
    }

    @Test func `no text of a bar is cut off where there is room`() {
        let (phone, tabs) = (TestDevice(), UITabBarController())
        tabs.viewControllers = ["Inbox", "Favorites", "Contacts"].map {
            UINavigationController(rootViewController: titled($0))
        }
        let labels = phone.show(tabs).view.findViews(UILabel.self)
        #expect(labels.count == 4 && !labels.contains(where: \.isTruncated))
    }

    @Test func `the back button says the title below, or Back, or nothing, as fits`() {
        let (phone, root, top) = (TestDevice("iphone-se-1"), titled("Inbox"), titled("Message"))
        let navigation = phone.show(UINavigationController(rootViewController: root))
        navigation.pushViewController(top, animated: false)
        func shown(after change: () -> Void) -> [String] {
            change()
            phone.settle()
            return texts(in: navigation.navigationBar)
        }
        #expect(shown {} == ["Inbox", "Message"])
        #expect(shown { root.title = "A title that is far too long for the button" } == ["Back", "Message"])
        #expect(shown { root.navigationItem.backButtonTitle = "Up" } == ["Up", "Message"])
        #expect(shown { root.navigationItem.backButtonDisplayMode = .minimal } == ["Message"])
        #expect(shown { top.navigationItem.leftBarButtonItem = UIBarButtonItem(title: "Own") } == ["Own", "Message"])
        #expect(navigation.navigationBar.findView(label: "Back") == nil)
    }

    @Test func `the bar keeps the item that it got at the push`() {
        final class Swapper: UIViewController {
            var item = UINavigationItem(title: "First")
            override var navigationItem: UINavigationItem { item }
        }
        let (phone, content) = (TestDevice(), Swapper())
        let navigation = phone.show(UINavigationController(rootViewController: content))
        let first = exchange(&content.item, with: UINavigationItem(title: "Second"))
        first.title = "Changed"
        navigation.pushViewController(UIViewController(), animated: false)
        navigation.popViewController(animated: false)
        phone.settle()
        #expect(texts(in: navigation.navigationBar) == ["Changed"])
    }

    @Test func `a tap runs an item's action with the item as sender, unless it is disabled`() throws {
        final class Target: UIViewController {
            var senders: [UIBarButtonItem?] = []
        }
        SelectorRegistry.register("save:", for: Target.self) { $0.senders.append($1[0] as? UIBarButtonItem) }
        let (phone, content) = (TestDevice(), Target())
        let save = UIBarButtonItem(barButtonSystemItem: .save, target: content, action: "save:")
        let add = UIBarButtonItem(
            systemItem: .add, primaryAction: UIAction { content.senders.append($0.sender as? UIBarButtonItem) })
        content.navigationItem.rightBarButtonItems = [save, add]
        let bar = phone.show(UINavigationController(rootViewController: content)).navigationBar
        let buttons = try ["Save", "Add"].map { try #require(bar.findView(label: $0)) }
        for button in buttons { phone.tap(button) }
        save.isEnabled = false
        phone.tap(at: buttons[0].convert(CGPoint(x: 10, y: 20), to: nil))
        #expect(content.senders == [save, add])
    }

    @Test func `flexible spaces share what the items and fixed spaces leave`() {
        let (phone, toolbar) = (TestDevice("iphone-14"), UIToolbar(frame: CGRect(x: 0, y: 100, width: 390, height: 44)))
        let views = (0..<2).map { _ in UIView(frame: CGRect(x: 0, y: 0, width: 40, height: 20)) } + [Box(40, 20)]
        let items = views.map(UIBarButtonItem.init(customView:))
        toolbar.items = [.fixedSpace(10), items[0], .flexibleSpace(), items[1], .flexibleSpace(), items[2]]
        phone.show(UIViewController()).view.addSubview(toolbar)
        phone.settle()
        #expect(views.map(\.frameInWindow.figures) == [[26, 112, 40, 20], [180, 112, 40, 20], [334, 112, 40, 20]])
        #expect(phone.warnings.isEmpty)
    }

    @Test func `a title view takes the title's place, and follows its own size`() {
        let (phone, content, box) = (TestDevice("iphone-14"), titled("Title"), Box(100, 20))
        content.navigationItem.titleView = box
        let bar = phone.show(UINavigationController(rootViewController: content)).navigationBar
        box.size.width = 50
        phone.settle()
        #expect(box.frameInWindow.figures == [170, 59, 50, 20] && texts(in: bar).isEmpty)
    }

    @Test func `the toolbar shows the top controller's items as they change`() {
        let (phone, content) = (TestDevice(), UIViewController())
        let navigation = phone.show(UINavigationController(rootViewController: content))
        navigation.isToolbarHidden = false
        content.toolbarItems = [UIBarButtonItem(systemItem: .edit)]
        phone.settle()
        #expect(texts(in: navigation.toolbar) == ["Edit"])
        navigation.pushViewController(UIViewController(), animated: false)
        phone.settle()
        #expect(texts(in: navigation.toolbar).isEmpty)
    }

    @Test func `a title reaches both items, and observers of the list hear of a new first item`() {
        final class Count: @unchecked Sendable { var value = 0 }
        let (controller, count) = (titled("Old"), Count())
        let (item, tab) = (controller.navigationItem, controller.tabBarItem)
        let observation = item.observe(\.rightBarButtonItems) { _, _ in count.value += 1 }
        controller.title = "New"
        withExtendedLifetime(observation) { item.rightBarButtonItem = UIBarButtonItem() }
        #expect(item.title == "New" && tab?.title == "New" && count.value == 1)
    }

    @Test func `a bar keeps a copy of its appearance, with the title's attributes`() {
        let (bar, appearance) = (UINavigationBar(), UINavigationBarAppearance())
        appearance.titlePositionAdjustment = UIOffset(horizontal: 3, vertical: 0)
        bar.standardAppearance = appearance
        appearance.titlePositionAdjustment = .zero
        #expect(bar.standardAppearance.titlePositionAdjustment.horizontal == 3)
    }

    @Test func `an item keeps its menu`() {
        let menu = UIMenu(title: "Sort", subtitle: "By date").replacingChildren([])
        var item: UIBarButtonItem?
        let warnings = RuntimeLog.capture { item = UIBarButtonItem(systemItem: .add, menu: menu) }
        #expect(item?.menu?.subtitle == "By date" && warnings.isEmpty)
        #expect(menu.identifier != UIMenu().identifier)
    }

    @Test func `a space is of the class that was asked for it`() {
        final class Item: UIBarButtonItem {}
        #expect(type(of: Item.flexibleSpace()) == Item.self)
        #expect(Item.fixedSpace(12).width == 12)
    }

    @Test func `a background image for compact metrics says that it is not used`() {
        let warnings = RuntimeLog.capture { UINavigationBar().setBackgroundImage(UIImage(), for: .compact) }
        #expect(warnings.count == 1 && warnings[0].contains("bar metrics other than .default"))
    }
}
