import OnionTesting
import Testing

@testable import UIKit

@MainActor
struct BarFrameTests {
    /// A screen in a navigation controller in a tab controller.
    @MainActor struct Screen {
        let phone: TestDevice
        let content = UIViewController()
        let navigation: UINavigationController
        let tabs = UITabBarController()

        var safeFrame: [Double] { content.view.convert(content.view.safeAreaLayoutGuide.layoutFrame, to: nil).figures }

        init(on device: String = "iphone-x", system: Int? = nil, prepare: (Screen) -> Void = { _ in }) {
            phone = TestDevice(device, system: system)
            navigation = UINavigationController(rootViewController: content)
            tabs.viewControllers = [navigation]
            prepare(self)
            phone.show(tabs)
        }
    }

    // Measured on iOS 11.
    @Test(arguments: [
        ("iphone-se-1", [[0.0, 20, 320, 44], [0, 519, 320, 49], [0, 64, 320, 455]]),
        ("iphone-8", [[0, 20, 375, 44], [0, 618, 375, 49], [0, 64, 375, 554]]),
        ("iphone-8-plus", [[0, 20, 414, 44], [0, 687, 414, 49], [0, 64, 414, 623]]),
        ("iphone-x", [[0, 44, 375, 44], [0, 729, 375, 83], [0, 88, 375, 641]]),
    ])
    func `the bars and the content area have their recorded frames`(device: String, frames: [[Double]]) {
        let screen = Screen(on: device)
        let bars = [screen.navigation.navigationBar, screen.tabs.tabBar].map(\.frameInWindow.figures)
        #expect(bars + [screen.safeFrame] == frames)
        #expect(screen.content.view.frameInWindow == screen.phone.window.bounds)
        #expect(screen.phone.warnings.isEmpty)
    }

    @Test func `under a Dynamic Island the navigation bar starts above the safe area`() {
        let screen = Screen(on: "iphone-16")
        #expect(screen.navigation.navigationBar.frame.figures == [0, 53.667, 393, 44])
        #expect(screen.safeFrame[1] == 97.667)
    }

    @Test func `on iOS 26 content starts at 113 and ends 86 above the bottom over a toolbar`() {
        let screen = Screen(on: "iphone-16", system: 26) {
            $0.content.hidesBottomBarWhenPushed = true
            $0.navigation.isToolbarHidden = false
        }
        #expect(screen.content.view.safeAreaInsets.figures == [113, 0, 86, 0])
    }

    @Test func `on iOS 26 the tab bar is 83 high even with a home button`() {
        #expect(Screen(on: "iphone-se-3", system: 26).tabs.tabBar.frame.height == 83)
    }

    @Test func `the bars are lower in landscape, and return`() {
        let screen = Screen()
        screen.phone.rotate(to: .landscape)
        #expect(screen.navigation.navigationBar.frame.figures == [0, 0, 812, 32])
        #expect(screen.tabs.tabBar.frame.figures == [0, 322, 812, 53])
        #expect(screen.content.view.safeAreaInsets.figures == [32, 44, 53, 44])
        screen.phone.rotate(to: .portrait)
        #expect(screen.safeFrame == [0, 88, 375, 641])
    }

    @Test(arguments: [false, true])
    func `hidden bars give their room back`(animated: Bool) {
        let screen = Screen()
        screen.navigation.setNavigationBarHidden(true, animated: animated)
        screen.tabs.tabBar.isHidden = true
        screen.phone.settle()
        #expect(screen.content.view.safeAreaInsets.figures == [44, 0, 34, 0])
        screen.navigation.setNavigationBarHidden(false, animated: animated)
        screen.tabs.tabBar.isHidden = false
        screen.phone.settle()
        #expect(screen.safeFrame == [0, 88, 375, 641])
    }

    @Test func `a child that does not extend stops at the bars, with no insets`() {
        let screen = Screen { $0.content.edgesForExtendedLayout = [] }
        #expect(screen.content.view.frameInWindow.figures == [0, 88, 375, 641])
        #expect(screen.content.view.safeAreaInsets == .zero)
    }

    @Test func `a child stops at an opaque bar unless it asks to go under it`() {
        let screen = Screen { $0.navigation.navigationBar.isTranslucent = false }
        #expect(screen.content.view.frameInWindow.figures == [0, 88, 375, 724])
        screen.content.extendedLayoutIncludesOpaqueBars = true
        screen.phone.settle()
        #expect(screen.content.view.frameInWindow.figures == [0, 0, 375, 812])
        #expect(screen.content.view.safeAreaInsets.top == 88)
    }

    @Test func `the bars' share is apart from the child's additional insets`() {
        let screen = Screen { $0.content.additionalSafeAreaInsets.top = 10 }
        #expect(screen.content.view.safeAreaInsets.top == 98)
        #expect(screen.content.additionalSafeAreaInsets.top == 10)
    }

    @Test func `a controller's toolbar is 49 high above the home indicator, and 44 above a tab bar`() {
        let screen = Screen(on: "iphone-16") { $0.navigation.isToolbarHidden = false }
        #expect(screen.navigation.toolbar.frame.figures == [0, 725, 393, 44])
        let detail = UIViewController()
        detail.hidesBottomBarWhenPushed = true
        screen.navigation.pushViewController(detail, animated: true)
        screen.phone.settle()
        #expect(screen.navigation.toolbar.frame.figures == [0, 769, 393, 49])
        #expect(detail.view.safeAreaInsets.bottom == 83)
        #expect(screen.tabs.tabBar.window == nil)
        screen.navigation.popViewController(animated: true)
        screen.phone.settle()
        #expect(screen.tabs.tabBar.window != nil)
        #expect(screen.content.view.safeAreaInsets.bottom == 127)
    }

    @Test func `a large title adds 52, which later screens inherit unless they refuse`() {
        let screen = Screen { $0.navigation.navigationBar.prefersLargeTitles = true }
        #expect(screen.navigation.navigationBar.frame.height == 96)
        let controllers = [UIViewController(), UIViewController(), UIViewController()]
        controllers[1].navigationItem.largeTitleDisplayMode = .never
        let tops = controllers.map { controller in
            screen.navigation.pushViewController(controller, animated: true)
            screen.phone.settle()
            return controller.view.safeAreaInsets.top
        }
        #expect(tops == [140, 88, 88])
    }

    @Test func `in a sheet the navigation bar is 56 high`() {
        let phone = TestDevice("iphone-14")
        let navigation = UINavigationController(rootViewController: UIViewController())
        phone.show(UIViewController()).present(navigation, animated: true)
        phone.settle()
        #expect(navigation.navigationBar.frame.figures == [0, 0, 390, 56])
    }
}
