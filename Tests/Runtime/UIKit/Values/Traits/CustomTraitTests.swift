import OnionTesting
import Testing
import UIKit

private struct Theme: UITraitDefinition {
    static let defaultValue = "plain"
    static let affectsColorAppearance = true
}

@MainActor
struct CustomTraitTests {
    @Test func `an app's own trait is inherited, announced, and resolves colours again`() {
        let phone = TestDevice()
        let controller = phone.show(UIViewController())
        let view = UIView()
        view.backgroundColor = UIColor { $0[Theme.self] == "red" ? .red : .blue }
        controller.view.addSubview(view)
        var heard: [String] = []
        view.registerForTraitChanges([Theme.self]) { (view: UIView, old) in
            heard.append(old[Theme.self] + ">" + view.traitCollection[Theme.self])
        }
        controller.traitOverrides[Theme.self] = "red"
        #expect(view.layer.backgroundColor == UIColor.red.cgColor && controller.traitOverrides.contains(Theme.self))
        controller.traitOverrides.userInterfaceStyle = .dark
        controller.traitOverrides.remove(Theme.self)
        #expect(heard == ["plain>red", "red>plain"])
    }

    @Test func `collections compare by their traits`() {
        let red = UITraitCollection(Theme.self, value: "red")
        #expect(red == UITraitCollection { $0[Theme.self] = "red" })
        #expect(red.hasDifferentColorAppearance(comparedTo: UITraitCollection()))
        let wide = red.replacing(UITraitDisplayGamut.self, value: .P3)
        #expect(wide.displayGamut == .P3 && wide.changedTraits(from: red).map { $0.name } == ["UITraitDisplayGamut"])
    }

    @Test func `a window that overrides its traits and safe area passes them on, and is laid out to be rendered`() {
        final class Window: UIWindow {
            override var traitCollection: UITraitCollection { UITraitCollection(userInterfaceStyle: .dark) }
            override var safeAreaInsets: UIEdgeInsets { UIEdgeInsets(top: 11, left: 0, bottom: 7, right: 0) }
        }
        _ = TestDevice()
        let (window, root, bar) = (Window(), UIViewController(), UIView())
        bar.translatesAutoresizingMaskIntoConstraints = false
        root.view.addSubview(bar)
        bar.topAnchor.constraint(equalTo: root.view.safeAreaLayoutGuide.topAnchor).isActive = true
        (window.rootViewController, window.isHidden) = (root, false)
        _ = UIGraphicsImageRenderer(size: CGSize(width: 1, height: 1)).image { window.layer.render(in: $0.cgContext) }
        #expect(bar.frame.minY == 11 && bar.traitCollection.userInterfaceStyle == .dark)
    }
}
