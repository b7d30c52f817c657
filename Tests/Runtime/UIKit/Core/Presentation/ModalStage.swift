import OnionTesting
import UIKit

/// A phone that shows A, with B and C ready to be presented.
@MainActor
struct ModalStage {
    let phone: TestDevice
    let log = LifecycleLog()
    let a, b, c: RecordingViewController

    init(_ style: UIModalPresentationStyle, on id: String = "iphone-14", system: Int? = nil) {
        phone = TestDevice(id, system: system)
        (a, b, c) = (.init("A", log: log), .init("B", log: log), .init("C", log: log))
        (b.modalPresentationStyle, c.modalPresentationStyle) = (style, style)
        phone.show(a)
        log.take()
    }

    /// Presents B, and forgets the calls that this made.
    func showB() {
        a.present(b, animated: true)
        phone.settle()
        log.take()
    }
}

/// A custom presentation as apps write it: a panel on the lower half, with a dimming view and an optional driver.
@MainActor
final class PanelTransition: NSObject, UIViewControllerTransitioningDelegate, UIViewControllerAnimatedTransitioning {
    final class Panel: UIPresentationController {
        let dimming = UIView()
        var events: [String] = []

        override var frameOfPresentedViewInContainerView: CGRect {
            let bounds = containerView?.bounds ?? .zero
            return bounds.divided(atDistance: bounds.height / 2, from: .maxYEdge).slice
        }

        override func containerViewWillLayoutSubviews() {
            if !presentedViewController.isBeingDismissed { presentedView?.frame = frameOfPresentedViewInContainerView }
        }

        override func presentationTransitionWillBegin() { containerView?.addSubview(dimming) }
        override func presentationTransitionDidEnd(_ completed: Bool) { events.append("presented \(completed)") }
        override func dismissalTransitionDidEnd(_ completed: Bool) { events.append("dismissed \(completed)") }

        override func dismissalTransitionWillBegin() {
            presentedViewController.transitionCoordinator?.animate(alongsideTransition: { _ in self.dimming.alpha = 0 })
        }
    }

    var driver: UIPercentDrivenInteractiveTransition?
    var usesPropertyAnimator = false

    func presentationController(
        forPresented presented: UIViewController, presenting: UIViewController?, source: UIViewController
    ) -> UIPresentationController? { Panel(presentedViewController: presented, presenting: presenting) }

    func animationController(
        forPresented presented: UIViewController, presenting: UIViewController, source: UIViewController
    ) -> (any UIViewControllerAnimatedTransitioning)? { self }

    func animationController(forDismissed dismissed: UIViewController) -> (any UIViewControllerAnimatedTransitioning)? {
        self
    }

    func interactionControllerForPresentation(using animator: any UIViewControllerAnimatedTransitioning)
        -> (any UIViewControllerInteractiveTransitioning)?
    { driver }

    func interactionControllerForDismissal(using animator: any UIViewControllerAnimatedTransitioning)
        -> (any UIViewControllerInteractiveTransitioning)?
    { driver }

    func transitionDuration(using transitionContext: (any UIViewControllerContextTransitioning)?) -> TimeInterval { 1 }

    func animateTransition(using context: any UIViewControllerContextTransitioning) {
        guard let to = context.viewController(forKey: .to), let from = context.viewController(forKey: .from) else {
            return
        }
        if to.isBeingPresented {
            context.containerView.addSubview(to.view)
            to.view.frame = context.finalFrame(for: to).offsetBy(dx: 0, dy: 400)
        }
        let move = { if to.isBeingPresented { to.view.center.y -= 400 } else { from.view.center.y += 400 } }
        let end = { context.completeTransition(!context.transitionWasCancelled) }
        if usesPropertyAnimator {
            UIViewPropertyAnimator.runningPropertyAnimator(withDuration: 1, delay: 0, animations: move) { _ in end() }
        } else {
            UIView.animate(withDuration: 1, animations: move) { _ in end() }
        }
    }
}
