import OnionTesting
import Testing
import UIKit

@MainActor
struct NavigationControllerTests {
    /// A navigation controller that shows A, with B ready.
    @MainActor struct Scene {
        let phone = TestDevice("iphone-14")
        let log = LifecycleLog()
        let (a, b): (RecordingViewController, RecordingViewController)
        let navigation: UINavigationController

        init(pushed: Bool = false, direction: UIUserInterfaceLayoutDirection = .leftToRight) {
            phone.layoutDirection = direction
            (a, b) = (RecordingViewController("A", log: log), RecordingViewController("B", log: log))
            navigation = phone.show(UINavigationController(rootViewController: a))
            if pushed { navigation.pushViewController(b, animated: false) }
            phone.settle()
            log.take()
        }

        func swipeBack(by distance: CGFloat) {
            phone.drag(from: CGPoint(x: distance > 0 ? 2 : 388, y: 400), by: CGVector(dx: distance, dy: 0))
        }
    }

    final class Delegate: NSObject, UINavigationControllerDelegate, UIViewControllerAnimatedTransitioning {
        var calls: [String] = []
        var animates = false
        var interaction: UIPercentDrivenInteractiveTransition?

        func navigationController(_: UINavigationController, willShow shown: UIViewController, animated: Bool) {
            calls.append("willShow \(shown.view.accessibilityIdentifier!)")
        }

        func navigationController(_: UINavigationController, didShow shown: UIViewController, animated: Bool) {
            calls.append("didShow \(shown.view.accessibilityIdentifier!)")
        }

        func navigationController(
            _: UINavigationController, animationControllerFor operation: UINavigationController.Operation,
            from: UIViewController, to: UIViewController
        ) -> (any UIViewControllerAnimatedTransitioning)? { animates ? self : nil }

        func navigationController(
            _: UINavigationController, interactionControllerFor: any UIViewControllerAnimatedTransitioning
        ) -> (any UIViewControllerInteractiveTransitioning)? { interaction }

        func transitionDuration(using: (any UIViewControllerContextTransitioning)?) -> TimeInterval { 2 }

        func animateTransition(using context: any UIViewControllerContextTransitioning) {
            let view = context.view(forKey: .to)!
            context.containerView.addSubview(view)
            view.alpha = 0
            UIView.animate(withDuration: 2) {
                view.alpha = 1
            } completion: { _ in
                context.completeTransition(!context.transitionWasCancelled)
            }
        }
    }

    @Test(arguments: [false, true])
    func `a push and a pop send their calls in Apple's order`(animated: Bool) {
        let scene = Scene()
        scene.navigation.pushViewController(scene.b, animated: animated)
        #expect(scene.navigation.topViewController === scene.b && !scene.b.isViewLoaded)
        scene.phone.settle()
        #expect(
            scene.log.take(Set.appearance.union(Set.containment).union([.didLoad, .isAppearing])) == [
                "B willMove", "B didLoad", "A willDisappear", "B willAppear", "B isAppearing", "A didDisappear",
                "B didAppear", "B didMove",
            ])
        #expect(scene.a.view.window == nil && scene.b.view.safeAreaInsets.top == 91)
        #expect(scene.navigation.popViewController(animated: animated) === scene.b)
        scene.phone.settle()
        #expect(
            scene.log.take(Set.appearance.union(Set.containment)) == [
                "B willMove(nil)", "B willDisappear", "A willAppear", "B didDisappear", "A didAppear", "B didMove(nil)",
            ])
        #expect(scene.navigation.children == [scene.a] && scene.b.navigationController == nil)
    }

    @Test func `a pushed controller is laid out before the one below has disappeared`() {
        let scene = Scene()
        scene.navigation.pushViewController(scene.b, animated: false)
        scene.phone.settle()
        let calls = scene.log.take([.didLayout, .didDisappear]).filter { $0 != "A didLayout" }
        #expect(calls.first == "B didLayout" && calls.contains("A didDisappear"))
    }

    @Test func `there is nothing to pop at the root`() {
        let scene = Scene()
        #expect(scene.navigation.popViewController(animated: true) == nil)
        #expect(scene.navigation.popToRootViewController(animated: true) == nil)
    }

    @Test func `controllers that are passed over neither load nor appear`() {
        let scene = Scene()
        let c = RecordingViewController("C", log: scene.log)
        scene.navigation.setViewControllers([scene.a, scene.b, c], animated: true)
        scene.phone.settle()
        #expect(scene.navigation.popToRootViewController(animated: true) == [scene.b, c])
        scene.phone.settle()
        #expect(!scene.b.isViewLoaded && scene.b.parent == nil && scene.log.unpairedCalls.isEmpty)
    }

    @Test func `the back button and the escape gesture pop`() throws {
        let scene = Scene(pushed: true)
        scene.phone.tap(try #require(scene.navigation.navigationBar.findView(label: "Back")))
        #expect(scene.navigation.viewControllers == [scene.a])
        scene.a.show(scene.b, sender: nil)
        scene.phone.settle()
        #expect(scene.phone.performEscape() && scene.navigation.viewControllers == [scene.a])
    }

    @Test(arguments: [UIUserInterfaceLayoutDirection.leftToRight, .rightToLeft])
    func `a long swipe from the leading edge pops`(direction: UIUserInterfaceLayoutDirection) {
        let scene = Scene(pushed: true, direction: direction)
        scene.swipeBack(by: direction == .leftToRight ? -300 : 300)
        #expect(scene.log.take().isEmpty)
        scene.swipeBack(by: direction == .leftToRight ? 300 : -300)
        #expect(scene.log.take() == ["B willDisappear", "A willAppear", "B didDisappear", "A didAppear"])
        #expect(scene.navigation.children == [scene.a])
    }

    @Test func `a swipe that is let go restores all, and the delegate hears only willShow`() {
        let (scene, delegate) = (Scene(pushed: true), Delegate())
        scene.navigation.delegate = delegate
        scene.swipeBack(by: 80)
        #expect(
            scene.log.take() == [
                "B willDisappear", "A willAppear", "A willDisappear", "A didDisappear", "B willAppear", "B didAppear",
            ])
        #expect(delegate.calls == ["willShow A"])
        #expect(scene.navigation.viewControllers == [scene.a, scene.b] && scene.a.view.window == nil)
        #expect(scene.navigation.navigationBar.topItem === scene.b.navigationItem)
        #expect(scene.b.view.frameInWindow == scene.phone.window.bounds && scene.log.unpairedCalls.isEmpty)
    }

    @Test func `a custom left item stops the swipe, until the app takes over the recogniser's delegate`() {
        let scene = Scene(pushed: true)
        scene.b.navigationItem.leftBarButtonItem = UIBarButtonItem(title: "Close")
        scene.swipeBack(by: 300)
        #expect(scene.navigation.topViewController === scene.b)
        scene.navigation.interactivePopGestureRecognizer?.delegate = nil
        scene.swipeBack(by: 300)
        #expect(scene.navigation.topViewController === scene.a)
    }

    @Test func `the swipe wins over a scroll view`() {
        let (scene, scrollView) = (
            Scene(pushed: true), UIScrollView(frame: CGRect(x: 0, y: 0, width: 390, height: 844))
        )
        scrollView.contentSize = CGSize(width: 2000, height: 2000)
        scene.b.view.addSubview(scrollView)
        scene.swipeBack(by: 300)
        #expect(scene.navigation.topViewController === scene.a)
    }

    @Test func `a custom animator takes its own time, and the coordinator is there straight after the push`() {
        let (scene, delegate) = (Scene(), Delegate())
        (scene.navigation.delegate, delegate.animates) = (delegate, true)
        scene.navigation.pushViewController(scene.b, animated: true)
        scene.navigation.transitionCoordinator?.animate(alongsideTransition: nil) { _ in delegate.calls.append("done") }
        scene.phone.advance(by: 1.5)
        #expect(delegate.calls == ["willShow B"] && scene.a.view.window != nil)
        scene.phone.settle()
        #expect(delegate.calls == ["willShow B", "didShow B", "done"] && scene.navigation.transitionCoordinator == nil)
    }

    @Test func `a cancelled interactive push takes the controller off again`() {
        let (scene, delegate, driver) = (Scene(), Delegate(), UIPercentDrivenInteractiveTransition())
        (scene.navigation.delegate, delegate.animates, delegate.interaction) = (delegate, true, driver)
        scene.navigation.pushViewController(scene.b, animated: true)
        driver.update(0.4)
        driver.cancel()
        scene.phone.settle()
        #expect(scene.navigation.children == [scene.a] && scene.b.view.window == nil && scene.a.view.window != nil)
        #expect(scene.log.unpairedCalls.isEmpty && delegate.calls == ["willShow B"])
    }

    @Test func `the style comes from the bar while it shows, and from the top controller otherwise`() {
        final class Light: UIViewController {
            override var preferredStatusBarStyle: UIStatusBarStyle { .lightContent }
            override var prefersStatusBarHidden: Bool { true }
        }
        let scene = Scene()
        scene.navigation.pushViewController(Light(), animated: false)
        #expect(scene.phone.statusBar.style == .default && scene.phone.statusBar.isHidden)
        scene.navigation.isNavigationBarHidden = true
        #expect(scene.phone.statusBar.style == .lightContent)
        scene.navigation.popViewController(animated: false)
        scene.navigation.isNavigationBarHidden = false
        scene.navigation.navigationBar.barStyle = .black
        #expect(scene.phone.statusBar.style == .lightContent && !scene.phone.statusBar.isHidden)
    }

    @Test func `an extra child hears nothing of appearance`() {
        let scene = Scene()
        scene.navigation.addChild(scene.b)
        scene.navigation.view.addSubview(scene.b.view)
        scene.phone.settle()
        #expect(scene.log.take().isEmpty && scene.navigation.viewControllers == [scene.a])
    }

    @Test func `removeFromParent takes a controller out of the stack`() {
        let scene = Scene(pushed: true)
        scene.a.removeFromParent()
        #expect(scene.navigation.viewControllers == [scene.b] && scene.navigation.navigationBar.backItem == nil)
    }

    @Test func `pushing a controller twice raises`() async {
        let result = await #expect(processExitsWith: .failure, observing: [\.standardErrorContent]) {
            await MainActor.run {
                let root = UIViewController()
                UINavigationController(rootViewController: root).pushViewController(root, animated: false)
            }
        }
        #expect(reason(result).contains("Pushing the same view controller instance more than once is not supported"))
    }
}
