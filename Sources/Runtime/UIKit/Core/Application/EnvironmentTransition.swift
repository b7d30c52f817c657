/// The coordinator of a change that the device makes, such as a rotation. It plays at once, with no animation.
@MainActor
final class EnvironmentTransition: NSObject, UIViewControllerTransitionCoordinator {
    typealias Step = (any UIViewControllerTransitionCoordinatorContext) -> Void

    let containerView: UIView
    let targetTransform: CGAffineTransform
    let isAnimated: Bool = false
    let presentationStyle: UIModalPresentationStyle = .none
    let initiallyInteractive: Bool = false
    let isInterruptible: Bool = false
    let isInteractive: Bool = false
    let isCancelled: Bool = false
    let transitionDuration: TimeInterval = 0
    let percentComplete: CGFloat = 0
    let completionVelocity: CGFloat = 1
    let completionCurve: UIView.AnimationCurve = .easeInOut

    private var animations: [Step] = []
    private var completions: [Step] = []

    init(in window: UIWindow, turningBy angle: CGFloat) {
        containerView = window
        targetTransform = CGAffineTransform(rotationAngle: angle)
    }

    /// Runs what was asked for, once the change has been made.
    func play() {
        containerView.layoutIfNeeded()
        for animation in exchange(&animations, with: []) { animation(self) }
        containerView.layoutIfNeeded()
        for completion in exchange(&completions, with: []) { completion(self) }
    }

    func viewController(forKey key: UITransitionContextViewControllerKey) -> UIViewController? { nil }
    func view(forKey key: UITransitionContextViewKey) -> UIView? { nil }

    func animate(alongsideTransition animation: Step?, completion: Step?) -> Bool {
        if let animation { animations.append(animation) }
        if let completion { completions.append(completion) }
        return true
    }

    func animateAlongsideTransition(in view: UIView?, animation: Step?, completion: Step?) -> Bool {
        animate(alongsideTransition: animation, completion: completion)
    }

    /// It is never interactive, so the handler is never due.
    func notifyWhenInteractionChanges(_ handler: @escaping Step) {}
}
