extension UIView {
    open class var areAnimationsEnabled: Bool { AnimationBatch.isEnabled }

    /// The duration of the animation block that is running, or 0.
    open class var inheritedAnimationDuration: TimeInterval { AnimationBatch.recording?.timing.duration ?? 0 }

    open class func setAnimationsEnabled(_ enabled: Bool) { AnimationBatch.isEnabled = enabled }

    open class func performWithoutAnimation(_ actionsWithoutAnimation: () -> Void) {
        let wereEnabled = areAnimationsEnabled
        setAnimationsEnabled(false)
        AnimationBatch.record(into: nil, actionsWithoutAnimation)
        setAnimationsEnabled(wereEnabled)
    }

    open class func animate(withDuration duration: TimeInterval, animations: @escaping () -> Void) {
        animate(withDuration: duration, animations: animations, completion: nil)
    }

    open class func animate(
        withDuration duration: TimeInterval, animations: @escaping () -> Void, completion: ((Bool) -> Void)? = nil
    ) {
        animate(withDuration: duration, delay: 0, animations: animations, completion: completion)
    }

    open class func animate(
        withDuration duration: TimeInterval, delay: TimeInterval, options: AnimationOptions = [],
        animations: @escaping () -> Void, completion: ((Bool) -> Void)? = nil
    ) {
        let timing = AnimationBatch.Timing(duration: duration, delay: delay, curve: options.curve)
        animate(timing, options: options, animations: animations, completion: completion)
    }

    /// The velocity is in whole distances a second.
    open class func animate(
        withDuration duration: TimeInterval, delay: TimeInterval, usingSpringWithDamping dampingRatio: CGFloat,
        initialSpringVelocity velocity: CGFloat, options: AnimationOptions = [], animations: @escaping () -> Void,
        completion: ((Bool) -> Void)? = nil
    ) {
        let curve = TimingCurve.spring(dampingRatio: dampingRatio, velocity: velocity * duration)
        let timing = AnimationBatch.Timing(duration: duration, delay: delay, curve: curve)
        animate(timing, options: options, animations: animations, completion: completion)
    }

    /// Here the duration is the spring's period; it runs until it has settled.
    @available(iOS 17, *)
    public static func animate(
        springDuration duration: TimeInterval = 0.5, bounce: CGFloat = 0, initialSpringVelocity: CGFloat = 0,
        delay: TimeInterval = 0, options: AnimationOptions = [], animations: () -> Void,
        completion: ((Bool) -> Void)? = nil
    ) {
        let spring = UISpringTimingParameters(
            duration: duration, bounce: bounce, initialVelocity: CGVector(dx: initialSpringVelocity, dy: 0))
        var timing = spring.timing(duration: duration)
        timing.delay = max(delay, 0)
        animate(timing, options: options, animations: animations, completion: completion)
    }

    open class func animateKeyframes(
        withDuration duration: TimeInterval, delay: TimeInterval, options: KeyframeAnimationOptions = [],
        animations: @escaping () -> Void, completion: ((Bool) -> Void)? = nil
    ) {
        if options.rawValue >> 10 & 7 != 0 { RuntimeLog.unsupported("A keyframe calculation mode other than linear") }
        animate(
            withDuration: duration, delay: delay, options: AnimationOptions(rawValue: options.rawValue),
            animations: animations, completion: completion)
    }

    open class func addKeyframe(
        withRelativeStartTime frameStartTime: Double, relativeDuration frameDuration: Double,
        animations: @escaping () -> Void
    ) {
        let start = frameStartTime > 0 ? min(frameStartTime, 1) : 0
        let end = frameDuration > 0 ? min(start + frameDuration, 1) : start
        AnimationBatch.record(into: AnimationBatch.recording, during: start...end, animations)
    }

    /// What every form comes down to. A block within another plays with that one, unless it overrides its timing.
    static func animate(
        _ timing: AnimationBatch.Timing, options: AnimationOptions, animations: () -> Void,
        completion: ((Bool) -> Void)? = nil
    ) {
        var timing = areAnimationsEnabled ? timing : AnimationBatch.Timing(duration: 0)
        if let outer = AnimationBatch.recording, timing.duration > 0 {
            if timing.delay == 0,
                options.isDisjoint(with: [.overrideInheritedDuration, .overrideInheritedCurve, .repeat])
            {
                if let completion { outer.addCompletion { completion($1) } }
                return animations()
            }
            if !options.contains(.overrideInheritedDuration) { timing.duration = outer.timing.duration }
            if !options.contains(.overrideInheritedCurve) { timing.curve = outer.timing.curve }
        }
        timing.repeats = options.contains(.repeat) && timing.duration > 0
        timing.autoreverses = options.contains(.autoreverse)
        let batch = AnimationBatch(timing)
        batch.allowsInteraction = options.contains(.allowUserInteraction)
        batch.beginsFromCurrentState = options.contains(.beginFromCurrentState)
        if let completion { batch.addCompletion { completion($1) } }
        AnimationBatch.record(into: timing.duration + timing.delay > 0 ? batch : nil, animations)
        batch.play()
    }

    /// The layer knows only the resolved colour, so a rewound animation must put back the view's own.
    func backgroundColorDidChange(from oldValue: UIColor?) {
        AnimationBatch.recording?.addUndoStep { [weak self] in self?.backgroundColor = oldValue }
        resolveBackgroundColor()
    }
}
