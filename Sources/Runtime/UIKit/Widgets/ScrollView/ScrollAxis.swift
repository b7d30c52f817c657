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
    /// A drag that ends slower than this doesn't decelerate.
    private static let coastingVelocity: CGFloat = 100

    func clamped(_ offset: CGFloat) -> CGFloat { min(max(offset, range.lowerBound), range.upperBound) }

    /// The offset after a drag of `distance`, with rubber-banding beyond the ends.
    func offset(_ offset: CGFloat, pulledBy distance: CGFloat) -> CGFloat {
        guard bounces, length > 0 else { return clamped(offset + distance) }
        let shown = offset - clamped(offset)
        let free = clamped(offset) + shown / Self.stiffness / max(1 - abs(shown) / length, 0.01) + distance
        let excess = (free - clamped(free)) * Self.stiffness
        return clamped(free) + excess / (1 + abs(excess) / length)
    }

    /// The offset at which deceleration ends.
    func restingOffset(from offset: CGFloat, velocity: CGFloat, friction: CGFloat) -> CGFloat {
        clamped(abs(velocity) < Self.coastingVelocity ? offset : offset + velocity / friction)
    }

    func pageOffset(from offset: CGFloat, velocity: CGFloat) -> CGFloat {
        guard length > 0 else { return clamped(offset) }
        let rule: FloatingPointRoundingRule =
            abs(velocity) < Self.pagingVelocity ? .toNearestOrAwayFromZero : velocity > 0 ? .up : .down
        return clamped((offset / length).rounded(rule) * length)
    }

    /// The motion from the end of a drag to its target offset.
    func motion(from offset: CGFloat, to target: CGFloat, velocity: CGFloat, friction: CGFloat) -> ScrollMotion {
        guard range.contains(offset) else { return .spring(from: offset, to: target, velocity: 0) }
        let isNatural = target == restingOffset(from: offset, velocity: velocity, friction: friction)
        if isNatural, abs(velocity) >= Self.coastingVelocity {
            return .coasting(from: offset, velocity: velocity, friction: friction, until: target, bounces: bounces)
        }
        // Decelerate to the delegate's target if it is ahead, and not too far for the velocity.
        let needed = (target - offset) * friction
        guard needed * velocity > 0, abs(needed) < 2 * abs(velocity), abs(needed) > abs(velocity) / 2 else {
            return .spring(from: offset, to: target, velocity: 0)
        }
        return .coasting(from: offset, velocity: needed, friction: friction, until: target, bounces: false)
    }
}
