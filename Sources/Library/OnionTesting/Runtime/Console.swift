#if os(Linux)
    import Synchronization
    import UIKit

    /// Keeps a copy of the runtime's warnings.
    final class Console: Sendable {
        private let heard: Mutex<[RuntimeWarning]> = Mutex([])

        var warnings: [RuntimeWarning] { heard.withLock { $0 } }

        /// Takes over from any other console.
        func listen() {
            RuntimeLog.observe { [weak self] warning in self?.heard.withLock { $0.append(warning) } }
        }
    }
#endif
