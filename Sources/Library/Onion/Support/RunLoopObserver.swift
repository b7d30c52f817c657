import UIKit

#if os(Linux)
    @_spi(OnionRuntime) import OnionFoundation
#endif

/// Notices what UIKit does not announce, by looking once in each turn of the main run loop.
@MainActor
enum RunLoopObserver {
    /// The handler runs before the turn's layout and drawing, for as long as the process lives.
    static func add(_ handler: @escaping @MainActor () -> Void) {
        #if os(Linux)
            RunLoopObservers.add(handler)
        #else
            let activity: CFRunLoopActivity = .beforeWaiting
            let observer = CFRunLoopObserverCreateWithHandler(nil, activity.rawValue, true, 0) { _, _ in
                MainActor.assumeIsolated(handler)
            }
            CFRunLoopAddObserver(CFRunLoopGetMain(), observer, .commonModes)
        #endif
    }
}
