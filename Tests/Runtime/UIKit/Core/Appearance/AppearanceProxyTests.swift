import Testing

@testable import UIKit

@MainActor
struct AppearanceProxyTests {
    final class Settings: UIViewController {}

    @Test func `a view takes the most specific proxy's value on entering a window, unless it has its own`() {
        let root = launchScreen(Settings())
        UIView.appearance().tintColor = .green
        UISwitch.appearance().onTintColor = .red
        UISwitch.appearance(whenContainedInInstancesOf: [UIStackView.self, Settings.self]).onTintColor = .blue
        let (plain, contained, own) = (UISwitch(), UISwitch(), UISwitch())
        own.onTintColor = .yellow
        #expect(plain.onTintColor == nil)
        root.view.addSubview(plain)
        root.view.addSubview(UIStackView(arrangedSubviews: [contained, own]))
        #expect([plain, contained, own].map(\.onTintColor) == [.red, .blue, .yellow])
        #expect(plain.tintColor == .green)
    }

    @Test func `any property is passed on, and a value that was set wins even if it is the default`() {
        let root = launchScreen(Settings())
        UILabel.appearance().numberOfLines = 3
        UILabel.appearance().textColor = .red
        UILabel.appearance().isUserInteractionEnabled = true
        UITableView.appearance().backgroundColor = .green
        let (plain, own, table) = (UILabel(), UILabel(), UITableView())
        own.numberOfLines = 1
        own.textColor = .label
        [plain, own, table].forEach(root.view.addSubview)
        #expect(plain.numberOfLines == 3 && plain.textColor == .red && plain.isUserInteractionEnabled)
        #expect(own.numberOfLines == 1 && own.textColor == .label && table.backgroundColor == .green)
    }

    @Test func `a view that enters a window again takes the proxy's new value`() {
        let (root, label) = (launchScreen(Settings()), UILabel())
        for color in [UIColor.red, .blue] {
            UILabel.appearance().textColor = color
            label.removeFromSuperview()
            root.view.addSubview(label)
            #expect(label.textColor == color)
        }
    }

    @Test func `a value for one state is passed on, unless the view has its own for that state`() {
        let (root, button) = (launchScreen(Settings()), UIButton())
        UIButton.appearance().setTitleColor(.red, for: .normal)
        UIButton.appearance().setTitleColor(.green, for: .selected)
        button.setTitleColor(.blue, for: .selected)
        root.view.addSubview(button)
        #expect(button.titleColor(for: .normal) == .red && button.titleColor(for: .selected) == .blue)
    }

    @Test func `a proxy for some traits styles only the views that have them`() {
        let (root, light, dark) = (launchScreen(Settings()), UILabel(), UILabel())
        UILabel.appearance(for: UITraitCollection(userInterfaceStyle: .dark)).numberOfLines = 2
        dark.overrideUserInterfaceStyle = .dark
        [light, dark].forEach(root.view.addSubview)
        #expect(light.numberOfLines == 1 && dark.numberOfLines == 2)
    }

    @Test func `bar items take the values of their proxies in the bars that those name`() {
        let (screen, top, bottom) = (Settings(), UIBarButtonItem(title: "Top"), UIBarButtonItem(title: "Bottom"))
        screen.navigationItem.rightBarButtonItem = top
        screen.toolbarItems = [bottom]
        launchScreen(
            {
                UIBarButtonItem.appearance().setTitleTextAttributes([.foregroundColor: UIColor.red], for: .normal)
                UIBarButtonItem.appearance(whenContainedInInstancesOf: [UIToolbar.self]).tintColor = .green
                let navigation = UINavigationController(rootViewController: screen)
                navigation.isToolbarHidden = false
                return navigation
            }())
        #expect(top.titleTextAttributes(for: .normal)?[.foregroundColor] as? UIColor == .red)
        #expect(top.tintColor == nil && bottom.tintColor == .green)
    }

    @Test func `a proxy can turn all views right to left`() {
        let (root, page, mark) = (
            launchScreen(Settings()), UIView(frame: CGRect(x: 0, y: 0, width: 300, height: 100)), Box(50, 50)
        )
        UIView.appearance().semanticContentAttribute = .forceRightToLeft
        page.addSubview(mark)
        activate(
            mark.leadingAnchor.constraint(equalTo: page.leadingAnchor, constant: 10),
            mark.topAnchor.constraint(equalTo: page.topAnchor))
        root.view.addSubview(page)
        Simulator.settle()
        #expect(mark.frame.minX == 240)
    }

    @Test func `a navigation bar takes its proxy's appearance`() {
        let appearance = UINavigationBarAppearance()
        appearance.backgroundColor = .red
        launchScreen()
        UINavigationBar.appearance().standardAppearance = appearance
        let navigation = UINavigationController(rootViewController: UIViewController())
        _ = Simulator.show(navigation)
        #expect(navigation.navigationBar.standardAppearance.backgroundColor == .red)
    }

    @Test func `a proxy is of the class that was asked, also through the protocol`() {
        final class Item: UITabBarItem {}
        func proxy<Styled: UIAppearance>(of type: Styled.Type) -> AnyObject { type.appearance() as AnyObject }
        #expect(ObjectIdentifier(proxy(of: UISwitch.self)) == ObjectIdentifier(UISwitch.appearance()))
        #expect(proxy(of: Item.self) is Item)
    }
}
