import Onion
import OnionTesting
import Testing
import UIKit

/// What every container does on a screen.
@MainActor
struct ContainerContractTests {
    let log = LifecycleLog()

    @Test(
        arguments: ContainerKind.allCases,
        TestDevice.matrix(devices: ["iphone-14"], layoutDirections: [.leftToRight, .rightToLeft]))
    func `it keeps the test kit's contract`(kind: ContainerKind, configuration: TestDevice.Configuration) throws {
        try TestDevice(configuration).assertContainerContract { kind.make($0, Child("B")).container }
    }

    @Test func `a wrapper keeps the contract when its child is replaced`() throws {
        try TestDevice().assertContainerContract {
            $0.wrapInModalContainer()
        } replacingChild: {
            $0.embedController($1, transition: .crossDissolve)
        }
    }

    @Test(arguments: ContainerKind.allCases)
    func `only the visible child appears, and a swap and a cover are paired`(kind: ContainerKind) {
        let phone = TestDevice("iphone-14")
        let (container, show) = kind.make(Child("A", log: log), Child("B", log: log))
        phone.show(container)
        #expect(
            log.take([.didLoad, .willAppear, .isAppearing, .didAppear]) == [
                "A didLoad", "A willAppear", "A isAppearing", "A didAppear",
            ])
        show(1, nil)
        phone.settle()
        #expect(log.take() == ["A willDisappear", "B willAppear", "A didDisappear", "B didAppear"])
        container.present(UIViewController().wrapInModalContainer(), animated: true)
        phone.settle()
        container.dismiss(animated: true)
        phone.settle()
        #expect(log.take() == ["B willDisappear", "B didDisappear", "B willAppear", "B didAppear"])
        #expect(log.unpairedCalls.isEmpty && phone.warnings.isEmpty)
    }

    @Test(arguments: ContainerKind.allCases)
    func `status bar, title and bar items follow a swap through two wrappers`(kind: ContainerKind) {
        let phone = TestDevice("iphone-14")
        let (a, b) = (Child("A"), Child("B"))
        (b.style, b.hidesHomeIndicator, b.deferredEdges, b.title) = (.lightContent, true, .left, "Second")
        b.navigationItem.rightBarButtonItem = UIBarButtonItem(title: "Edit")
        let (container, show) = kind.make(a, b)
        let navigation = UINavigationController(rootViewController: container.wrapInOnboarding().wrapInModalContainer())
        navigation.isNavigationBarHidden = true
        phone.show(navigation)
        #expect(phone.statusBar.style == .default)
        show(1, nil)
        phone.settle()
        #expect(
            phone.statusBar.style == .lightContent && phone.isHomeIndicatorHidden && phone.deferredScreenEdges == .left)
        navigation.isNavigationBarHidden = false
        phone.settle()
        #expect(
            navigation.navigationBar.findView(label: "Second") != nil
                && navigation.navigationBar.findView(label: "Edit") != nil)
    }

    @Test(arguments: ContainerKind.allCases)
    func `calls that overlap run in turn, and each completes once`(kind: ContainerKind) {
        let phone = TestDevice("iphone-14")
        let (a, b) = (Child("A", log: log), Child("B", log: log))
        let (container, show) = kind.make(a, b)
        phone.show(container)
        var completed: [Int] = []
        for (turn, index) in [1, 0, 0, 1].enumerated() {
            show(index) { completed.append(turn) }
            phone.advance(by: 0.05)
        }
        phone.settle()
        #expect(completed == [0, 1, 2, 3] && container.innermost === b && log.unpairedCalls.isEmpty)
        #expect(phone.window.hitTest(b.view.convert(CGPoint(x: 100, y: 200), to: nil), with: nil) === b.view)
        #expect([a, b].allSatisfy { $0.view.alpha == 1 && $0.view.transform == .identity })
    }

    @Test(arguments: ContainerKind.allCases, [UIUserInterfaceLayoutDirection.leftToRight, .rightToLeft])
    func `the child's safe area is on screen and clear of all controls, upright and turned`(
        kind: ContainerKind, direction: UIUserInterfaceLayoutDirection
    ) {
        let phone = TestDevice("iphone-14")
        phone.layoutDirection = direction
        let child = Child("A")
        let container = phone.show(kind.make(child, Child("B")).container)
        for orientation in [TestDevice.Orientation.landscape, .portrait] {
            phone.rotate(to: orientation)
            let safe = child.view.convert(child.view.safeAreaLayoutGuide.layoutFrame, to: nil).insetBy(
                dx: 0.01, dy: 0.01)
            #expect(
                phone.window.safeAreaLayoutGuide.layoutFrame.contains(safe) && safe.width > 300 && safe.height > 200)
            let controls = container.view.findViews {
                $0 is UIControl && !$0.isHidden || $0.accessibilityIdentifier == "extra"
            }
            #expect(controls.allSatisfy { !$0.frameInWindow.intersects(safe) })
        }
        #expect(phone.warnings.isEmpty)
    }

    @Test(arguments: ContainerKind.allCases)
    func `wide margins reach the child`(kind: ContainerKind) {
        let phone = TestDevice("iphone-14")
        let child = Child("A")
        let container = kind.make(child, Child("B")).container
        container.view.layoutMargins.left = 40
        phone.show(container)
        #expect(child.view.layoutMargins.left == 40)
    }

    @Test(arguments: ContainerKind.allCases)
    func `a child that is taken out is as it was, and can be presented`(kind: ContainerKind) {
        let phone = TestDevice("iphone-14")
        let child = Child("A", log: log)
        child.additionalSafeAreaInsets.top = 5
        let container = phone.show(kind.make(child, Child("B")).container)
        child.unembed()
        #expect(
            child.additionalSafeAreaInsets == UIEdgeInsets(top: 5, left: 0, bottom: 0, right: 0)
                && container.innermost !== child)
        child.modalPresentationStyle = .fullScreen
        container.present(child, animated: true)
        phone.settle()
        #expect(child.view.frameInWindow == phone.window.bounds && log.unpairedCalls.isEmpty)
    }

    @Test(arguments: ContainerKind.allCases)
    func `with Reduce Motion nothing slides`(kind: ContainerKind) {
        let phone = TestDevice("iphone-14")
        phone.isReduceMotionEnabled = true
        let (container, show) = kind.make(Child("A"), Child("B"))
        phone.show(container)
        show(1, nil)
        phone.advance(by: 0.1)
        let layers = container.view.findViews { !($0 is UIControl) }.compactMap { $0.layer.presentation() }
        #expect(
            layers.allSatisfy { $0.affineTransform().isIdentity }
                && layers.contains { $0.opacity > 0 && $0.opacity < 1 })
    }

    @Test(arguments: ContainerKind.allCases)
    func `nothing outlives its dismissal, even in mid-transition`(kind: ContainerKind) {
        let phone = TestDevice("iphone-14")
        let (root, leaks) = (phone.show(UIViewController()), LeakTracker())
        do {
            let (container, show) = kind.make(leaks.track(Child("A", log: log)), leaks.track(Child("B", log: log)))
            root.present(leaks.track(container), animated: true)
            leaks.track(container.view)
            phone.settle()
            show(1, nil)
        }
        root.dismiss(animated: false)
        phone.settle()
        #expect(leaks.survivors.isEmpty && log.unpairedCalls.isEmpty)
    }

    @Test(arguments: ContainerKind.allCases)
    func `five quick changes take no longer than one`(kind: ContainerKind) {
        let phone = TestDevice("iphone-14")
        let (container, show) = kind.make(Child("A", log: log), Child("B", log: log))
        phone.show(container)
        var completed = 0
        for index in [1, 0, 1, 0, 1] {
            show(index) { completed += 1 }
            phone.advance(by: 0.02)
        }
        phone.advance(by: 0.35)
        #expect(completed == 5 && (container.innermost as? Child)?.name == "B" && log.unpairedCalls.isEmpty)
    }

    @Test(arguments: ContainerKind.allCases)
    func `a bar button that is set with animation is shown, though no observer is told`(kind: ContainerKind) {
        let phone = TestDevice("iphone-14")
        let child = Child("A")
        let navigation = phone.show(UINavigationController(rootViewController: kind.make(child, Child("B")).container))
        navigation.isToolbarHidden = false
        child.navigationItem.setRightBarButton(UIBarButtonItem(title: "Save"), animated: true)
        child.setToolbarItems([UIBarButtonItem(title: "Share")], animated: true)
        phone.advance(by: 0)
        #expect(
            navigation.navigationBar.findView(label: "Save") != nil
                && navigation.toolbar.findView(label: "Share") != nil)
    }

    @Test(arguments: ContainerKind.allCases.filter { ![.onboarding, .steps].contains($0) })
    func `a large title collapses over the list that shows, also after a swap`(kind: ContainerKind) {
        let phone = TestDevice("iphone-14")
        let lists = [List(), List()]
        let (container, show) = kind.make(lists[0], lists[1])
        let navigation = UINavigationController(rootViewController: container)
        navigation.navigationBar.prefersLargeTitles = true
        phone.show(navigation)
        show(1, nil)
        phone.settle()
        #expect(
            navigation.navigationBar.frame.height == 96 && container.contentScrollView(for: .bottom) === lists[1].view)
        phone.drag(from: CGPoint(x: 200, y: 650), by: CGVector(dx: 0, dy: -300))
        #expect(navigation.navigationBar.frame.height == 44 && phone.warnings.isEmpty)
    }

    @Test(arguments: ContainerKind.allCases)
    func `a field does not keep the keyboard once its child is out of sight`(kind: ContainerKind) {
        let phone = TestDevice("iphone-14")
        let child = Child("A")
        let (container, show) = kind.make(child, Child("B"))
        phone.show(container)
        child.addField().becomeFirstResponder()
        phone.settle()
        #expect(phone.keyboardFrame != nil)
        show(1, nil)
        phone.settle()
        #expect(phone.keyboardFrame == nil)
    }

    @Test(arguments: ContainerKind.allCases)
    func `at the largest text size, nothing is found in either orientation`(kind: ContainerKind) throws {
        let phone = TestDevice(.init("iphone-se-1", contentSize: .accessibilityExtraExtraExtraLarge))
        try phone.assertNoFindings {
            let (container, show) = kind.make(Child("A"), Child("B"))
            phone.show(container)
            show(1, nil)
            phone.rotate(to: .landscape)
        }
    }
}
