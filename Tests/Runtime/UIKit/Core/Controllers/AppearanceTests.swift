import OnionTesting
import Testing
import UIKit

@MainActor
final class AppearanceTests {
    final class Parent: RecordingViewController {
        var onLoad: (UIViewController) -> Void = { _ in }
        var onAppear: (UIViewController) -> Void = { _ in }
        var forwards = true

        override var shouldAutomaticallyForwardAppearanceMethods: Bool { forwards }

        override func viewDidLoad() {
            super.viewDidLoad()
            onLoad(self)
        }

        override func viewDidAppear(_ animated: Bool) {
            super.viewDidAppear(animated)
            onAppear(self)
        }
    }

    let log = LifecycleLog()
    lazy var parent = Parent("P", log: log)
    lazy var child = RecordingViewController("C", log: log)

    func add(to parent: UIViewController) {
        parent.addChild(child)
        parent.view.addSubview(child.view)
        child.didMove(toParent: parent)
    }

    @Test func `launch loads, appears, gets its safe area, lays out and has appeared, in that order`() {
        launchScreen(parent)
        #expect(
            log.take(.all)
                == [
                    "didLoad", "willAppear", "safeAreaDidChange", "isAppearing", "willLayout", "didLayout", "didAppear",
                ].map { "P " + $0 })
    }

    @Test func `a child added in viewDidLoad appears within its parent`() {
        parent.onLoad = add
        launchScreen(parent)
        #expect(log.take() == ["P willAppear", "C willAppear", "P didAppear", "C didAppear"])
    }

    @Test func `a view added without addChild still appears, and finishes first`() {
        parent.onLoad = { [child] in $0.view.addSubview(child.view) }
        launchScreen(parent)
        #expect(log.take() == ["P willAppear", "C willAppear", "C didAppear", "P didAppear"])
    }

    @Test func `containment calls alone neither load the view nor make it appear`() {
        launchScreen(parent)
        log.take()
        parent.addChild(child)
        #expect(child.isMovingToParent)
        child.removeFromParent()
        #expect(log.take(.all) == ["C willMove", "C didMove(nil)"])
    }

    @Test func `on screen, only the child hears of its view coming and going`() {
        launchScreen(parent)
        log.take()
        add(to: parent)
        #expect(log.take() == ["C willAppear"])
        Simulator.settle()
        #expect(log.take([.isAppearing, .didAppear]) == ["C isAppearing", "C didAppear"])
        child.view.isHidden = true
        child.view.removeFromSuperview()
        #expect(log.take() == ["C willDisappear", "C didDisappear"])
    }

    @Test func `a child added in viewDidAppear is laid out before it has appeared`() {
        parent.onAppear = add
        launchScreen(parent)
        #expect(log.take([.didAppear, .didLayout]).filter { $0.hasPrefix("C") } == ["C didLayout", "C didAppear"])
    }

    @Test func `a parent leaves before its child`() {
        parent.onLoad = add
        launchScreen(parent)
        log.take()
        parent.view.window?.rootViewController = nil
        #expect(log.take() == ["P willDisappear", "C willDisappear", "P didDisappear", "C didDisappear"])
    }

    @Test func `with forwarding off the container drives, and a second begin reverses`() {
        (parent.forwards, parent.onLoad) = (false, add)
        launchScreen(parent)
        #expect(log.take() == ["P willAppear", "P didAppear"])
        let warnings = RuntimeLog.capture {
            child.beginAppearanceTransition(true, animated: true)
            child.beginAppearanceTransition(false, animated: true)
            child.endAppearanceTransition()
        }
        #expect(log.take() == ["C willAppear", "C willDisappear", "C didDisappear"] && warnings.isEmpty)
        #expect(RuntimeLog.capture { child.endAppearanceTransition() }.first?.hasPrefix("Unbalanced calls") == true)
    }
}
