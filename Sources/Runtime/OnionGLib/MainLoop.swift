internal import COnionPangoCairo

/// GLib's main loop, which runs on the first thread of the window's process and of a web engine's.
package enum MainLoop {
    /// GIO's `GAsyncReadyCallback`: the source object, the result and the user data.
    package typealias Completion =
        @convention(c) (UnsafeMutableRawPointer?, UnsafeMutableRawPointer, UnsafeMutableRawPointer) -> Void

    /// Only the loop's own thread uses it.
    nonisolated(unsafe) private static var isRunning: Bool = false

    package static func run() {
        isRunning = true
        while isRunning { g_main_context_iteration(nil, 1) }
    }

    package static func stop() { isRunning = false }

    /// Any thread may call it. Work without a delay runs in the order in which it was posted.
    package static func post(after seconds: Double = 0, _ work: @escaping @MainActor @Sendable () -> Void) {
        schedule(after: seconds, priority: G_PRIORITY_DEFAULT) { MainActor.assumeIsolated(work) }
    }

    /// Runs `work` once pending input and drawing are done.
    package static func whenIdle(after seconds: Double = 0, _ work: @escaping () -> Void) {
        schedule(after: seconds, priority: G_PRIORITY_DEFAULT_IDLE, work)
    }

    /// Runs `work` when `condition` holds, which may be at once, or when `limit` seconds have passed.
    package static func when(_ condition: @escaping () -> Bool, limit: Double, _ work: @escaping () -> Void) {
        let interval: Double = 0.005
        guard !condition(), limit > 0 else { return work() }
        whenIdle(after: interval) { when(condition, limit: limit - interval, work) }
    }

    /// Calls `work` each time that there is something to read, until it returns false.
    package static func whenReadable(_ descriptor: Int32, _ work: @escaping () -> Bool) {
        typealias Work = UserData<() -> Bool>
        g_unix_fd_add_full(
            G_PRIORITY_DEFAULT, descriptor, G_IO_IN, { _, _, work in work.map { Work.at($0).value() } == true ? 1 : 0 },
            Work.retain(work), { work in if let work { Work.release(work) } })
    }

    /// Calls one of GIO's asynchronous functions, and then `finish` with its result.
    package static func call(
        _ start: (Completion, UnsafeMutableRawPointer) -> Void, finish: @escaping (UnsafeMutableRawPointer) -> Void
    ) {
        typealias Finish = UserData<(UnsafeMutableRawPointer) -> Void>
        start({ _, result, finish in Finish.release(finish)(result) }, Finish.retain(finish))
    }

    private static func schedule(after seconds: Double, priority: Int32, _ work: @escaping () -> Void) {
        typealias Work = UserData<() -> Void>
        let runOnce: GSourceFunc = { work in
            if let work { Work.release(work)() }
            return 0
        }
        g_timeout_add_full(priority, UInt32(seconds * 1000), runOnce, Work.retain(work), nil)
    }
}
