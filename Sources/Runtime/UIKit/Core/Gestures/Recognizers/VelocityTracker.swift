/// A finger's velocity, from its last few positions.
struct VelocityTracker {
    /// How far back it looks, in seconds. A finger that has rested this long has stopped.
    private static let memory: TimeInterval = 0.07

    private var samples: [(point: CGPoint, time: TimeInterval)] = []

    var velocity: CGPoint {
        guard let first = samples.first, let last = samples.last, last.time > first.time else { return .zero }
        let duration = last.time - first.time
        return CGPoint(x: (last.point.x - first.point.x) / duration, y: (last.point.y - first.point.y) / duration)
    }

    mutating func add(_ point: CGPoint, at time: TimeInterval) {
        samples.append((point, time))
        while samples.count > 2, time - samples[0].time > Self.memory { samples.removeFirst() }
    }

    /// Notes that the finger has not moved since its last position.
    mutating func rest(until time: TimeInterval) {
        if let last = samples.last, time - last.time > Self.memory { samples = [] }
    }
}
