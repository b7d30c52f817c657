public protocol VectorArithmetic: AdditiveArithmetic {
    mutating func scale(by rhs: Double)
    var magnitudeSquared: Double { get }
}

extension VectorArithmetic {
    public func scaled(by rhs: Double) -> Self {
        var copy = self
        copy.scale(by: rhs)
        return copy
    }
}

extension VectorArithmetic where Self: BinaryFloatingPoint {
    public mutating func scale(by rhs: Double) { self *= Self(rhs) }
    public var magnitudeSquared: Double { Double(self * self) }
}

extension Double: VectorArithmetic {}
extension Float: VectorArithmetic {}
extension CGFloat: VectorArithmetic {}

public struct EmptyAnimatableData: VectorArithmetic, Sendable {
    public static var zero: Self { Self() }

    public init() {}

    public var magnitudeSquared: Double { 0 }

    public mutating func scale(by rhs: Double) {}
    public static func + (lhs: Self, rhs: Self) -> Self { lhs }
    public static func - (lhs: Self, rhs: Self) -> Self { lhs }
}

public struct AnimatablePair<First: VectorArithmetic, Second: VectorArithmetic>: VectorArithmetic {
    public static var zero: Self { Self(.zero, .zero) }

    public var first: First
    public var second: Second

    public init(_ first: First, _ second: Second) {
        self.first = first
        self.second = second
    }

    public var magnitudeSquared: Double { first.magnitudeSquared + second.magnitudeSquared }

    public mutating func scale(by rhs: Double) { self = Self(first.scaled(by: rhs), second.scaled(by: rhs)) }
    public static func + (lhs: Self, rhs: Self) -> Self { Self(lhs.first + rhs.first, lhs.second + rhs.second) }
    public static func - (lhs: Self, rhs: Self) -> Self { Self(lhs.first - rhs.first, lhs.second - rhs.second) }
}

/// A view, a modifier or a shape that is evaluated for each frame of an animation.
public protocol Animatable {
    associatedtype AnimatableData: VectorArithmetic = EmptyAnimatableData

    var animatableData: AnimatableData { get set }
}

extension Animatable where AnimatableData == EmptyAnimatableData {
    public var animatableData: EmptyAnimatableData {
        get { EmptyAnimatableData() }
        set {}
    }
}

extension Animatable {
    static var hasAnimatableData: Bool { AnimatableData.self != EmptyAnimatableData.self }
}

public protocol AnimatableModifier: Animatable, ViewModifier {}

extension CGPoint: Animatable {
    public var animatableData: AnimatablePair<CGFloat, CGFloat> {
        get { AnimatablePair(x, y) }
        set { self = CGPoint(x: newValue.first, y: newValue.second) }
    }
}

extension CGSize: Animatable {
    public var animatableData: AnimatablePair<CGFloat, CGFloat> {
        get { AnimatablePair(width, height) }
        set { self = CGSize(width: newValue.first, height: newValue.second) }
    }
}

extension Angle: Animatable {
    public var animatableData: Double {
        get { radians }
        set { radians = newValue }
    }
}

/// Moves a node's animatable data toward its latest value.
@MainActor
final class Interpolation {
    private weak var node: Node?
    private var target: Any?
    private var shown: Any?
    private var run: (from: Any, start: Double, animation: Animation)?
    private var ticket: AnimationClock.Ticket?

    init(for node: Node) { self.node = node }

    deinit { ticket?.cancel() }

    /// The value as it is to be shown now.
    func present<Value: Animatable>(_ value: Value) -> Value {
        let end = value.animatableData
        if exchange(&target, with: end) as? Value.AnimatableData != end {
            run = Graph.transaction.animation.flatMap { animation in shown.map { ($0, AnimationClock.now, animation) } }
            ticket?.cancel()
            ticket = run.map {
                AnimationClock.everyFrame(awaited: !$0.animation.isEndless) { [weak self] in self?.tick() }
            }
        }
        var result = value
        if let run, let from = run.from as? Value.AnimatableData,
            let progress = run.animation.progress(after: AnimationClock.now - run.start)
        {
            result.animatableData = from + (end - from).scaled(by: progress)
        } else {
            ticket?.cancel()
        }
        shown = result.animatableData
        return result
    }

    private func tick() { if let node, node.isAlive { node.invalidate() } else { ticket?.cancel() } }
}
