import Onion
import OnionTesting
import Testing
import UIKit

@MainActor
final class ModalContainerTests {
    let log = LifecycleLog()
    lazy var phone = TestDevice("iphone-14")
    lazy var root = phone.show(Child("root", log: log))
    lazy var content = Child("content", log: log)
    var dismissals = 0

    func present(
        _ style: ModalContainerViewController.Style = .fullScreen,
        side: ModalContainerViewController.CloseButtonSide? = .trailing
    ) -> ModalContainerViewController {
        _ = root
        let modal = content.wrapInModalContainer(style: style, closeButtonSide: side)
        modal.onDismiss = { [weak self] in self?.dismissals += 1 }
        root.present(modal, animated: true)
        phone.settle()
        log.take()
        return modal
    }

    func pull(_ distance: CGFloat) -> TestFinger {
        phone.touchDown(at: CGPoint(x: 200, y: 200)).move(by: CGVector(dx: 0, dy: distance)).hold(for: 0.2)
    }

    func addList() -> UIScrollView {
        let list = UIScrollView()
        content.view.pinToBounds(list)
        list.contentSize = CGSize(width: 390, height: 3000)
        phone.settle()
        return list
    }

    @Test func `full screen, the presenter disappears and the button's height joins the safe area`() {
        let modal = present()
        #expect(root.view.window == nil && content.view.frameInWindow == phone.window.bounds)
        #expect(modal.closeButton.frameInWindow.figures == [344, 47, 30, 30] && content.view.safeAreaInsets.top == 77)
    }

    @Test func `the button changes sides, also with the reading direction, and frees its space when it goes`() {
        phone.layoutDirection = .rightToLeft
        let modal = present()
        #expect(modal.closeButton.frame.minX == 16)
        modal.closeButtonSide = .leading
        phone.settle()
        #expect(modal.closeButton.frame.minX == 344)
        modal.closeButtonSide = nil
        phone.settle()
        #expect(content.view.safeAreaInsets.top == 47)
    }

    @Test func `a card leaves the presenter in sight, and closes with a tap beside it`() {
        let modal = present(.card)
        #expect(modal.view.frameInWindow.figures == [0, 57, 390, 787] && root.view.window != nil)
        phone.rotate(to: .landscape)
        #expect(modal.view.frameInWindow == phone.window.bounds && modal.view.layer.cornerRadius == 0)
        phone.rotate(to: .portrait)
        phone.tap(at: CGPoint(x: 100, y: 50))
        #expect(root.presentedViewController == nil && dismissals == 1)
    }

    @Test(arguments: [ModalContainerViewController.Style.fullScreen, .card])
    func `a swipe that is let go restores the frame, and is no dismissal`(style: ModalContainerViewController.Style)
        throws
    {
        let modal = present(style)
        let (frame, insets) = (modal.view.frameInWindow, content.view.safeAreaInsets)
        let finger = pull(150)
        let shown = try #require(modal.view.layer.presentation()).frame.minY - frame.minY
        #expect((120...140).contains(shown))
        #expect(content.view.safeAreaInsets == insets)
        finger.lift()
        phone.settle()
        #expect(
            log.take().filter { $0.hasPrefix("content") } == [
                "content willDisappear", "content willAppear", "content didAppear",
            ])
        #expect(modal.view.frameInWindow == frame && content.view.safeAreaInsets == insets)
        #expect(dismissals == 0 && log.unpairedCalls.isEmpty && modal.additionalSafeAreaInsets == .zero)
    }

    @Test(
        arguments: ["drag", "flick", "button", "escape", "code", "covered"],
        [ModalContainerViewController.Style.fullScreen, .card])
    func `each way to dismiss calls back once`(way: String, style: ModalContainerViewController.Style) {
        let modal = present(style)
        switch way {
        case "drag": pull(500).lift()
        case "flick": phone.swipe(from: CGPoint(x: 200, y: 200), by: CGVector(dx: 0, dy: 150), duration: 0.1)
        case "button": phone.tap(modal.closeButton)
        case "escape": #expect(phone.performEscape())
        case "code": content.dismiss(animated: false)
        default:
            content.present(UIViewController().wrapInModalContainer(), animated: false)
            phone.settle()
            root.dismiss(animated: true)
        }
        phone.settle()
        #expect(dismissals == 1 && root.presentedViewController == nil && log.unpairedCalls.isEmpty)
        #expect(root.view.frameInWindow == phone.window.bounds && root.view.window != nil)
    }

    @Test func `presented as a system sheet, it still calls back once`() {
        let modal = content.wrapInModalContainer()
        (modal.modalPresentationStyle, modal.transitioningDelegate) = (.pageSheet, nil)
        modal.onDismiss = { [weak self] in self?.dismissals += 1 }
        root.present(modal, animated: true)
        phone.settle()
        phone.tap(modal.closeButton)
        #expect(dismissals == 1)
    }

    @Test func `modal content refuses all but the button, and the closure has the last word`() {
        let modal = present()
        content.isModalInPresentation = true
        pull(500).lift()
        phone.settle()
        #expect(!phone.performEscape() && log.take().isEmpty)
        var causes: [ModalContainerViewController.DismissalCause] = []
        modal.shouldDismiss = {
            causes.append($0)
            return false
        }
        pull(500).lift()
        phone.tap(modal.closeButton)
        #expect(causes == [.swipe, .closeButton] && dismissals == 0)
        modal.shouldDismiss = nil
        phone.tap(modal.closeButton)
        #expect(dismissals == 1)
    }

    @Test func `a list scrolls to its top before the same finger dismisses`() {
        _ = present()
        let list = addList()
        list.contentOffset.y = 100
        let finger = pull(120)
        #expect(list.contentOffset.y == -10 && log.take().isEmpty)
        finger.move(by: CGVector(dx: 0, dy: 500)).hold(for: 0.2)
        #expect(list.contentOffset.y == -list.adjustedContentInset.top)
        finger.lift()
        phone.settle()
        #expect(dismissals == 1)
    }

    @Test func `swipes up and sideways dismiss nothing`() {
        _ = present()
        let list = addList()
        phone.drag(from: CGPoint(x: 200, y: 600), by: CGVector(dx: 0, dy: -310))
        phone.drag(from: CGPoint(x: 20, y: 300), by: CGVector(dx: 300, dy: 0))
        #expect(list.contentOffset.y == 223 && log.take().isEmpty)
    }

    @Test(arguments: [ModalContainerViewController.Style.fullScreen, .card], [true, false])
    func `turning the device in mid-dismissal leaves no blank screen`(
        style: ModalContainerViewController.Style, isHeld: Bool
    ) {
        let modal = present(style)
        let finger = pull(500)
        if !isHeld { finger.lift() }
        phone.advance(by: 0.03)
        phone.rotate(to: .landscape, settling: false)
        if isHeld { finger.lift() }
        phone.settle()
        #expect((isHeld ? modal : root).view.frameInWindow.figures == [0, 0, 844, 390])
        #expect(dismissals == (isHeld ? 0 : 1) && log.unpairedCalls.isEmpty && modal.additionalSafeAreaInsets == .zero)
    }

    @Test func `with Reduce Motion it fades in its place`() throws {
        phone.isReduceMotionEnabled = true
        let modal = content.wrapInModalContainer()
        root.present(modal, animated: true)
        phone.advance(by: 0.1)
        let layer = try #require(modal.view.layer.presentation())
        #expect(layer.frame.minY == 0 && layer.opacity > 0 && layer.opacity < 1)
    }

    @Test func `VoiceOver reaches the close button by name, and not the presenter behind a card`() {
        root.view.isAccessibilityElement = true
        _ = present(.card)
        #expect(phone.accessibilityElements.map(\.accessibilityLabel) == ["Close"])
    }

    @Test func `a form inside a navigation controller cannot be swiped away`() {
        content.isModalInPresentation = true
        root.present(UINavigationController(rootViewController: content).wrapInModalContainer(), animated: false)
        pull(500).lift()
        phone.settle()
        #expect(root.presentedViewController != nil)
    }

    @Test func `a card is as high as its content prefers, follows that, and rises with the keyboard`() {
        content.preferredContentSize.height = 200
        let modal = present(.card)
        #expect(content.view.safeAreaLayoutGuide.layoutFrame.height == 200 && modal.view.frameInWindow.maxY == 844)
        content.preferredContentSize.height = 300
        phone.settle()
        // The close button takes 46, and the home indicator 34.
        #expect(modal.view.frameInWindow.height == 380)
        phone.showKeyboard(height: 300)
        #expect(modal.view.frameInWindow.height == 646)
    }

    @Test func `nothing shows through the close button`() throws {
        let modal = present()
        let backing = try #require(modal.view.subviews.dropLast().last)
        #expect(backing.frame == modal.closeButton.frame && backing.backgroundColor?.cgColor.alpha == 1)
    }

    @Test func `a zoom starts at its tile, follows a swipe back towards it, and can be let go`() throws {
        let tile = UIView(frame: CGRect(x: 20, y: 500, width: 130, height: 100))
        root.view.addSubview(tile)
        let modal = content.wrapInModalContainer(style: .zoom(from: tile))
        root.present(modal, animated: true)
        phone.advance(by: 0)
        func seen() -> CGRect? { modal.view.superview?.layer.presentation()?.frame }
        #expect(seen()?.figures == tile.frame.figures)
        phone.settle()
        #expect(content.view.frameInWindow == phone.window.bounds && content.view.safeAreaInsets.top == 77)

        let finger = pull(221)
        let frame = try #require(seen())
        #expect(
            abs(frame.width - 325) < 8 && abs(frame.minY - 125) < 15 && abs(content.view.safeAreaInsets.top - 77) < 0.1)
        finger.lift()
        phone.settle()
        #expect(content.view.frameInWindow == phone.window.bounds && modal.additionalSafeAreaInsets == .zero)
        pull(500).lift()
        phone.settle()
        #expect(root.presentedViewController == nil && log.unpairedCalls.isEmpty && phone.warnings.isEmpty)
    }

    @Test func `a zoom whose tile has gone is still dismissed`() {
        let tile = UIView(frame: CGRect(x: 20, y: 500, width: 130, height: 100))
        root.view.addSubview(tile)
        let modal = present(.zoom(from: tile))
        tile.removeFromSuperview()
        phone.tap(modal.closeButton)
        #expect(dismissals == 1 && root.view.window != nil)
    }

    @Test func `the swipe drives a transition of one's own`() throws {
        final class Fade: NSObject, UIViewControllerTransitioningDelegate, UIViewControllerAnimatedTransitioning {
            func animationController(forDismissed dismissed: UIViewController) -> (
                any UIViewControllerAnimatedTransitioning
            )? { self }
            func transitionDuration(using context: (any UIViewControllerContextTransitioning)?) -> TimeInterval { 1 }

            func animateTransition(using context: any UIViewControllerContextTransitioning) {
                UIView.animate(withDuration: 1) {
                    context.view(forKey: .from)?.alpha = 0
                } completion: { _ in
                    context.completeTransition(!context.transitionWasCancelled)
                }
            }
        }
        let (fade, modal) = (Fade(), content.wrapInModalContainer())
        modal.transitioningDelegate = fade
        modal.onDismiss = { [weak self] in self?.dismissals += 1 }
        root.present(modal, animated: true)
        phone.settle()
        let finger = pull(432)
        let layer = try #require(modal.view.layer.presentation())
        #expect(abs(layer.opacity - 0.5) < 0.05 && layer.frame.minY == 0)
        finger.lift()
        phone.settle()
        withExtendedLifetime(fade) { #expect(dismissals == 1) }
    }
}
