/// The physics of scrolling along one axis. Velocities are in points a second, and positive when the offset grows.
struct ScrollAxis {
    /// The offsets at which the content can rest.
    let range: ClosedRange<CGFloat>
    /// The scroll view's own length, which is also that of a page.
    let length: CGFloat
    let bounces: Bool

    private static let stiffness: CGFloat = 0.55
    /// A release faster than this turns a page, however little it has moved.
    private static let pagingVelocity: CGFloat = 300
    /// A release slower than this does not coast.
    private static let coastingVelocity: CGFloat = 100

    func clamped(_ offset: CGFloat) -> CGFloat { min(max(offset, range.lowerBound), range.upperBound) }

    /// The offset after the finger has pulled by `distance`. Beyond the ends the content follows less and less.
    func offset(_ offset: CGFloat, pulledBy distance: CGFloat) -> CGFloat {
        guard bounces, length > 0 else { return clamped(offset + distance) }
        let shown = offset - clamped(offset)
        let free = clamped(offset) + shown / Self.stiffness / max(1 - abs(shown) / length, 0.01) + distance
        let excess = (free - clamped(free)) * Self.stiffness
        return clamped(free) + excess / (1 + abs(excess) / length)
    }

    /// Where content that is let go comes to rest.
    func restingOffset(from offset: CGFloat, velocity: CGFloat, friction: CGFloat) -> CGFloat {
        clamped(abs(velocity) < Self.coastingVelocity ? offset : offset + velocity / friction)
    }

    func pageOffset(from offset: CGFloat, velocity: CGFloat) -> CGFloat {
        guard length > 0 else { return clamped(offset) }
        let rule: FloatingPointRoundingRule =
            abs(velocity) < Self.pagingVelocity ? .toNearestOrAwayFromZero : velocity > 0 ? .up : .down
        return clamped((offset / length).rounded(rule) * length)
    }

    /// The way from where the content was let go to its target.
    func motion(from offset: CGFloat, to target: CGFloat, velocity: CGFloat, friction: CGFloat) -> ScrollMotion {
        guard range.contains(offset) else { return .spring(from: offset, to: target, velocity: 0) }
        let isNatural = target == restingOffset(from: offset, velocity: velocity, friction: friction)
        if isNatural, abs(velocity) >= Self.coastingVelocity {
            return .coasting(from: offset, velocity: velocity, friction: friction, until: target, bounces: bounces)
        }
        // A target that the delegate chose is coasted to if it lies ahead, and is not too far for the velocity.
        let needed = (target - offset) * friction
        guard needed * velocity > 0, abs(needed) < 2 * abs(velocity), abs(needed) > abs(velocity) / 2 else {
            return .spring(from: offset, to: target, velocity: 0)
        }
        return .coasting(from: offset, velocity: needed, friction: friction, until: target, bounces: false)
    }
}
