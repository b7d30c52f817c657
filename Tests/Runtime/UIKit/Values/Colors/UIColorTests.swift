import Testing

@testable import UIKit

/// Red, green and blue from 0 to 255, and the alpha in hundredths.
private func figures(_ color: UIColor) -> [Int] {
    var (red, green, blue, alpha): (CGFloat, CGFloat, CGFloat, CGFloat) = (0, 0, 0, 0)
    color.getRed(&red, green: &green, blue: &blue, alpha: &alpha)
    return [red * 255, green * 255, blue * 255, alpha * 100].map { Int($0.rounded()) }
}

@MainActor
struct UIColorTests {
    @Test(arguments: [
        (18, UIUserInterfaceStyle.light, [0, 122, 255, 100]), (18, .dark, [10, 132, 255, 100]),
        (26, .light, [0, 136, 255, 100]), (26, .dark, [0, 145, 255, 100]),
    ])
    func `system blue follows the style and the system`(system: Int, style: UIUserInterfaceStyle, expected: [Int]) {
        let traits = UITraitCollection(TraitValues(userInterfaceStyle: style, system: system))
        #expect(figures(UIColor.systemBlue.resolvedColor(with: traits)) == expected)
    }

    @Test func `a dark background is lighter when elevated`() {
        let traits = UITraitCollection(TraitValues(userInterfaceStyle: .dark, userInterfaceLevel: .elevated))
        #expect(figures(UIColor.systemBackground.resolvedColor(with: traits)) == [28, 28, 30, 100])
    }

    @Test func `a dynamic colour stays dynamic with another alpha`() {
        let color = UIColor { $0.userInterfaceStyle == .dark ? .label : .red }.withAlphaComponent(0.5)
        UITraitCollection(userInterfaceStyle: .dark).performAsCurrent {
            #expect(figures(color) == [255, 255, 255, 50])
        }
        UITraitCollection(userInterfaceStyle: .light).performAsCurrent { #expect(figures(color) == [255, 0, 0, 50]) }
    }

    @Test func `the tint colour is that of the view that shows it`() {
        let view = UIView()
        view.backgroundColor = .tintColor
        view.tintColor = .green
        #expect(view.layer.backgroundColor == UIColor.green.cgColor)
    }

    @Test func `hue, saturation and brightness convert both ways`() {
        let color = UIColor(hue: 7 / 12, saturation: 1, brightness: 0.8, alpha: 1)
        var hue: CGFloat = 0
        color.getHue(&hue, saturation: nil, brightness: nil, alpha: nil)
        #expect(figures(color) == [0, 102, 204, 100])
        #expect(abs(hue - 7 / 12) < 1e-9)
    }

    @Test func `the red of Display P3 lies outside sRGB`() {
        #expect(figures(UIColor(displayP3Red: 1, green: 0, blue: 0, alpha: 1)) == [279, -58, -38, 100])
    }

    @Test func `colours of different spaces are not equal`() {
        #expect(UIColor.white == UIColor(white: 1, alpha: 1))
        #expect(UIColor.white != UIColor(red: 1, green: 1, blue: 1, alpha: 1))
        #expect(UIColor(cgColor: UIColor.white.cgColor) == .white)
    }

    @Test func `a colour is found by Interface Builder's name`() {
        #expect(UIColor.systemColor(named: "secondaryLabelColor") == .secondaryLabel)
        #expect(UIColor.systemColor(named: "darkTextColor") == .darkText)
        #expect(UIColor.systemColor(named: "mauveColor") == nil)
    }
}
