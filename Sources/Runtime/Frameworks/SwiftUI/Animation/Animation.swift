public struct Transaction: Equatable, Sendable {
    public var animation: Animation?
    public var disablesAnimations: Bool = false

    public init() {}
    public init(animation: Animation?) { self.animation = animation }
}

@discardableResult
public func withTransaction<Result>(_ transaction: Transaction, _ body: () throws -> Result) rethrows -> Result {
    guard MainQueue.isCurrent else { return try body() }
    let outer = MainActor.assumeIsolated { exchange(&Graph.transaction, with: transaction) }
    defer { MainActor.assumeIsolated { Graph.transaction = outer } }
    return try body()
}

@discardableResult
public func withAnimation<Result>(_ animation: Animation? = .default, _ body: () throws -> Result) rethrows -> Result {
    try withTransaction(Transaction(animation: animation), body)
}

@available(iOS 17, *)
@discardableResult
public func withAnimation<Result>(
    _ animation: Animation? = .default, _ body: () throws -> Result, completion: @escaping () -> Void
) rethrows -> Result {
    defer { AnimationClock.schedule(after: animation?.totalDuration ?? 0, awaited: true) { completion() } }
    return try withAnimation(animation, body)
}

public struct Animation: Equatable, Sendable {
    public static let `default`: Animation = spring(response: 0.55, dampingFraction: 1)

    private var curve: TimingCurve
    private var duration: Double
    private var delay: Double = 0
    /// Nil for ever.
    private var count: Int? = 1
    private var autoreverses: Bool = false

    public static var linear: Animation { linear(duration: 0.35) }
    public static var easeIn: Animation { easeIn(duration: 0.35) }
    public static var easeOut: Animation { easeOut(duration: 0.35) }
    public static var easeInOut: Animation { easeInOut(duration: 0.35) }
    public static var spring: Animation { spring() }
    public static var interactiveSpring: Animation { interactiveSpring() }
    public static var smooth: Animation { smooth() }
    public static var snappy: Animation { snappy() }
    public static var bouncy: Animation { bouncy() }

    public static func linear(duration: TimeInterval) -> Animation { Animation(curve: .linear, duration: duration) }
    public static func easeIn(duration: TimeInterval) -> Animation { Animation(curve: .easeIn, duration: duration) }
    public static func easeOut(duration: TimeInterval) -> Animation { Animation(curve: .easeOut, duration: duration) }
    public static func easeInOut(duration: TimeInterval) -> Animation {
        Animation(curve: .easeInOut, duration: duration)
    }

    public static func timingCurve(
        _ p1x: Double, _ p1y: Double, _ p2x: Double, _ p2y: Double, duration: TimeInterval = 0.35
    ) -> Animation {
        Animation(curve: .cubic(p1x, p1y, p2x, p2y), duration: duration)
    }

    @_disfavoredOverload
    public static func spring(response: Double = 0.5, dampingFraction: Double = 0.825, blendDuration: TimeInterval = 0)
        -> Animation
    {
        let ratio = min(max(dampingFraction, 0.01), 1)
        return Animation(
            curve: .spring(dampingRatio: ratio),
            duration: TimingCurve.settlingTime(dampingRatio: ratio, frequency: 2 * .pi / max(response, 0.001)))
    }

    public static func spring(duration: TimeInterval = 0.5, bounce: Double = 0, blendDuration: Double = 0) -> Animation
    { spring(response: duration, dampingFraction: 1 - bounce) }

    public static func interactiveSpring(
        response: Double = 0.15, dampingFraction: Double = 0.86, blendDuration: TimeInterval = 0.25
    ) -> Animation {
        spring(response: response, dampingFraction: dampingFraction)
    }

    public static func interpolatingSpring(
        mass: Double = 1, stiffness: Double, damping: Double, initialVelocity: Double = 0
    ) -> Animation {
        spring(
            response: 2 * .pi * (mass / stiffness).squareRoot(),
            dampingFraction: damping / (2 * (mass * stiffness).squareRoot()))
    }

    public static func interpolatingSpring(
        duration: TimeInterval = 0.5, bounce: Double = 0, initialVelocity: Double = 0
    ) -> Animation { spring(duration: duration, bounce: bounce) }
    public static func smooth(duration: TimeInterval = 0.5, extraBounce: Double = 0) -> Animation {
        spring(duration: duration, bounce: extraBounce)
    }
    public static func snappy(duration: TimeInterval = 0.5, extraBounce: Double = 0) -> Animation {
        spring(duration: duration, bounce: 0.15 + extraBounce)
    }
    public static func bouncy(duration: TimeInterval = 0.5, extraBounce: Double = 0) -> Animation {
        spring(duration: duration, bounce: 0.3 + extraBounce)
    }

    public func delay(_ delay: TimeInterval) -> Animation { changed { $0.delay += delay } }
    public func speed(_ speed: Double) -> Animation {
        changed { ($0.duration, $0.delay) = (duration / max(speed, 0.001), delay / max(speed, 0.001)) }
    }
    public func repeatForever(autoreverses: Bool = true) -> Animation {
        changed { ($0.count, $0.autoreverses) = (nil, autoreverses) }
    }
    public func repeatCount(_ repeatCount: Int, autoreverses: Bool = true) -> Animation {
        changed { ($0.count, $0.autoreverses) = (max(repeatCount, 1), autoreverses) }
    }

    var isEndless: Bool { count == nil }
    var totalDuration: Double { delay + duration * Double(count ?? 1) }

    /// Nil once it has ended.
    func progress(after elapsed: Double) -> Double? {
        guard duration > 0, isEndless || elapsed < totalDuration else { return nil }
        let phase = (max(elapsed - delay, 0) / duration).truncatingRemainder(dividingBy: autoreverses ? 2 : 1)
        return curve.progress(at: 1 - abs(1 - phase))
    }

    /// Animates the changes that `body` makes to views. With nil they take effect at once.
    @MainActor static func perform(_ animation: Animation?, _ body: () -> Void) {
        guard let animation, AnimationBatch.isEnabled else { return AnimationBatch.record(into: nil, body) }
        var timing = AnimationBatch.Timing(duration: animation.duration, delay: animation.delay, curve: animation.curve)
        timing.repeats = animation.count != 1
        timing.autoreverses = timing.repeats && animation.autoreverses
        let batch = AnimationBatch(timing)
        batch.beginsFromCurrentState = true
        AnimationBatch.record(into: batch, body)
        batch.play()
        if timing.repeats, !animation.isEndless {
            AnimationClock.schedule(after: animation.totalDuration, awaited: true) { batch.finish(at: .end) }
        }
    }

    private func changed(_ change: (inout Animation) -> Void) -> Animation {
        var copy = self
        change(&copy)
        return copy
    }
}

/// Gives the changes within it an animation of their own.
private final class AnimatingElement: WrapperElement {
    private var value: Any?
    private var change: ((inout Transaction) -> Void)?
    private var due: Transaction?

    /// - Parameter new: Nil if every update counts.
    func follow(_ new: Any?, change: @escaping (inout Transaction) -> Void) {
        let old = exchange(&value, with: new)
        let hasChanged = new.map { new in old.map { !Fields.areEqual(any: $0, new) } == true } ?? true
        self.change = hasChanged && isPlaced ? change : nil
    }

    override func adjust(_ transaction: Transaction) -> Transaction {
        guard let change else { return transaction }
        var own = transaction
        change(&own)
        due = own
        return own
    }

    override func draw(on stage: Stage) {
        guard let due = exchange(&due, with: nil), stage.isInWindow else { return super.draw(on: stage) }
        var own = stage
        own.isAnimated = due.animation != nil
        Animation.perform(due.animation) { super.draw(on: own) }
    }
}

extension View {
    public func animation(_ animation: Animation?, value: some Equatable) -> some View {
        wrapped(in: AnimatingElement.self) {
            $0.follow([value]) { if !$0.disablesAnimations { $0.animation = animation } }
        }
    }

    public func animation(_ animation: Animation?) -> some View {
        transaction { if !$0.disablesAnimations { $0.animation = animation } }
    }
    public func transaction(_ transform: @escaping (inout Transaction) -> Void) -> some View {
        wrapped(in: AnimatingElement.self) { $0.follow(nil, change: transform) }
    }
}
