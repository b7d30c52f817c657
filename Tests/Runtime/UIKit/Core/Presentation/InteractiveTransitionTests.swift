import OnionTesting
import Testing
import UIKit

@MainActor
struct InteractiveTransitionTests {
    private let delegate = PanelTransition()
    private let driver = UIPercentDrivenInteractiveTransition()

    /// Shows B, and starts to dismiss it interactively.
    private func dismissing(_ style: UIModalPresentationStyle, completion: (() -> Void)? = nil) -> ModalStage {
        let stage = ModalStage(style)
        stage.b.transitioningDelegate = delegate
        stage.showB()
        delegate.driver = driver
        stage.b.dismiss(animated: true, completion: completion)
        stage.phone.advance(by: 0)
        return stage
    }

    @Test(arguments: [false, true])
    func `the view and what runs alongside follow the fraction, and a cancel puts both back`(usesPropertyAnimator: Bool)
        throws
    {
        delegate.usesPropertyAnimator = usesPropertyAnimator
        var completions = 0
        let stage = dismissing(.custom) { completions += 1 }
        let panel = try #require(stage.b.presentationController as? PanelTransition.Panel)
        driver.update(0.25)
        stage.phone.settle()
        #expect(
            stage.b.view.layer.presentation()?.frame.minY == 522 && panel.dimming.layer.presentation()?.opacity == 0.75)
        driver.cancel()
        stage.phone.settle()
        #expect(stage.log.take() == ["B willDisappear", "B willAppear", "B didAppear"])
        #expect(stage.b.view.frame == CGRect(x: 0, y: 422, width: 390, height: 422) && panel.dimming.alpha == 1)
        #expect(panel.events == ["presented true", "dismissed false"] && completions == 0 && !stage.b.isBeingDismissed)
    }

    @Test func `a finish plays what is left, and the coordinator hears first`() {
        var events: [String] = []
        let stage = dismissing(.custom) { events.append("completion") }
        stage.b.transitionCoordinator?.notifyWhenInteractionChanges { events.append("cancelled \($0.isCancelled)") }
        stage.b.transitionCoordinator?.animate(alongsideTransition: nil) { _ in events.append("coordinator") }
        driver.update(0.75)
        driver.finish()
        stage.phone.advance(by: 0.2)
        #expect(events == ["cancelled false"])
        stage.phone.advance(by: 0.05)
        #expect(events == ["cancelled false", "coordinator", "completion"] && stage.a.transitionCoordinator == nil)
    }

    @Test func `a cancelled full-screen dismissal takes the presenter away again`() {
        let stage = dismissing(.fullScreen)
        driver.update(0.5)
        #expect(stage.a.view.window != nil)
        driver.cancel()
        stage.phone.settle()
        #expect(
            stage.log.take() == [
                "B willDisappear", "A willAppear", "A willDisappear", "A didDisappear", "B willAppear", "B didAppear",
            ])
        #expect(stage.a.view.window == nil)
    }

    @Test func `a rotation in mid-dismissal leaves the view in its new place`() {
        let stage = dismissing(.custom)
        driver.update(0.5)
        stage.phone.rotate(to: .landscape)
        driver.cancel()
        stage.phone.settle()
        #expect(stage.b.view.frame == CGRect(x: 0, y: 195, width: 844, height: 195))
    }

    @Test func `a cancelled presentation leaves nothing behind`() {
        let stage = ModalStage(.fullScreen)
        (stage.b.transitioningDelegate, delegate.driver) = (delegate, driver)
        stage.a.present(stage.b, animated: true)
        stage.phone.advance(by: 0)
        driver.update(0.3)
        driver.cancel()
        stage.phone.settle()
        #expect(stage.a.presentedViewController == nil && stage.phone.window.subviews == [stage.a.view])
        #expect(stage.log.unpairedCalls.isEmpty && stage.log.take().last == "A didAppear")
    }

    @Test func `an interruptible animator can be caught while it plays, and sent back`() {
        final class Fade: NSObject, UIViewControllerTransitioningDelegate, UIViewControllerAnimatedTransitioning {
            let driver = UIPercentDrivenInteractiveTransition()
            private var animator: UIViewPropertyAnimator?

            func animationController(forDismissed dismissed: UIViewController) -> (
                any UIViewControllerAnimatedTransitioning
            )? { self }
            func interactionControllerForDismissal(using animator: any UIViewControllerAnimatedTransitioning)
                -> (any UIViewControllerInteractiveTransitioning)?
            { driver }
            func transitionDuration(using context: (any UIViewControllerContextTransitioning)?) -> TimeInterval { 1 }
            func animateTransition(using context: any UIViewControllerContextTransitioning) {
                interruptibleAnimator(using: context).startAnimation()
            }
            func interruptibleAnimator(using context: any UIViewControllerContextTransitioning)
                -> any UIViewImplicitlyAnimating
            {
                if let animator { return animator }
                let made = UIViewPropertyAnimator(duration: 1, curve: .linear) {
                    context.view(forKey: .from)?.alpha = 0
                }
                made.addCompletion { context.completeTransition($0 == .end) }
                animator = made
                return made
            }
        }
        let (stage, fade) = (ModalStage(.overFullScreen), Fade())
        (stage.b.transitioningDelegate, fade.driver.wantsInteractiveStart) = (fade, false)
        stage.showB()
        stage.b.dismiss(animated: true)
        stage.phone.advance(by: 0.4)
        fade.driver.pause()
        #expect(abs(fade.driver.percentComplete - 0.4) < 1e-6)
        fade.driver.cancel()
        stage.phone.settle()
        #expect(stage.a.presentedViewController === stage.b && stage.b.view.alpha == 1)
    }
}
