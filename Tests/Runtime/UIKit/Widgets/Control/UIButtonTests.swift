import OnionTesting
import Testing
import UIKit

@MainActor
struct UIButtonTests {
    private let icon = UIImage(placeholder: "icon", size: CGSize(width: 24, height: 24))

    /// Its title is 24.004 by 10.
    private func typed(_ type: UIButton.ButtonType = .system) -> UIButton {
        let button = UIButton(type: type)
        button.titleLabel?.font = UIFont(name: "Courier", size: 10)
        button.setTitle("aaaa", for: .normal)
        return button
    }

    @Test(arguments: [(UIButton.ButtonType.system, 30), (.custom, 34)])
    func `a button is its line's whole-point height plus 12, and at least 30 wide`(
        type: UIButton.ButtonType, height: Int
    ) {
        _ = TestDevice("iphone-x")
        let button = UIButton(type: type)
        button.setTitle("i", for: .normal)
        #expect(button.intrinsicContentSize == CGSize(width: 30, height: height))
    }

    @Test func `content insets replace the built-in padding`() {
        _ = TestDevice("iphone-x")
        let button = typed()
        button.contentEdgeInsets = UIEdgeInsets(top: 1, left: 2, bottom: 3, right: 4)
        #expect(button.intrinsicContentSize == CGSize(width: 31, height: 14))
    }

    @Test func `setting the label's font lays the button out again`() {
        let phone = TestDevice("iphone-x")
        let (view, button) = (phone.show(UIViewController()).view!, typed())
        button.translatesAutoresizingMaskIntoConstraints = false
        view.addSubview(button)
        button.topAnchor.constraint(equalTo: view.topAnchor).isActive = true
        phone.settle()
        button.titleLabel?.font = .systemFont(ofSize: 17)
        phone.settle()
        #expect(button.frame.height == 33)
    }

    @Test(arguments: [UIUserInterfaceLayoutDirection.leftToRight, .rightToLeft])
    func `the image leads the title`(direction: UIUserInterfaceLayoutDirection) {
        let phone = TestDevice("iphone-x")
        phone.layoutDirection = direction
        let button = typed()
        button.setImage(icon, for: .normal)
        #expect(button.intrinsicContentSize == CGSize(width: 49, height: 24))
        (button.frame, button.contentHorizontalAlignment) = (CGRect(x: 0, y: 0, width: 100, height: 40), .leading)
        button.layoutIfNeeded()
        #expect(button.imageView?.frame == CGRect(x: direction == .leftToRight ? 0 : 76, y: 8, width: 24, height: 24))
    }

    @Test func `a state with no title of its own shows the normal one`() {
        let button = typed()
        button.setTitle("on", for: .selected)
        button.isSelected = true
        #expect(button.titleLabel?.text == "on")
        button.isHighlighted = true
        #expect(button.currentTitle == "aaaa")
    }

    @Test func `a system button's title follows the tint, and a custom one's is white`() {
        let (system, custom) = (typed(), typed(.custom))
        (system.tintColor, custom.tintColor) = (.red, .red)
        #expect(system.titleLabel?.textColor == .red && custom.titleLabel?.textColor == .white)
    }

    @Test func `its baseline is its title's`() {
        _ = TestDevice("iphone-x")
        #expect(abs(typed().baselineOffsets(forHeight: 30).first - 53.0 / 3) < 1e-9)
    }

    @Test(arguments: [(UIButton.Configuration.Size.medium, 103), (.large, 151)])
    func `a configured button is a line of body text and its insets`(size: UIButton.Configuration.Size, pixels: Int) {
        _ = TestDevice("iphone-x")
        var configuration = UIButton.Configuration.filled()
        configuration.buttonSize = size
        let button = UIButton(configuration: configuration, primaryAction: UIAction(title: "Done") { _ in })
        #expect(abs(button.intrinsicContentSize.height * 3 - CGFloat(pixels)) < 1e-9)
    }

    @Test func `a configuration puts its image on any side`() {
        _ = TestDevice("iphone-x")
        var configuration = UIButton.Configuration.plain()
        (configuration.title, configuration.image, configuration.imagePadding) = ("Go", icon, 6)
        (configuration.imagePlacement, configuration.contentInsets) = (.top, .zero)
        let button = UIButton(configuration: configuration)
        button.sizeToFit()
        button.layoutIfNeeded()
        #expect(button.imageView?.frame.minY == 0 && button.titleLabel?.frame.minY == 30)
    }

    @Test func `the update handler runs before layout when the state has changed`() {
        _ = TestDevice("iphone-x")
        let button = UIButton(configuration: .plain())
        button.configurationUpdateHandler = { $0.configuration?.title = $0.isSelected ? "on" : "off" }
        button.isSelected = true
        button.layoutIfNeeded()
        #expect(button.titleLabel?.text == "on")
    }

    @Test func `a button whose primary action is disabled is disabled`() {
        #expect(!UIButton(primaryAction: UIAction(attributes: .disabled) { _ in }).isEnabled)
        #expect(UIButton(primaryAction: UIAction(attributes: .destructive) { _ in }).isEnabled)
    }
}
