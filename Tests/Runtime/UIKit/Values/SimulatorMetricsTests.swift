import OnionTesting
import Testing
import UIKit

private class Fruit: UITableViewController {
    override func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int { 2 }

    override func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell {
        let cell = UITableViewCell()
        var content = cell.defaultContentConfiguration()
        content.text = "Pear"
        cell.contentConfiguration = content
        cell.accessoryView = UISwitch()
        return cell
    }
}

private final class EmptyHeader: Fruit {
    override func tableView(_ tableView: UITableView, heightForHeaderInSection section: Int) -> CGFloat { 0 }
    override func tableView(_ tableView: UITableView, viewForHeaderInSection section: Int) -> UIView? { nil }
}

private final class Titled: Fruit {
    override func numberOfSections(in tableView: UITableView) -> Int { 2 }
    override func tableView(_ tableView: UITableView, titleForHeaderInSection section: Int) -> String? { "Fruit" }
}

/// Each figure was measured in a picture that a simulator recorded.
@MainActor
struct SimulatorMetricsTests {
    @Test(arguments: [
        ("iphone-x", 16.0, 44.33), ("iphone-16", 20, 44.33), ("iphone-16-pro", 20, 44.33), ("iphone-17", 16, 53),
    ])
    func `an inset group has its side margin and its row height`(device: String, side: CGFloat, height: CGFloat) {
        let phone = TestDevice(device)
        let frame = phone.show(Fruit(style: .insetGrouped)).tableView.visibleCells[0].frameInWindow
        #expect(frame.minX == side && abs(frame.height - height) < 0.01)
    }

    @Test func `an empty header of a plain table keeps its top padding`() {
        let phone = TestDevice("iphone-16")
        #expect(phone.show(EmptyHeader(style: .plain)).tableView.rectForRow(at: [0, 0]).minY == 22)
        #expect(phone.show(Fruit(style: .plain)).tableView.rectForRow(at: [0, 0]).minY == 0)
    }

    /// Storyboards of Xcode 16 and 26 both record this.
    @Test(arguments: ["iphone-16", "iphone-17", "iphone-se-3"])
    func `a grouped table's header with a title is 38 high`(device: String) {
        let phone = TestDevice(device)
        #expect(phone.show(Titled(style: .insetGrouped)).tableView.rectForHeader(inSection: 1).height == 38)
    }

    @Test func `a root view without autoresizing fills its window`() {
        let (phone, screen) = (TestDevice("iphone-x"), UIViewController())
        screen.view.translatesAutoresizingMaskIntoConstraints = false
        #expect(phone.show(screen).view.frame == CGRect(x: 0, y: 0, width: 375, height: 812))
    }

    @Test func `a cell does not inherit the table's vertical margins`() {
        let (phone, screen) = (TestDevice("iphone-17"), Fruit(style: .plain))
        screen.view.layoutMargins = UIEdgeInsets(top: 60, left: 8, bottom: 8, right: 8)
        let cell = phone.show(screen).tableView.visibleCells[0]
        cell.preservesSuperviewLayoutMargins = true
        #expect(cell.layoutMargins.top == 15)
    }

    @Test func `bars keep 16 from the side of a phone that is 402 wide`() throws {
        let (phone, screen) = (TestDevice("iphone-16-pro"), Fruit(style: .plain))
        screen.title = "Fruit"
        screen.navigationItem.searchController = UISearchController()
        screen.navigationItem.hidesSearchBarWhenScrolling = false
        let navigation = UINavigationController(rootViewController: screen)
        navigation.navigationBar.prefersLargeTitles = true
        let labels = phone.show(navigation).view.findViews(UILabel.self)
        #expect(labels.filter { $0.text == "Fruit" }.map(\.frameInWindow.minX).min() == 16)
        #expect(screen.navigationItem.searchController?.searchBar.searchTextField.frameInWindow.minX == 16)
        #expect(labels.first { $0.text == "Search" }?.textColor == .secondaryLabel)
    }

    @Test func `minimum margins follow the window, where it is not the screen`() {
        let phone = TestDevice("iphone-x")
        phone.show(UIViewController())
        let window = UIWindow(frame: CGRect(x: 0, y: 0, width: 768, height: 1024))
        window.rootViewController = UIViewController()
        window.isHidden = false
        phone.settle()
        #expect(window.rootViewController?.view.layoutMargins.left == 20)
    }

    @Test func `traits that an app makes have the metrics of the running system`() {
        final class Window: UIWindow {
            override var traitCollection: UITraitCollection { UITraitCollection(displayScale: 3) }
        }
        let (phone, window, screen) = (TestDevice("iphone-17"), Window(), Fruit(style: .plain))
        window.frame = phone.show(UIViewController()).view.bounds
        window.rootViewController = screen
        window.isHidden = false
        phone.settle()
        #expect(screen.tableView.visibleCells.first?.contentView.layoutMargins.top == 15)
    }

    @Test func `a slider and a tab bar fit what they are offered`() {
        let phone = TestDevice("iphone-17")
        phone.show(UIViewController())
        #expect(UISlider().sizeThatFits(CGSize(width: 300, height: 50)) == CGSize(width: 300, height: 34))
        #expect(UITabBar().sizeThatFits(phone.window.bounds.size) == CGSize(width: 402, height: 83))
    }

    @Test func `a compact date picker shortens its date to fit`() throws {
        let (phone, picker) = (TestDevice("iphone-16-pro"), UIDatePicker())
        (picker.datePickerMode, picker.preferredDatePickerStyle, picker.locale) = (
            .date, .compact, Locale(identifier: "ru_RU")
        )
        picker.frame = CGRect(x: 0, y: 100, width: 120, height: 34)
        phone.show(UIViewController()).view.addSubview(picker)
        phone.settle()
        let label = try #require(picker.subviews.first { $0 is UILabel && !$0.isHidden })
        #expect(picker.bounds.contains(label.frame))
    }

    @Test func `subheadline lines are 26 apart at the largest ordinary size`() {
        let traits = UITraitCollection(preferredContentSizeCategory: .extraExtraExtraLarge)
        let font = UIFont.preferredFont(forTextStyle: .subheadline, compatibleWith: traits)
        #expect(abs(font.lineHeight + font.leading - 26) < 0.01)
    }

    @Test func `a configured button's attributed title follows Dynamic Type`() {
        let (phone, button) = (TestDevice("iphone-16"), UIButton(configuration: .plain()))
        button.configuration?.attributedTitle = AttributedString(
            "Error", attributes: AttributeContainer([.font: UIFont.preferredFont(forTextStyle: .body)]))
        let screen = phone.show(UIViewController())
        screen.traitOverrides.preferredContentSizeCategory = .extraExtraExtraLarge
        screen.view.addSubview(button)
        phone.settle()
        #expect(button.titleLabel?.font.pointSize == 23)
    }

    @Test func `a label of two lines leaves no short word alone, unless it is told to`() {
        let label = UILabel()
        (label.text, label.numberOfLines) = ("Moves at an average speed", 0)
        let room = CGSize(width: 180, height: 100)
        let pushed = label.sizeThatFits(room).width
        label.lineBreakStrategy = []
        // "average speed" is the longer line of the one, and "Moves at an average " of the other.
        #expect(abs(pushed - 112) < 3 && abs(label.sizeThatFits(room).width - 160) < 3)
    }

    @Test func `a view that replaces its subviews in every layout pass settles`() {
        final class Rebuilding: UIView {
            var passes = 0
            override func layoutSubviews() {
                passes += 1
                for view in subviews { view.removeFromSuperview() }
                addSubview(UIView())
            }
        }
        let view = Rebuilding(frame: CGRect(x: 0, y: 0, width: 10, height: 10))
        view.layoutIfNeeded()
        #expect(view.passes == 1)
    }

    @Test(arguments: [("iphone-16", false), ("iphone-17", true)])
    func `a layer renders with continuous corners from iOS 26`(device: String, isContinuous: Bool) {
        let phone = TestDevice(device)
        defer { withExtendedLifetime(phone) {} }
        phone.show(UIViewController())
        let layer = CALayer()
        (layer.frame, layer.backgroundColor, layer.cornerRadius) = (
            CGRect(x: 0, y: 0, width: 80, height: 80), UIColor.red.cgColor, 22
        )
        let renderer = UIGraphicsImageRenderer(size: layer.bounds.size)
        let given = renderer.pngData { layer.render(in: $0.cgContext) }
        layer.cornerCurve = .continuous
        #expect((given == renderer.pngData { layer.render(in: $0.cgContext) }) == isContinuous)
    }

    @Test func `a list's card renders with circular corners on iOS 26`() {
        let phone = TestDevice("iphone-17")
        let screen = Fruit(style: .insetGrouped)
        screen.tableView.rowHeight = 100
        let layer = phone.show(screen).tableView.visibleCells[0].layer
        let renderer = UIGraphicsImageRenderer(size: layer.bounds.size)
        let given = renderer.pngData { layer.render(in: $0.cgContext) }
        layer.cornerCurve = .continuous
        #expect(given != renderer.pngData { layer.render(in: $0.cgContext) })
    }

    @Test func `a transform layer shows only its sublayers`() {
        let (layer, child) = (CATransformLayer(), CALayer())
        (layer.frame, layer.backgroundColor) = (CGRect(x: 0, y: 0, width: 4, height: 2), UIColor.red.cgColor)
        (child.frame, child.backgroundColor) = (CGRect(x: 0, y: 0, width: 2, height: 2), UIColor.blue.cgColor)
        layer.addSublayer(child)
        let renderer = UIGraphicsImageRenderer(size: layer.bounds.size)
        #expect(
            renderer.pngData { layer.render(in: $0.cgContext) } == renderer.pngData { child.render(in: $0.cgContext) })
    }
}
