/// Animates a transition between two view controllers.
@preconcurrency @MainActor
public protocol UIViewControllerAnimatedTransitioning: NSObjectProtocol {
    func transitionDuration(using transitionContext: (any UIViewControllerContextTransitioning)?) -> TimeInterval

    func animateTransition(using transitionContext: any UIViewControllerContextTransitioning)

    // optional: interruptibleAnimatorForTransition:
    // default: UIViewPropertyAnimator.absent
    func interruptibleAnimator(using transitionContext: any UIViewControllerContextTransitioning)
        -> any UIViewImplicitlyAnimating

    // optional: animationEnded:
    func animationEnded(_ transitionCompleted: Bool)
}

/// Drives a transition by a gesture.
@preconcurrency @MainActor
public protocol UIViewControllerInteractiveTransitioning: NSObjectProtocol {
    // optional: completionSpeed
    // default: 1
    var completionSpeed: CGFloat { get }

    // optional: completionCurve
    // default: .easeInOut
    var completionCurve: UIView.AnimationCurve { get }

    // optional: wantsInteractiveStart
    // default: true
    var wantsInteractiveStart: Bool { get }

    func startInteractiveTransition(_ transitionContext: any UIViewControllerContextTransitioning)
}

/// Supplies the objects of a custom presentation.
@preconcurrency @MainActor
public protocol UIViewControllerTransitioningDelegate: NSObjectProtocol {
    // optional: animationControllerForPresentedController:presentingController:sourceController:
    // default: nil
    func animationController(
        forPresented presented: UIViewController, presenting: UIViewController, source: UIViewController
    ) -> (any UIViewControllerAnimatedTransitioning)?

    // optional: animationControllerForDismissedController:
    // default: nil
    func animationController(forDismissed dismissed: UIViewController)
        -> (any UIViewControllerAnimatedTransitioning)?

    // optional: interactionControllerForPresentation:
    // default: nil
    func interactionControllerForPresentation(using animator: any UIViewControllerAnimatedTransitioning)
        -> (any UIViewControllerInteractiveTransitioning)?

    // optional: interactionControllerForDismissal:
    // default: nil
    func interactionControllerForDismissal(using animator: any UIViewControllerAnimatedTransitioning)
        -> (any UIViewControllerInteractiveTransitioning)?

    // optional: presentationControllerForPresentedViewController:presentingViewController:sourceViewController:
    // default: nil
    func presentationController(
        forPresented presented: UIViewController, presenting: UIViewController?, source: UIViewController
    ) -> UIPresentationController?
}
