import OnionSystem
import UIKit

/// Runs what the app has queued on the main queue and the main actor, as a phone does before anyone sees the screen.
///
/// It drains the queue and does not turn the run loop, which would also fire whichever timers happen to be due.
@MainActor
struct QueuedWork {
    /// How often queued work may queue more. A block that queues itself again stops here.
    private static let roundLimit: Int = 200
    /// For blocks that each queue several more, and so multiply long before the last round.
    private static let timeLimit: Duration = .seconds(5)

    /// The calls through which Foundation's run loop serves the main queue. The handle is an event descriptor.
    private static let handle: @convention(c) () -> Int32 = SharedLibrary.program.require(
        "_dispatch_get_main_queue_port_4CF")
    private static let drain: @convention(c) (UnsafeRawPointer?) -> Void = SharedLibrary.program.require(
        "_dispatch_main_queue_callback_4CF")

    private var threads: BackgroundThreads = BackgroundThreads()
    private var timeLeft: Duration = Self.timeLimit
    private var networkTimeLeft: Duration = .seconds(10)

    /// Returns when nothing is queued and the screen has come to rest, or at a limit.
    mutating func finish() {
        var isSettled = false
        for _ in 0..<Self.roundLimit where timeLeft > .zero {
            // Work that has hopped to another queue is about to come back.
            threads.waitUntilIdle()
            waitForRequests()
            if Self.takeSignal() {
                timeLeft -= ContinuousClock().measure { Self.drain(nil) }
                AnimationClock.commit()
                isSettled = false
            } else if isSettled {
                return
            } else {
                // Layout and the completions of animations may queue more.
                Simulator.settle()
                isSettled = true
            }
        }
        Simulator.settle()
    }

    /// Returns early if the main queue gets work, since a session may deliver there.
    private mutating func waitForRequests() {
        guard !PendingRequests.hosts.isEmpty else { return }
        var request = pollfd(fd: Self.handle(), events: Int16(POLLIN), revents: 0)
        while !PendingRequests.hosts.isEmpty {
            guard networkTimeLeft > .zero else { return PendingRequests.giveUp() }
            var isSignalled = false
            networkTimeLeft -= ContinuousClock().measure { isSignalled = poll(&request, 1, 2) > 0 }
            if isSignalled { return }
        }
        threads.waitUntilIdle()
    }

    /// Whether the main queue has work. Dispatch signals again if a drain leaves any.
    private static func takeSignal() -> Bool {
        var request = pollfd(fd: handle(), events: Int16(POLLIN), revents: 0)
        var count: UInt64 = 0
        return poll(&request, 1, 0) > 0 && read(request.fd, &count, MemoryLayout<UInt64>.size) > 0
    }
}
