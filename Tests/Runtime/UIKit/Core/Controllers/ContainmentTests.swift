import Testing
import UIKit

@MainActor
struct ContainmentTests {
    final class Styled: UIViewController {
        var style = UIStatusBarStyle.lightContent
        var hides = false

        override var preferredStatusBarStyle: UIStatusBarStyle { style }
        override var prefersStatusBarHidden: Bool { hides }
    }

    @Test func `a child's view under a stranger's raises`() async {
        let result = await #expect(processExitsWith: .failure, observing: [\.standardErrorContent]) {
            await MainActor.run {
                let (parent, child) = (Styled(), UIViewController())
                parent.addChild(child)
                launchScreen().view.addSubview(child.view)
            }
        }
        #expect(
            reason(result).contains(
                "should have parent view controller:<UIViewController> but actual parent is:<Styled>"))
    }

    @Test func `adopting a child whose view is among a stranger's raises`() async {
        let result = await #expect(processExitsWith: .failure, observing: [\.standardErrorContent]) {
            await MainActor.run {
                let child = UIViewController()
                launchScreen().view.addSubview(child.view)
                Styled().addChild(child)
            }
        }
        #expect(reason(result).contains("but requested parent is:<Styled>"))
    }

    @Test func `one view for two controllers raises`() async {
        let result = await #expect(processExitsWith: .failure, observing: [\.standardErrorContent]) {
            await MainActor.run { UIViewController().view = launchScreen().view }
        }
        #expect(reason(result).contains("associated with at most one view controller"))
    }

    @Test func `addChild takes the child from its former parent`() {
        let (old, new, child) = (UIViewController(), UIViewController(), UIViewController())
        old.addChild(child)
        new.addChild(child)
        #expect(old.children.isEmpty && child.parent === new)
    }

    @Test func `the status bar follows a child only along the chain, and only when told`() throws {
        final class Forwarder: UIViewController {
            override var childForStatusBarStyle: UIViewController? { children.first }
        }
        let (root, child) = (Forwarder(), Styled())
        child.hides = true
        root.addChild(child)
        let window = try #require(launchScreen(root).view.window)
        #expect(window.statusBarAppearance.style == .lightContent && !window.statusBarAppearance.isHidden)
        child.style = .darkContent
        Simulator.settle()
        #expect(window.statusBarAppearance.style == .lightContent)
        child.setNeedsStatusBarAppearanceUpdate()
        #expect(window.statusBarAppearance.style == .darkContent)
    }

    @Test(arguments: [("iphone-8", 0.0), ("iphone-x", 44)])
    func `a hidden status bar frees its inset, but a notch does not`(device: String, top: Double) {
        let root = Styled()
        root.hides = true
        #expect(launchScreen(on: device, root).view.safeAreaInsets.figures[0] == top)
    }

    @Test func `an associated value goes with its controller`() {
        weak var value: UIView?
        do {
            let (owner, view) = (UIViewController(), UIView())
            objc_setAssociatedObject(owner, UnsafeRawPointer(bitPattern: 8)!, view, .OBJC_ASSOCIATION_RETAIN)
            value = view
            #expect(objc_getAssociatedObject(owner, UnsafeRawPointer(bitPattern: 8)!) as? UIView === view)
        }
        #expect(value == nil)
    }
}
