// swift-format-ignore-file: AlwaysUseLowerCamelCase, TypeNamesShouldBeCapitalized

import Foundation

/// A lock that is used through a pointer, and that cannot be taken twice.
public struct os_unfair_lock_s {
    /// All zeros is an unlocked mutex, so this needs no set-up, like Apple's.
    fileprivate var mutex: pthread_mutex_t = pthread_mutex_t()
    fileprivate var owner: pthread_t = 0

    public init() {}
}

public typealias os_unfair_lock = os_unfair_lock_s
public typealias os_unfair_lock_t = UnsafeMutablePointer<os_unfair_lock_s>

public func os_unfair_lock_lock(_ lock: os_unfair_lock_t) {
    guard !os_unfair_lock_trylock(lock) else { return }
    os_unfair_lock_assert_not_owner(lock)
    pthread_mutex_lock(lock.mutex)
    lock.owner.pointee = pthread_self()
}

public func os_unfair_lock_trylock(_ lock: os_unfair_lock_t) -> Bool {
    guard pthread_mutex_trylock(lock.mutex) == 0 else { return false }
    lock.owner.pointee = pthread_self()
    return true
}

public func os_unfair_lock_unlock(_ lock: os_unfair_lock_t) {
    os_unfair_lock_assert_owner(lock)
    lock.owner.pointee = 0
    pthread_mutex_unlock(lock.mutex)
}

public func os_unfair_lock_assert_owner(_ lock: UnsafePointer<os_unfair_lock_s>) {
    precondition(lock.pointee.owner == pthread_self(), "This thread does not hold the os_unfair_lock")
}

public func os_unfair_lock_assert_not_owner(_ lock: UnsafePointer<os_unfair_lock_s>) {
    precondition(lock.pointee.owner != pthread_self(), "This thread already holds the os_unfair_lock")
}

extension UnsafeMutablePointer<os_unfair_lock_s> {
    fileprivate var mutex: UnsafeMutablePointer<pthread_mutex_t> { field(\.mutex) }
    fileprivate var owner: UnsafeMutablePointer<pthread_t> { field(\.owner) }

    private func field<Value>(_ path: WritableKeyPath<Pointee, Value>) -> UnsafeMutablePointer<Value> {
        guard let field = pointer(to: path) else { preconditionFailure("Both fields are stored") }
        return field
    }
}
