/// The clock's state: what time it is, and what is to run when.
struct Timeline {
    private struct Entry {
        /// Nil for work that runs in every frame.
        let due: Double?
        let isAwaited: Bool
        let work: AnimationClock.Work
    }

    /// Times this close are the same, so that eighteen frames make 0.3 seconds.
    static let tolerance: Double = 1e-7

    var afterCommit: [AnimationClock.Work] = []
    var needsCommit: Bool = false
    private(set) var commitCount: Int = 0
    private var entries: [Int: Entry] = [:]
    private var lastID: Int = 0
    /// The time of a manual clock. It starts above zero, which as an animation's begin time means "now".
    private var base: Double = 1
    /// When a free clock showed `base`, by the system's time.
    private var runningSince: Double? = ProcessInfo.processInfo.systemUptime
    private(set) var wakeUp: Double?

    /// The time that is shown while a frame is put together.
    var held: Double?

    var now: Double { held ?? base + (runningSince.map { ProcessInfo.processInfo.systemUptime - $0 } ?? 0) }

    var isManual: Bool {
        get { runningSince == nil }
        set {
            guard newValue != isManual else { return }
            // Stopping on a whole second keeps the machine's speed out of the rounding of later times.
            base = now.rounded(.up)
            runningSince = newValue ? nil : ProcessInfo.processInfo.systemUptime
        }
    }

    var isBusy: Bool { entries.values.contains(where: \.isAwaited) }

    /// Never the present, so that work which keeps rescheduling itself cannot stop time.
    var nextEvent: Double? {
        let now = now
        let frame = now + AnimationClock.frameDuration
        let times = entries.values.map { $0.due ?? frame } + (afterCommit.isEmpty ? [] : [frame])
        return times.min().map { max($0, now + 1e-4) }
    }

    /// Delayed work in the order in which it fell due, and then the work of every frame.
    var dueWork: [Int] {
        let limit = now + Self.tolerance
        return entries.map { ($0.value.due ?? limit, $0.key) }.filter { $0.0 <= limit }.sorted(by: <).map(\.1)
    }

    mutating func skip(to time: Double) { base += max(time - now, 0) }

    mutating func add(due: Double?, isAwaited: Bool, _ work: @escaping AnimationClock.Work) -> Int {
        lastID += 1
        entries[lastID] = Entry(due: due, isAwaited: isAwaited, work: work)
        return lastID
    }

    /// The work to run now, which is removed unless it runs in every frame.
    mutating func take(_ id: Int) -> AnimationClock.Work? { entries[id]?.due == nil ? entries[id]?.work : remove(id) }

    mutating func remove(_ id: Int) -> AnimationClock.Work? { entries.removeValue(forKey: id)?.work }

    mutating func removeAll() -> [AnimationClock.Work] {
        defer { (entries, afterCommit, needsCommit) = ([:], [], false) }
        return entries.values.map(\.work) + afterCommit
    }

    mutating func endCommit() -> [AnimationClock.Work] {
        defer { (afterCommit, needsCommit, commitCount) = ([], false, commitCount + 1) }
        return afterCommit
    }

    /// When and how soon a free clock must wake, unless it will have by then.
    mutating func claimWakeUp() -> (time: Double, delay: Double)? {
        guard !isManual else { return nil }
        let now = now
        if let wakeUp, wakeUp <= now { return nil }
        guard let time = needsCommit ? now : nextEvent, time < wakeUp ?? .infinity else { return nil }
        wakeUp = time
        return (time, time - now)
    }

    mutating func didWakeUp() { wakeUp = nil }
}
