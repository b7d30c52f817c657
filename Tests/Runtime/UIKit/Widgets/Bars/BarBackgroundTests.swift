import OnionTesting
import Testing

@testable import UIKit

extension UIView {
    fileprivate var barBackground: BarBackgroundView { findViews(BarBackgroundView.self)[0] }
    fileprivate var isDrawnClear: Bool { barBackground.findViews(UIView.self).allSatisfy { $0.backgroundColor == nil } }
}

@MainActor
struct BarBackgroundTests {
    /// Stands a view on the bottom of its superview's safe area.
    func stand(_ bar: UIView, in view: UIView, raised: CGFloat = 0) {
        bar.translatesAutoresizingMaskIntoConstraints = false
        view.addSubview(bar)
        activate(
            bar.leftAnchor.constraint(equalTo: view.leftAnchor), bar.rightAnchor.constraint(equalTo: view.rightAnchor),
            bar.bottomAnchor.constraint(equalTo: view.safeAreaLayoutGuide.bottomAnchor, constant: -raised))
    }

    func scrollingScreen() -> (UIViewController, UIScrollView) {
        let (controller, scrollView) = (UIViewController(), UIScrollView())
        (controller.view, controller.title) = (scrollView, "List")
        scrollView.contentSize = CGSize(width: 100, height: 2000)
        return (controller, scrollView)
    }

    @Test(arguments: [(18, 0, 844), (18, 1, 809), (26, 0, 810)] as [(Int, CGFloat, CGFloat)])
    func `a toolbar reaches the screen's edge only when flush with the safe area, before iOS 26`(
        system: Int, raised: CGFloat, bottom: CGFloat
    ) {
        let (phone, toolbar) = (TestDevice("iphone-14", system: system), UIToolbar())
        stand(toolbar, in: phone.show(UIViewController()).view, raised: raised)
        phone.settle()
        #expect(toolbar.barBackground.frameInWindow.maxY == bottom)
    }

    @Test func `a toolbar in a wrapper that ends at the safe area does not extend`() {
        let (phone, wrapper, toolbar) = (TestDevice("iphone-14"), UIView(), UIToolbar())
        stand(wrapper, in: phone.show(UIViewController()).view)
        stand(toolbar, in: wrapper)
        activate(
            toolbar.topAnchor.constraint(equalTo: wrapper.topAnchor),
            toolbar.heightAnchor.constraint(equalToConstant: 44))
        phone.settle()
        #expect(toolbar.barBackground.frameInWindow.figures == [0, 766, 390, 44])
    }

    @Test func `a toolbar on the safe area of a wrapper that reaches the edge extends`() {
        let (phone, wrapper, toolbar) = (TestDevice("iphone-14"), UIView(), UIToolbar())
        stand(wrapper, in: phone.show(UIViewController()).view, raised: -34)
        stand(toolbar, in: wrapper)
        activate(
            toolbar.topAnchor.constraint(equalTo: wrapper.topAnchor),
            toolbar.heightAnchor.constraint(equalToConstant: 44))
        phone.settle()
        #expect(toolbar.barBackground.frameInWindow.figures == [0, 766, 390, 78])
    }

    @Test func `a free navigation bar extends upward only if its delegate attaches it`() {
        final class Attacher: NSObject, UINavigationBarDelegate {
            func position(for bar: any UIBarPositioning) -> UIBarPosition { .topAttached }
        }
        let (phone, attacher) = (TestDevice("iphone-14"), Attacher())
        let bar = UINavigationBar(frame: CGRect(x: 0, y: 47, width: 390, height: 44))
        phone.show(UIViewController()).view.addSubview(bar)
        phone.settle()
        #expect(bar.barBackground.frameInWindow.minY == 47)
        bar.delegate = attacher
        withExtendedLifetime(attacher) { phone.settle() }
        #expect(bar.barBackground.frameInWindow.figures == [0, 0, 390, 91])
    }

    @Test func `bars are clear until content lies under them`() {
        let (phone, (content, scrollView), tabs) = (TestDevice("iphone-14"), scrollingScreen(), UITabBarController())
        let navigation = UINavigationController(rootViewController: content)
        tabs.viewControllers = [navigation]
        phone.show(tabs)
        #expect(scrollView.contentOffset.y == -91)
        #expect(navigation.navigationBar.isDrawnClear && !tabs.tabBar.isDrawnClear)
        phone.drag(from: CGPoint(x: 200, y: 500), by: CGVector(dx: 0, dy: -100))
        #expect(!navigation.navigationBar.isDrawnClear && !tabs.tabBar.isDrawnClear)
        #expect(navigation.navigationBar.barBackground.frameInWindow.figures == [0, 0, 390, 91])
        scrollView.contentOffset.y = 2000 - 844 + 83
        phone.settle()
        #expect(!navigation.navigationBar.isDrawnClear && tabs.tabBar.isDrawnClear)
    }

    @Test func `a large title scrolls away, and the small one takes over`() {
        let (phone, (content, scrollView)) = (TestDevice("iphone-14"), scrollingScreen())
        let navigation = UINavigationController(rootViewController: content)
        let bar = navigation.navigationBar
        bar.prefersLargeTitles = true
        phone.show(navigation)
        let states = [0, 20, 200, 0].map { (distance: CGFloat) in
            scrollView.contentOffset.y = distance - 143
            phone.settle()
            return [bar.frame.height] + bar.findViews(UILabel.self).map(\.font.pointSize)
        }
        #expect(states == [[96, 34], [76, 34], [44, 17], [96, 34]])
    }

    @Test func `the safe area shrinks with a large title, and a drag ends with the title whole or gone`() {
        let (phone, (content, scrollView)) = (TestDevice("iphone-14"), scrollingScreen())
        let navigation = UINavigationController(rootViewController: content)
        navigation.navigationBar.prefersLargeTitles = true
        phone.show(navigation)
        // A drag leaves out its first 10 points.
        let states = [-30, -50, -110, 150].map { distance in
            phone.drag(from: CGPoint(x: 200, y: 400), by: CGVector(dx: 0, dy: distance))
            return [scrollView.adjustedContentInset.top, scrollView.contentOffset.y]
        }
        #expect(states == [[143, -143], [91, -91], [91, 9], [143, -143]])
    }

    @Test func `bars follow a scroll view that is named, wherever it is`() {
        let (phone, (content, scrollView)) = (TestDevice("iphone-14"), scrollingScreen())
        let parent = UIViewController()
        parent.view.addSubview(UIView())
        parent.addChild(content)
        parent.view.addSubview(content.view)
        let bar = phone.show(UINavigationController(rootViewController: parent)).navigationBar
        scrollView.contentOffset.y = 100
        phone.settle()
        #expect(bar.isDrawnClear && parent.contentScrollView(for: .top) == nil)
        parent.setContentScrollView(scrollView)
        phone.settle()
        #expect(!bar.isDrawnClear && parent.contentScrollView(for: .bottom) === scrollView)
    }

    @Test func `a list is at the same offset after a push and a pop`() {
        let (phone, (content, scrollView)) = (TestDevice("iphone-14"), scrollingScreen())
        let navigation = phone.show(UINavigationController(rootViewController: content))
        scrollView.contentOffset.y = 300
        navigation.pushViewController(UIViewController(), animated: true)
        phone.settle()
        navigation.popViewController(animated: true)
        phone.settle()
        #expect(scrollView.contentOffset.y == 300)
    }

    @Test func `a bar keeps a copy of an appearance, and an item's own comes first`() {
        let (phone, content, appearance) = (TestDevice(), UIViewController(), UINavigationBarAppearance())
        let bar = phone.show(UINavigationController(rootViewController: content)).navigationBar
        func shownColor() -> UIColor? {
            phone.settle()
            return bar.barBackground.subviews[0].backgroundColor
        }
        appearance.backgroundColor = .red
        bar.scrollEdgeAppearance = appearance
        appearance.backgroundColor = .green
        #expect(shownColor() == .red)
        bar.scrollEdgeAppearance?.backgroundColor = .blue
        #expect(shownColor() == .blue)
        content.navigationItem.scrollEdgeAppearance = appearance
        #expect(shownColor() == .green)
    }
}
