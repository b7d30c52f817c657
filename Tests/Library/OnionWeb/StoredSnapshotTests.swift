import Onion
import OnionWeb
import Testing
import UIKit

@testable import OnionTesting

/// Snapshots of version 1 list the containers' private views. They must pass for as long as the screen is the same.
@MainActor
struct StoredSnapshotTests {
    final class Page: UIViewController, OnboardingViewControllerDatasource {
        let mark = UIView(frame: CGRect(x: 10, y: 20, width: 30, height: 40))
        let supportingViews: [UIView] = [UISwitch()]

        override func viewDidLoad() {
            view.addSubview(mark)
            preferredContentSize.height = 50
        }
    }

    final class Totals: BarContainerViewController {}

    func show(_ name: String, around page: Page) -> TestDevice {
        let phone = TestDevice("iphone-14")
        switch name {
        case "onboarding": phone.show(page.wrapInOnboarding().wrapInModalContainer())
        case "pager":
            let pager = PagerViewController(pages: [Page(), page])
            phone.show(Totals(content: pager, bar: Page(), position: .bottom))
            pager.showPage(at: 1)
        case "drawer": phone.show(Page().wrapInDrawer(page)).setOpen(true)
        default: phone.show(WebViewController().wrapInBar(page, at: .top))
        }
        phone.settle()
        return phone
    }

    nonisolated static let stored = [
        "onboarding": """
        onion frames 1
        UIWindow (0, 0, 390, 844)
          ModalContainerViewController: UIView (0, 0, 390, 844)
            OnboardingViewController: UIView (0, 0, 390, 844)
              UIScrollView (0, 0, 390, 747)
                Page: UIView (0, 0, 390, 670)
                  UIView (10, 20, 30, 40)
              SupportingViewsPanel (16, 747, 358, 63)
                UIStackView (0, 0, 358, 63)
                  UISwitch (0, 16, 360, 31)
            UIButton (344, 47, 30, 30)
        """,
        "pager": """
        onion frames 1
        UIWindow (0, 0, 390, 844)
          Totals: UIView (0, 0, 390, 844)
            PagerViewController: UIView (0, 0, 390, 844)
              PagerTrack (0, 0, 390, 844)
                PagerSlot (390, 0, 390, 844)
                  Page: UIView (0, 0, 390, 844)
                    UIView (10, 20, 30, 40)
              UIPageControl (142.67, 734, 104.67, 26) hidden
            UIView (0, 810, 390, 34)
            Page: UIView (0, 760, 390, 50)
              UIView (10, 20, 30, 40)
        """,
        "drawer": """
        onion frames 1
        UIWindow (0, 0, 390, 844)
          DrawerViewController: UIView (0, 0, 390, 844)
            Page: UIView (0, 0, 390, 844)
              UIView (10, 20, 30, 40)
            DimmingView (0, 0, 390, 844)
            Page: UIView (0, 0, 312, 844)
              UIView (10, 20, 30, 40)
        """,
        "web": """
        onion frames 1
        UIWindow (0, 0, 390, 844)
          BarContainerViewController: UIView (0, 0, 390, 844)
            WebViewController: WKWebView (0, 0, 390, 844)
              FailureView (0, 0, 390, 844) hidden
            UIView (0, 0, 390, 47)
            Page: UIView (0, 47, 390, 50)
              UIView (10, 20, 30, 40)
        """,
    ]

    @Test(arguments: stored.keys.sorted())
    func `a stored tree passes, and fails once a view of the app's has moved`(name: String) throws {
        let page = Page()
        let (phone, stored) = (show(name, around: page), try #require(Self.stored[name]))
        func difference() -> String? {
            let tree = FrameTree(of: phone.window)
            return FrameTreeComparison(tolerance: 0)
                .difference(from: stored, to: tree.text, barContainerNames: tree.barContainerNames)
        }
        #expect(difference() == nil)
        page.mark.frame.origin.x += 0.5
        #expect(difference() != nil)
    }

    @Test func `a new tree has none of the containers' private views`() {
        #expect(
            FrameTree(of: show("pager", around: Page()).window).text == """
                onion frames 2
                UIWindow (0, 0, 390, 844)
                  Totals: UIView (0, 0, 390, 844)
                    PagerViewController: UIView (0, 0, 390, 844)
                      Page: UIView (0, 0, 390, 844)
                        UIView (10, 20, 30, 40)
                      UIPageControl (142.67, 734, 104.67, 26) hidden
                    Page: UIView (0, 760, 390, 50)
                      UIView (10, 20, 30, 40)

                """)
    }
}
