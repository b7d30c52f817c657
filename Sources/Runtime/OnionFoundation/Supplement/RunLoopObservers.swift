/// Stands for a `CFRunLoopObserver` of `beforeWaiting`, which on Linux would not follow the simulated clock.
@_spi(OnionRuntime) @MainActor
public enum RunLoopObservers {
    private static var handlers: [@MainActor () -> Void] = []

    /// The handler runs at the end of each turn of the run loop, before layout, for as long as the process lives.
    public static func add(_ handler: @escaping @MainActor () -> Void) { handlers.append(handler) }

    package static func run() {
        for handler in handlers { handler() }
    }
}
