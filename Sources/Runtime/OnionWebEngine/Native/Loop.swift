/// GLib's main loop, with closures.
enum Loop {
    /// Below that of input and of drawing, which are thus done first.
    private static let idlePriority: Int32 = 200

    static func after(_ seconds: Double, _ work: @escaping () -> Void) {
        let fire: Native.TimerHandler = { parcel in
            Parcel<() -> Void>.unwrap(parcel)()
            return 0
        }
        _ = Native.g_timeout_add_full(idlePriority, Int32(seconds * 1000), fire, Parcel.wrap(work), nil)
    }

    /// Runs `work` when `condition` holds, which may be at once, or when so many seconds have passed.
    static func when(_ condition: @escaping () -> Bool, limit: Double, _ work: @escaping () -> Void) {
        let interval: Double = 0.005
        guard !condition(), limit > 0 else { return work() }
        after(interval) { when(condition, limit: limit - interval, work) }
    }

    /// - Parameters:
    ///   - descriptor: What to watch.
    ///   - work: Returns whether to go on watching.
    static func whenReadable(_ descriptor: Int32, _ work: @escaping () -> Bool) {
        let input: Int32 = 1
        _ = Native.g_unix_fd_add(
            descriptor, input, { _, _, parcel in Parcel<() -> Bool>.at(parcel).contents() ? 1 : 0 }, Parcel.wrap(work))
    }

    /// Calls one of GIO's asynchronous functions, and then `finish` with its result.
    static func call(_ start: (Native.Completion, Object) -> Void, finish: @escaping (Object) -> Void) {
        start({ _, result, parcel in Parcel<(Object) -> Void>.unwrap(parcel)(result) }, Parcel.wrap(finish))
    }
}
