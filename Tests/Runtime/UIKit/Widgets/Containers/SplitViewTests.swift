@_spi(OnionRuntime) import OnionFoundation
import OnionTesting
import Testing
import UIKit

@MainActor
struct SplitViewTests {
    @Test func `columns share one stack on a phone, and part where the width becomes regular`() {
        let phone = TestDevice("iphone-8-plus")
        let (split, list, detail) = (
            UISplitViewController(style: .doubleColumn), UIViewController(), UIViewController()
        )
        split.setViewController(list, for: .primary)
        split.setViewController(detail, for: .secondary)
        phone.show(split)
        #expect(split.isCollapsed)
        #expect(list.navigationController?.viewControllers == [list, detail])
        phone.rotate(to: .landscape)
        #expect(list.view.frameInWindow.width == 320)
        #expect(detail.view.frameInWindow.minX == 320.5)
        #expect(detail.splitViewController === split)
        #expect(phone.warnings == [])
    }

    @Test func `a detail is pushed on a phone`() {
        let phone = TestDevice("iphone-14")
        let (split, list, detail) = (UISplitViewController(), UIViewController(), UIViewController())
        split.viewControllers = [UINavigationController(rootViewController: list)]
        phone.show(split)
        list.showDetailViewController(UINavigationController(rootViewController: detail), sender: nil)
        phone.settle()
        #expect(list.navigationController?.topViewController === detail)
        #expect(detail.view.window != nil)
    }

    @Test func `an inspector is kept, and showing it says that it cannot be`() {
        let (phone, split, inspector) = (
            TestDevice("iphone-14"), UISplitViewController(style: .doubleColumn), UIViewController()
        )
        split.setViewController(UIViewController(), for: .primary)
        split.setViewController(inspector, for: .inspector)
        phone.show(split)
        let warnings = RuntimeLog.capture { split.show(.inspector) }
        #expect(split.viewController(for: .inspector) === inspector && inspector.viewIfLoaded?.window == nil)
        #expect(warnings.count == 1 && warnings[0].contains("inspector"))
    }
}
