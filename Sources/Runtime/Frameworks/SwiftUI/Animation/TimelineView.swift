// swift-format-ignore-file: NoLeadingUnderscores

/// When a timeline view is evaluated again.
public struct _TimelineSchedule: Sendable {
    /// Nil for never.
    fileprivate let interval: TimeInterval?

    public static var animation: Self { animation() }
    public static var everyMinute: Self { Self(interval: 60) }

    public static func animation(minimumInterval: Double? = nil, paused: Bool = false) -> Self {
        Self(interval: paused ? nil : minimumInterval ?? 0)
    }
    public static func periodic(from startDate: Date, by interval: TimeInterval) -> Self { Self(interval: interval) }
}

public struct TimelineViewDefaultContext {
    public enum Cadence: Comparable, Sendable { case live, seconds, minutes }

    public let date: Date
    public let cadence: Cadence = .live
}

/// Its dates start at the real time, and go on by the simulated clock.
public struct TimelineView<Content: View>: View {
    public typealias Context = TimelineViewDefaultContext

    @State private var date: Date = Date()
    private let schedule: _TimelineSchedule
    private let content: (Context) -> Content

    public init(_ schedule: _TimelineSchedule, @ViewBuilder content: @escaping (Context) -> Content) {
        self.schedule = schedule
        self.content = content
    }

    public var body: some View {
        content(Context(date: date)).wrapped(in: TickingElement.self) {
            $0.tick = { date += $0 }
            $0.interval = schedule.interval.map { max($0, AnimationClock.frameDuration) }
        }
    }
}

private final class TickingElement: WrapperElement {
    var tick: (TimeInterval) -> Void = { _ in }
    var interval: TimeInterval? { didSet { if interval != oldValue { appearanceDidChange() } } }

    private var ticket: AnimationClock.Ticket?

    override class var scope: Scope { .once }

    override func appearanceDidChange() {
        ticket?.cancel()
        guard hasAppeared, let interval else { return }
        ticket = AnimationClock.schedule(after: interval) { [weak self] in
            self?.tick(interval)
            self?.appearanceDidChange()
        }
    }
}
