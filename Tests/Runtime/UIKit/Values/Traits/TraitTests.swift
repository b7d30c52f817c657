import Testing
import UIKit

@MainActor
struct TraitTests {
    final class Probe: UIViewController {
        var calls: [String] = []

        override func traitCollectionDidChange(_ previous: UITraitCollection?) { calls.append("didChange") }

        override func willTransition(
            to traits: UITraitCollection, with coordinator: any UIViewControllerTransitionCoordinator
        ) {
            super.willTransition(to: traits, with: coordinator)
            calls.append("willTransition")
        }

        override func viewWillTransition(to size: CGSize, with coordinator: any UIViewControllerTransitionCoordinator) {
            super.viewWillTransition(to: size, with: coordinator)
            calls.append("to \(Int(size.width)) from \(Int(view.bounds.width))")
            coordinator.animate(alongsideTransition: nil) { _ in self.calls.append("now \(Int(self.view.bounds.width))")
            }
        }
    }

    func child(of parent: UIViewController) -> Probe {
        let child = Probe()
        parent.addChild(child)
        parent.view.addSubview(child.view)
        child.didMove(toParent: parent)
        return child
    }

    @Test func `a right guess at the traits sends nothing on insertion`() {
        #expect(child(of: launchScreen()).calls.isEmpty)
    }

    @Test func `a controller's style covers its views and children, and their colours follow`() {
        let root = launchScreen()
        let inner = child(of: root)
        inner.view.backgroundColor = .systemBackground
        root.overrideUserInterfaceStyle = .dark
        #expect(inner.calls == ["didChange"])
        #expect(inner.view.layer.backgroundColor.map(UIColor.init(cgColor:))?.cgColor.components?.first == 0)
    }

    @Test func `a parent's override touches that child only`() {
        let root = launchScreen()
        let (a, b) = (child(of: root), child(of: root))
        root.setOverrideTraitCollection(UITraitCollection(horizontalSizeClass: .regular), forChild: a)
        #expect([a, b, root].map(\.view.traitCollection.horizontalSizeClass) == [.regular, .compact, .compact])
        #expect(a.traitCollection.displayScale == 3)
    }

    @Test func `rotation is announced to children before it happens`() {
        let root = launchScreen()
        let inner = child(of: root)
        var configuration = Simulator.configuration
        configuration.orientation = .landscape
        Simulator.apply(configuration)
        Simulator.settle()
        #expect(inner.calls == ["willTransition", "to 812 from 375", "didChange", "now 812"])
        #expect(inner.view.safeAreaInsets.figures == [0, 44, 21, 44])
    }

    @Test func `a root that supports only portrait does not turn`() {
        final class Upright: UIViewController {
            override var supportedInterfaceOrientations: UIInterfaceOrientationMask { .portrait }
        }
        #expect(launchScreen(Upright()) { $0.orientation = .landscape }.view.bounds.width == 375)
    }

    @Test func `later collections win when merged`() {
        let traits = UITraitCollection(traitsFrom: [
            UITraitCollection(userInterfaceStyle: .light), UITraitCollection(displayScale: 2),
            UITraitCollection(userInterfaceStyle: .dark),
        ])
        #expect(traits.userInterfaceStyle == .dark && traits.containsTraits(in: UITraitCollection(displayScale: 2)))
        #expect(!traits.containsTraits(in: UITraitCollection(horizontalSizeClass: .compact)))
    }
}
