public enum UIViewAnimatingState: Int, Sendable { case inactive, active, stopped }

public enum UIViewAnimatingPosition: Int, Sendable { case end, start, current }

/// An animation that can be paused, scrubbed, reversed and stopped.
@preconcurrency @MainActor
public protocol UIViewAnimating: NSObjectProtocol {
    var state: UIViewAnimatingState { get }
    var isRunning: Bool { get }
    var isReversed: Bool { get set }
    var fractionComplete: CGFloat { get set }

    func startAnimation()
    func startAnimation(afterDelay delay: TimeInterval)
    func pauseAnimation()
    func stopAnimation(_ withoutFinishing: Bool)
    func finishAnimation(at finalPosition: UIViewAnimatingPosition)
}

/// An animation that can also be added to while it runs.
@preconcurrency @MainActor
public protocol UIViewImplicitlyAnimating: UIViewAnimating {
    // optional: addAnimations:delayFactor:
    // default: addAnimations(animation)
    func addAnimations(_ animation: @escaping () -> Void, delayFactor: CGFloat)

    // optional: addAnimations:
    // default: animation()
    func addAnimations(_ animation: @escaping () -> Void)

    // optional: addCompletion:
    func addCompletion(_ completion: @escaping (UIViewAnimatingPosition) -> Void)

    // optional: continueAnimationWithTimingParameters:durationFactor:
    // default: startAnimation()
    func continueAnimation(
        withTimingParameters parameters: (any UITimingCurveProvider)?, durationFactor: CGFloat)
}
