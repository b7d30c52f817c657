import Onion
import OnionTesting
import Testing
import UIKit

@MainActor
struct BarContainerTests {
    @Test func `a child under a 44 pt bar has a top inset of 91, by the time it is appearing`() {
        final class Witness: UIViewController {
            var top: CGFloat?

            override func viewIsAppearing(_ animated: Bool) { top = view.safeAreaInsets.top }
        }
        let phone = TestDevice("iphone-14")
        let (child, bar) = (Witness(), Child("bar", height: 44))
        bar.view.backgroundColor = .red
        let container = phone.show(child.wrapInBar(bar, at: .top))
        #expect(child.top == 91 && child.view.frame == phone.window.bounds)
        #expect(
            container.view.findViews { $0.backgroundColor == .red }.map(\.frame.figures) == [
                [0, 0, 390, 47], [0, 47, 390, 44],
            ])
    }

    @Test func `a 44 pt toolbar's items lie within 766 to 810, and its background reaches 844`() throws {
        let phone = TestDevice("iphone-14")
        let (bar, toolbar) = (UIViewController(), UIToolbar())
        var taps = 0
        toolbar.items = [UIBarButtonItem(primaryAction: UIAction(title: "Back") { _ in taps += 1 })]
        bar.view = toolbar
        phone.show(UIViewController().wrapInBar(bar, at: .bottom))
        let item = try #require(toolbar.findView(label: "Back"))
        #expect(
            item.frameInWindow.minY >= 766 && item.frameInWindow.maxY <= 810
                && toolbar.frame.figures == [0, 766, 390, 44])
        #expect(toolbar.findViews().map(\.frameInWindow.maxY).max() == 844)
        phone.tap(item)
        #expect(taps == 1)
    }

    @Test func `the inset is measured, so it follows a bar's preferred height`() {
        let phone = TestDevice("iphone-14")
        let (child, bar) = (Child("A"), Child("bar"))
        phone.show(child.wrapInBar(bar, at: .bottom))
        #expect(child.view.safeAreaInsets.bottom == 34)
        bar.preferredContentSize.height = 60
        phone.settle()
        #expect(child.view.safeAreaInsets.bottom == 94)
    }

    @Test func `a bar can ride on the keyboard`() {
        let phone = TestDevice("iphone-14")
        let (child, bar) = (Child("A"), Child("bar", height: 44))
        phone.show(child.wrapInBar(bar, at: .aboveKeyboard))
        phone.showKeyboard(height: 300)
        #expect(bar.view.frame.figures == [0, 500, 390, 44] && child.view.safeAreaInsets.bottom == 344)
    }

    @Test(arguments: [BarContainerViewController.Position.top, .bottom], [true, false])
    func `a hidden bar disappears and gives its space back`(
        position: BarContainerViewController.Position, reducesMotion: Bool
    ) {
        let phone = TestDevice("iphone-14")
        phone.isReduceMotionEnabled = reducesMotion
        let (child, bar) = (Child("A"), Child("bar", height: 44))
        let container = phone.show(child.wrapInBar(bar, at: position))
        let (frame, insets) = (bar.view.frame, child.view.safeAreaInsets)
        bar.log.take()
        container.setBarHidden(true)
        phone.settle()
        #expect(child.additionalSafeAreaInsets == .zero && bar.log.take() == ["bar willDisappear", "bar didDisappear"])
        container.setBarHidden(false)
        phone.settle()
        #expect(
            bar.view.frame == frame && bar.view.alpha == 1 && child.view.safeAreaInsets == insets
                && phone.warnings.isEmpty)
    }

    @Test(arguments: [false, true])
    func `a table that avoids the keyboard by itself is inset for it once`(isShownAgain: Bool) {
        let phone = TestDevice("iphone-14")
        let list = List()
        phone.show(list.wrapInBar(Child("bar", height: 50), at: .aboveKeyboard))
        if isShownAgain { phone.showKeyboard(height: 260) }
        phone.showKeyboard()
        #expect(list.tableView.adjustedContentInset.bottom == 386)
        phone.hideKeyboard()
        #expect(list.tableView.adjustedContentInset.bottom == 84)
    }

    @Test func `around tabs, bars stack on the tab bar, and follow it when a push hides it`() {
        let phone = TestDevice("iphone-14")
        let (tabs, list, inner, outer) = (
            UITabBarController(), List(), Child("inner", height: 50), Child("outer", height: 30)
        )
        let navigation = UINavigationController(rootViewController: list)
        tabs.viewControllers = [navigation]
        inner.view.backgroundColor = .red
        let container = phone.show(tabs.wrapInBar(inner, at: .bottom).wrapInBar(outer, at: .bottom))
        #expect(
            tabs.tabBar.frameInWindow.figures == [0, 761, 390, 83]
                && inner.view.frameInWindow.figures == [0, 711, 390, 50])
        #expect(outer.view.frameInWindow.maxY == 711 && list.view.safeAreaInsets.bottom == 163)
        #expect(container.view.findViews { $0.backgroundColor == .red } == [inner.view])
        let pushed = Child("pushed")
        pushed.hidesBottomBarWhenPushed = true
        navigation.pushViewController(pushed, animated: true)
        phone.settle()
        #expect(inner.view.frameInWindow.maxY == 810 && outer.view.frameInWindow.maxY == 760)
        #expect(pushed.view.safeAreaInsets.bottom == 114)
        tabs.unembed()
        phone.settle()
        #expect(navigation.additionalSafeAreaInsets == .zero && phone.warnings.isEmpty)
    }

    @Test(arguments: [BarContainerViewController.Position.top, .bottom])
    func `a bar's colour stays out from under the navigation bar and the tab bar`(
        position: BarContainerViewController.Position
    ) {
        let phone = TestDevice("iphone-14")
        let (tabs, bar) = (UITabBarController(), Child("bar", height: 44))
        bar.view.backgroundColor = .red
        tabs.viewControllers = [UINavigationController(rootViewController: List().wrapInBar(bar, at: position))]
        phone.show(tabs)
        #expect(tabs.view.findViews { $0.backgroundColor == .red } == [bar.view])
    }
}
