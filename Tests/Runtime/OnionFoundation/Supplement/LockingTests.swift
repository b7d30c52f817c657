import Foundation
import OnionFoundation
import Testing

struct LockingTests {
    private final class Counter: @unchecked Sendable { var value = 0 }

    @Test func `an unfair lock lets one thread in at a time`() {
        nonisolated(unsafe) let lock = os_unfair_lock_t.allocate(capacity: 1)
        lock.initialize(to: os_unfair_lock())
        defer { lock.deallocate() }
        let counter = Counter()
        DispatchQueue.concurrentPerform(iterations: 2000) { _ in
            os_unfair_lock_lock(lock)
            counter.value += os_unfair_lock_trylock(lock) ? 0 : 1
            os_unfair_lock_unlock(lock)
        }
        #expect(counter.value == 2000)
    }

    @Test func `coordinated writers take turns, and may nest`() {
        let (file, counter) = (URL(fileURLWithPath: "/\(UUID())"), Counter())
        DispatchQueue.concurrentPerform(iterations: 200) { _ in
            NSFileCoordinator().coordinate(writingItemAt: file, error: nil) { url in
                NSFileCoordinator().coordinate(readingItemAt: url, error: nil) { _ in counter.value += 1 }
            }
        }
        #expect(counter.value == 200)
    }
}
