import Onion
import OnionTesting
import Testing
import UIKit

@MainActor
struct OnboardingTests {
    final class Actions: OnboardingViewControllerDatasource {
        var supportingViews: [UIView]

        init(heights: [CGFloat]) {
            supportingViews = heights.map { height in
                let view = UIView()
                view.heightAnchor.constraint(equalToConstant: height).isActive = true
                return view
            }
        }
    }

    func show(contentHeight: CGFloat?, actions: Actions?, on phone: TestDevice) -> (OnboardingViewController, UIView) {
        let (template, content) = (OnboardingViewController(), Child("content"))
        content.height = contentHeight
        template.embedController(content, actionsDatasource: actions)
        phone.show(template)
        return (template, content.view)
    }

    @Test func `content is centred between the safe area's top and the buttons, which are stacked at the bottom`() {
        let phone = TestDevice("iphone-14")
        let actions = Actions(heights: [30, 50])
        let (template, content) = show(contentHeight: 201, actions: actions, on: phone)
        #expect(actions.supportingViews.map(\.frameInWindow.figures) == [[16, 702, 358, 30], [16, 744, 358, 50]])
        #expect(content.frameInWindow.figures == [0, 266, 390, 201])
        phone.drag(from: CGPoint(x: 100, y: 300), by: CGVector(dx: 0, dy: -100))
        #expect(template.scrollView.contentOffset.y == -47 && phone.warnings.isEmpty)
    }

    @Test func `content with no height and no buttons takes the safe area`() {
        #expect(
            show(contentHeight: nil, actions: nil, on: TestDevice("iphone-14")).1.frameInWindow.figures == [
                0, 47, 390, 763,
            ])
    }

    @Test func `content that is too tall starts at the top, and scrolls to its end above the buttons`() {
        let phone = TestDevice("iphone-14")
        let content = show(contentHeight: 900, actions: Actions(heights: [50]), on: phone).1
        #expect(content.frameInWindow.minY == 47)
        phone.drag(from: CGPoint(x: 100, y: 600), by: CGVector(dx: 0, dy: -500))
        #expect(content.frameInWindow.maxY == 728)
    }

    @Test func `buttons stay above the keyboard`() {
        let phone = TestDevice("iphone-14")
        let actions = Actions(heights: [50])
        _ = show(contentHeight: 900, actions: actions, on: phone)
        phone.showKeyboard(height: 300)
        #expect(actions.supportingViews[0].frameInWindow.maxY == 528)
        phone.rotate(to: .landscape)
        #expect(phone.warnings.isEmpty)
    }

    @Test func `buttons that are too large take half the room, and scroll`() {
        let phone = TestDevice("iphone-8")
        let actions = Actions(heights: [300, 300])
        let (template, _) = show(contentHeight: 100, actions: actions, on: phone)
        #expect(template.scrollView.frame.maxY == 343.5)
        phone.drag(from: CGPoint(x: 100, y: 650), by: CGVector(dx: 0, dy: -600))
        #expect(actions.supportingViews[1].frameInWindow.maxY == 651 && phone.warnings.isEmpty)
    }

    @Test func `supporting views are read again on request, and go with their content`() {
        let phone = TestDevice("iphone-14")
        let actions = Actions(heights: [30, 50])
        let (template, _) = show(contentHeight: 100, actions: actions, on: phone)
        let removed = actions.supportingViews.removeFirst()
        template.reloadSupportingViews()
        #expect(removed.window == nil && actions.supportingViews[0].window != nil)
        template.embedController(Child("next"))
        #expect(actions.supportingViews[0].window == nil)
    }

    @Test func `the field that is being edited ends up above the buttons and the keyboard`() {
        let phone = TestDevice("iphone-14")
        let actions = Actions(heights: [50])
        let (template, _) = show(contentHeight: 660, actions: actions, on: phone)
        let field = template.innermost.addField(at: 600)
        phone.tap(field)
        #expect(
            field.frameInWindow.maxY <= actions.supportingViews[0].frameInWindow.minY && field.frameInWindow.minY > 47)
    }

    @Test func `the buttons come from the page that shows, inside any containers`() {
        final class Page: UIViewController, OnboardingViewControllerDatasource {
            var supportingViews: [UIView] = []

            override func viewDidLoad() { supportingViews = [UISwitch()] }
        }
        let phone = TestDevice("iphone-14")
        let pages = [Page(), Page()]
        let pager = PagerViewController(pages: pages)
        phone.show(WrapperViewController(content: pager).wrapInOnboarding())
        #expect(
            phone.window.findViews(UISwitch.self) == pages[0].supportingViews && pages[0].supportingViews.count == 1)
        phone.swipe(from: CGPoint(x: 300, y: 400), by: CGVector(dx: -200, dy: 0))
        #expect(
            phone.window.findViews(UISwitch.self) == pages[1].supportingViews && pages[1].supportingViews.count == 1)
    }
}
