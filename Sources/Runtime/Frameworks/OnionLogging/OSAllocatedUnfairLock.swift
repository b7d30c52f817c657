import Foundation

/// A lock with the state that it guards. Its copies are the same lock.
@available(iOS 16.0, *)
public struct OSAllocatedUnfairLock<State>: @unchecked Sendable {
    private final class Storage {
        let lock: NSLock = NSLock()
        var state: State

        init(_ state: State) { self.state = state }
    }

    private let storage: Storage

    public init(uncheckedState initialState: State) { storage = Storage(initialState) }

    public init(initialState: State) where State: Sendable { self.init(uncheckedState: initialState) }

    public func withLock<R: Sendable>(_ body: @Sendable (inout State) throws -> R) rethrows -> R {
        try withLockUnchecked(body)
    }

    public func withLockUnchecked<R>(_ body: (inout State) throws -> R) rethrows -> R {
        try storage.lock.withLock { try body(&storage.state) }
    }

    public func withLockIfAvailable<R: Sendable>(_ body: @Sendable (inout State) throws -> R) rethrows -> R? {
        guard storage.lock.try() else { return nil }
        defer { storage.lock.unlock() }
        return try body(&storage.state)
    }
}

@available(iOS 16.0, *)
extension OSAllocatedUnfairLock where State == () {
    public init() { self.init(uncheckedState: ()) }

    public func withLock<R: Sendable>(_ body: @Sendable () throws -> R) rethrows -> R {
        try storage.lock.withLock(body)
    }

    public func lock() { storage.lock.lock() }

    public func unlock() { storage.lock.unlock() }

    public func lockIfAvailable() -> Bool { storage.lock.try() }
}
