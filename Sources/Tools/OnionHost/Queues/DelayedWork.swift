import Foundation
import OnionFoundation
import Synchronization

/// Holds back `asyncAfter` and `Task.sleep` while a screen is looked at, or puts them on a flow's clock.
///
/// Their delays are in real time. Were they let through with the rest of the main queue, a slow machine would show
/// other screens than a fast one. Dispatch has no switch for this, so this program defines the two C functions that
/// they end in, and passes each call on.
enum DelayedWork {
    typealias Block = @convention(block) () -> Void

    private struct Held: @unchecked Sendable {
        let deadline: UInt64
        let queue: OpaquePointer
        let work: () -> Void
    }

    private struct State {
        var isHolding: Bool = false
        var held: [Int: Held] = [:]
        var count: Int = 0
    }

    /// Held work still runs this much later, in case the main thread is blocked until it has.
    private static let longestHold: Int64 = 10_000_000_000

    private static let state: Mutex<State> = Mutex(State())
    private static let after: @convention(c) (UInt64, OpaquePointer, @escaping Block) -> Void = nextDefinition(
        of: "dispatch_after")
    private static let enqueue: @convention(c) (OpaquePointer, @escaping Block) -> Void = nextDefinition(
        of: "dispatch_async")
    private static let offset: @convention(c) (UInt64, Int64) -> UInt64 = nextDefinition(of: "dispatch_time")

    static func hold() { state.withLock { $0.isHolding = true } }

    /// Gives what has been held its own deadline again.
    static func release() {
        state.withLock { state in
            state.isHolding = false
            for (id, held) in state.held.sorted(by: { ($0.value.deadline, $0.key) < ($1.value.deadline, $1.key) }) {
                after(held.deadline, held.queue) { run(id) }
            }
        }
    }

    fileprivate static func schedule(at deadline: UInt64, on queue: OpaquePointer, _ work: @escaping () -> Void) {
        let held = Held(deadline: deadline, queue: queue, work: work)
        if VirtualTime.isOn, case let delay = seconds(until: deadline), delay > 0 { return follow(held, after: delay) }
        let isHeld = state.withLock { state in
            guard state.isHolding, deadline > DispatchTime.now().rawValue else { return false }
            state.count += 1
            state.held[state.count] = held
            // Dispatch keeps the queue alive until this has run, and so for as long as the entry is there.
            after(offset(deadline, longestHold), held.queue) { [id = state.count] in run(id) }
            return true
        }
        if !isHeld { after(deadline, queue, work) }
    }

    /// Has the work fall due on the simulated clock.
    private static func follow(_ held: Held, after delay: Double) {
        let id = state.withLock { state in
            state.count += 1
            state.held[state.count] = held
            return state.count
        }
        watch(id)
        VirtualTime.schedule(after: delay) {
            guard let held = state.withLock({ $0.held.removeValue(forKey: id) }) else { return }
            enqueue(held.queue, held.work)
        }
    }

    /// Keeps the queue alive, and runs the work if the main thread seems to be blocked until it has.
    private static func watch(_ id: Int) {
        guard let held = state.withLock({ $0.held[id] }) else { return }
        after(offset(0, longestHold / 2), held.queue) { if VirtualTime.isStuck { run(id) } else { watch(id) } }
    }

    /// The top two bits of a deadline say which clock it is on.
    private static func seconds(until deadline: UInt64) -> Double {
        guard deadline != .max else { return 0 }
        let (clock, value): (clockid_t, UInt64) =
            switch deadline >> 62 {
            case 3: (CLOCK_REALTIME, 0 &- deadline)
            case 2: (CLOCK_BOOTTIME, deadline & ~(1 << 63))
            default: (CLOCK_MONOTONIC, deadline)
            }
        var now = timespec()
        clock_gettime(clock, &now)
        return Double(Int64(clamping: value) - Int64(now.tv_sec * 1_000_000_000 + now.tv_nsec)) / 1e9
    }

    private static func run(_ id: Int) { state.withLock { $0.held.removeValue(forKey: id) }?.work() }
}

/// What `asyncAfter` calls.
@_cdecl("dispatch_after")
public func scheduleBlock(
    at deadline: UInt64, on queue: OpaquePointer, _ block: @escaping @convention(block) () -> Void
) {
    DelayedWork.schedule(at: deadline, on: queue, block)
}

/// What `Task.sleep` calls.
@_cdecl("dispatch_after_f")
public func scheduleFunction(
    at deadline: UInt64, on queue: OpaquePointer, _ context: UnsafeMutableRawPointer?,
    _ function: @escaping @convention(c) (UnsafeMutableRawPointer?) -> Void
) {
    DelayedWork.schedule(at: deadline, on: queue) { function(context) }
}
