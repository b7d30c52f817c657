internal import COnionPangoCairo

/// GLib's main loop, which is the only one in the window's process.
package enum MainLoop {
    @MainActor private static var isRunning: Bool = false

    @MainActor package static func run() {
        isRunning = true
        while isRunning { g_main_context_iteration(nil, 1) }
    }

    @MainActor package static func stop() { isRunning = false }

    /// Any thread may call it. Work without a delay runs in the order in which it was posted.
    package static func post(after seconds: Double = 0, _ work: @escaping @MainActor @Sendable () -> Void) {
        let data = Callback<Void> { work() }.retained
        let fire: GSourceFunc = { data in
            if let data { Callback<Void>.call(data, with: (), isLast: true) }
            return 0
        }
        if seconds > 0 {
            g_timeout_add(UInt32(seconds * 1000), fire, data)
        } else {
            g_idle_add_full(G_PRIORITY_DEFAULT, fire, data, nil)
        }
    }
}
