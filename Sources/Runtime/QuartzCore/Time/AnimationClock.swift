import Dispatch
@_spi(OnionRuntime) import OnionFoundation
import Synchronization

/// The one clock of all animation and delay, and the end of each transaction.
///
/// It runs freely on the main queue, unless it is manual: then time passes only in `advance` and `settle`.
/// Anything may schedule work, as any thread may touch a layer. The work runs on the main actor.
package enum AnimationClock {
    package typealias Work = @MainActor () -> Void

    /// Scheduled work, which stays scheduled if this is dropped.
    package struct Ticket: Sendable {
        fileprivate let id: Int

        package func cancel() { _ = timeline.withLock { $0.remove(id) } }
    }

    package static let frameDuration: Double = 1.0 / 60

    private static let timeline: Mutex<Timeline> = Mutex(Timeline())
    @MainActor private static var isCommitting: Bool = false

    /// Runs at the start of each commit. UIKit lays its windows out here.
    @MainActor package static var onCommit: Work?

    /// Seconds since some moment, which never go back.
    package static var now: Double { timeline.withLock { $0.now } }

    /// How many commits have ended. A layer animates by itself only once it has been through one.
    static var commitCount: Int { timeline.withLock { $0.commitCount } }

    package static var isManual: Bool {
        get { timeline.withLock { $0.isManual } }
        set { change { $0.isManual = newValue } }
    }

    /// Whether work is scheduled that `settle` would wait for.
    package static var isBusy: Bool { timeline.withLock { $0.isBusy } }

    /// Whether anything at all is scheduled, so that more time may change the screen.
    package static var hasWork: Bool { timeline.withLock { $0.nextEvent != nil } }

    // MARK: Scheduling

    /// Runs `work` once, after a delay. `settle` waits for it only if it is `awaited`.
    @discardableResult
    package static func schedule(after delay: Double, awaited: Bool = false, _ work: @escaping Work) -> Ticket {
        change { Ticket(id: $0.add(due: $0.now + (delay > 0 ? delay : 0), isAwaited: awaited, work)) }
    }

    /// Runs `work` in each frame until it is cancelled. `settle` waits for that only if it is `awaited`.
    @discardableResult
    package static func everyFrame(awaited: Bool = false, _ work: @escaping Work) -> Ticket {
        change { Ticket(id: $0.add(due: nil, isAwaited: awaited, work)) }
    }

    /// Runs `work` when the current transaction has been laid out.
    package static func afterCommit(_ work: @escaping Work) {
        change {
            $0.afterCommit.append(work)
            $0.needsCommit = true
        }
    }

    /// Asks for a commit soon. A manual clock commits whenever it is moved anyway.
    package static func setNeedsCommit() { change { $0.needsCommit = true } }

    /// Drops all scheduled work without running it.
    @MainActor package static func reset() {
        CATransaction.abandonAll()
        // What the work holds is released outside the lock, since its deinitializers may cancel tickets.
        _ = timeline.withLock { $0.removeAll() }
        Autorelease.endTurn()
    }

    // MARK: Running

    /// Ends the transaction: lays out, then runs what waited for that, until nothing more is waiting.
    @MainActor package static func commit() {
        guard !isCommitting else { return }
        isCommitting = true
        defer {
            isCommitting = false
            Autorelease.endTurn()
        }
        // Work that renews itself in every commit, as a chain of empty animations does, goes on in the next frame.
        for _ in 0..<32 {
            CATransaction.endImplicit()
            RunLoopObservers.run()
            onCommit?()
            let waiting = timeline.withLock { $0.endCommit() }
            if waiting.isEmpty { return }
            for work in waiting { work() }
        }
    }

    /// Lets time pass, frame by frame.
    @MainActor package static func advance(by duration: Double) {
        let end = now + (duration.isFinite ? max(duration, 0) : 0)
        commit()
        repeat { step(noLaterThan: end) } while now < end - Timeline.tolerance
    }

    /// Commits, and lets time pass until finite animations have ended. Returns false if `limit` seconds were too few.
    @discardableResult
    @MainActor package static func settle(limit: Double = 30) -> Bool {
        let end = now + limit
        commit()
        while isBusy, now < end - Timeline.tolerance { step(noLaterThan: end) }
        return !isBusy
    }

    @MainActor private static func step(noLaterThan end: Double) {
        timeline.withLock { $0.skip(to: min($0.nextEvent ?? end, end)) }
        turn()
    }

    /// Runs `body` with the time standing still, so that all layers of one frame show the same moment.
    static func holdingTime<Result>(_ body: () -> Result) -> Result {
        timeline.withLock { $0.held = $0.now }
        defer { timeline.withLock { $0.held = nil } }
        return body()
    }

    /// Runs the work that is due and that of every frame, and commits.
    @MainActor package static func turn() {
        for id in timeline.withLock({ $0.dueWork }) {
            // Earlier work may have cancelled this.
            timeline.withLock { $0.take(id) }?()
        }
        commit()
    }

    /// Changes the timeline, and sees to it that a free clock wakes for its next event.
    private static func change<Result: Sendable>(_ body: (inout Timeline) -> Result) -> Result {
        let (result, wakeUp) = timeline.withLock { (body(&$0), $0.claimWakeUp()) }
        if let wakeUp {
            DispatchQueue.main.asyncAfter(deadline: .now() + wakeUp.delay) {
                // An earlier wake-up may have taken this one's place, and has then seen to the next.
                guard timeline.withLock({ $0.wakeUp == wakeUp.time }) else { return }
                if !isManual { turn() }
                change { $0.didWakeUp() }
            }
        }
        return result
    }
}

// swift-format-ignore: AlwaysUseLowerCamelCase
/// The time by which animations run, in seconds.
public func CACurrentMediaTime() -> CFTimeInterval { AnimationClock.now }
