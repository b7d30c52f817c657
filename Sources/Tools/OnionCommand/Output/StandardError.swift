import Foundation
import Synchronization

/// The one way to standard error, for our own messages and for what other processes print. Any thread may use it.
enum StandardError {
    private static let defuser: Mutex<CICommandEscaper> = Mutex(CICommandEscaper())

    static func write(_ text: Data) {
        defuser.withLock { try? FileHandle.standardError.write(contentsOf: $0.defuse(text)) }
    }
}
