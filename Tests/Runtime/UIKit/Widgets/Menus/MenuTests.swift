import OnionTesting
import Testing
import UIKit

@MainActor
struct MenuTests {
    private final class Log { var chosen: [String] = [] }
    private let phone = TestDevice("iphone-14")
    private let log = Log()

    private func action(_ title: String, _ attributes: UIMenuElement.Attributes = [], isOn: Bool = false) -> UIAction {
        UIAction(title: title, attributes: attributes, state: isOn ? .on : .off) { [log] in log.chosen.append($0.title)
        }
    }

    private func button(_ children: [UIMenuElement], y: CGFloat = 100) -> UIButton {
        let button = UIButton(type: .system)
        button.frame = CGRect(x: 20, y: y, width: 120, height: 44)
        (button.menu, button.showsMenuAsPrimaryAction) = (UIMenu(children: children), true)
        phone.show(UIViewController()).view.addSubview(button)
        return button
    }

    @Test func `a button's menu opens, leads into a submenu, and closes with its action`() {
        let more = UIMenu(title: "More", children: [action("Deep")])
        phone.tap(button([action("Copy"), action("Hidden", .hidden), action("Off", .disabled), more]))
        #expect(phone.menuTitles == ["Copy", "Off", "More"])
        phone.chooseFromMenu("More")
        phone.chooseFromMenu("Deep")
        #expect(log.chosen == ["Deep"] && phone.menuTitles == nil && phone.warnings == [])
    }

    @Test func `a menu that opens upwards has its first element nearest, and a tap beside it closes it`() {
        phone.tap(button([action("First"), action("Last")], y: 760))
        #expect(phone.menuTitles == ["Last", "First"])
        phone.tap(at: CGPoint(x: 300, y: 100))
        #expect(phone.menuTitles == nil && log.chosen == [])
    }

    @Test func `a pop-up button shows what is chosen`() {
        let button = button([action("Small", isOn: true), action("Large")])
        button.changesSelectionAsPrimaryAction = true
        #expect(button.currentTitle == "Small")
        phone.tap(button)
        phone.chooseFromMenu("Large")
        #expect(button.currentTitle == "Large" && button.menu?.selectedElements.map(\.title) == ["Large"])
    }

    @Test func `a bar button's deferred elements arrive when it opens`() throws {
        let screen = UIViewController()
        let later = UIDeferredMenuElement.uncached { $0([action("Later")]) }
        screen.navigationItem.rightBarButtonItem = UIBarButtonItem(title: "Sort", menu: UIMenu(children: [later]))
        phone.show(UINavigationController(rootViewController: screen))
        phone.tap(try #require(phone.window.findView(label: "Sort")))
        phone.chooseFromMenu("Later")
        #expect(log.chosen == ["Later"])
    }

    @Test func `a long press opens a row's menu, and does not select the row`() throws {
        final class List: UITableViewController {
            var menu = UIMenu()
            var pressed: IndexPath?
            override func tableView(_: UITableView, numberOfRowsInSection: Int) -> Int { 3 }
            override func tableView(_: UITableView, cellForRowAt: IndexPath) -> UITableViewCell { UITableViewCell() }
            override func tableView(_: UITableView, contextMenuConfigurationForRowAt path: IndexPath, point: CGPoint)
                -> UIContextMenuConfiguration?
            {
                pressed = path
                return UIContextMenuConfiguration(actionProvider: { [menu] _ in menu })
            }
        }
        let list = phone.show(List())
        list.menu = UIMenu(children: [action("Delete", .destructive)])
        phone.longPress(try #require(list.tableView.cellForRow(at: [0, 1])))
        phone.chooseFromMenu("Delete")
        #expect(list.pressed == [0, 1] && log.chosen == ["Delete"] && list.tableView.indexPathForSelectedRow == nil)
    }

    @Test func `a key command goes up the responder chain, and a shake too`() {
        final class Screen: UIViewController {
            var heard: [String] = []
            override var keyCommands: [UIKeyCommand]? {
                [UIKeyCommand(input: "k", modifierFlags: .command, action: Selector("copy:"))]
            }
            override func copy(_ sender: Any?) { heard.append("copy") }
            override func canPerformAction(_ action: Selector, withSender sender: Any?) -> Bool { true }
            override func motionEnded(_ motion: UIEvent.EventSubtype, with event: UIEvent?) {
                heard.append("\(motion == .motionShake)")
            }
        }
        let screen = phone.show(Screen())
        #expect(!phone.press("k") && phone.press("k", modifiers: .command))
        phone.shake()
        #expect(screen.heard == ["copy", "true"])
    }
}
