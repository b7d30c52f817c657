import Foundation
import Synchronization

/// Runs `body`, then releases what only the runtime still holds.
public func autoreleasepool<Failure, Result: ~Copyable>(
    invoking body: () throws(Failure) -> Result
) throws(Failure) -> Result {
    let start = Autorelease.lastSerial
    defer {
        Autorelease.drain(after: start)
        AssociatedObjects.sweep()
    }
    return try body()
}

/// Keeps alive for a moment what Objective-C would autorelease, and apps therefore hold only weakly or not at all.
package enum Autorelease {
    private struct Entry: @unchecked Sendable {
        let object: AnyObject
        let serial: Int
        let thread: pthread_t = pthread_self()
    }

    private static let key: String = "Onion.autoreleased"
    private static let pool: Mutex<(entries: [Entry], serial: Int)> = Mutex(([], 0))

    fileprivate static var lastSerial: Int { pool.withLock { $0.serial } }

    /// For the result of `perform`, which lives until this thread autoreleases another or ends a pool.
    static func hold(_ object: AnyObject) -> Unmanaged<AnyObject> {
        Thread.current.threadDictionary[key] = [object]
        return .passUnretained(object)
    }

    /// The object lives until `endTurn`, or until the pool around this call ends.
    package static func keepForTurn(_ object: some AnyObject & Sendable) {
        pool.withLock {
            $0.serial += 1
            $0.entries.append(Entry(object: object, serial: $0.serial))
        }
    }

    /// The run loop's turn is over.
    package static func endTurn() {
        // The objects go outside the lock, since their deinitializers may autorelease others.
        while !pool.withLock({ exchange(&$0.entries, with: []) }).isEmpty {}
    }

    fileprivate static func drain(after serial: Int) {
        Thread.current.threadDictionary[key] = nil
        let thread = pthread_self()
        _ = pool.withLock { pool in
            let all = pool.entries
            pool.entries.removeAll { $0.serial > serial && $0.thread == thread }
            return all
        }
    }
}
