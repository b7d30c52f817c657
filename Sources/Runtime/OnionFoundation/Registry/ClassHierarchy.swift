import Synchronization

/// Walks from a class to its root, as every look-up of a method or property does.
@_spi(OnionRuntime)
public enum ClassHierarchy {
    public typealias Registration = @Sendable (AnyClass) -> Void

    private struct State {
        var registrations: [Registration] = []
        /// How many of the registrations each class has been offered.
        var offered: [ObjectIdentifier: Int] = [:]
    }

    private static let state: Mutex<State> = Mutex(State())

    /// Offers `registration` each class before its members are first looked up.
    ///
    /// A generic class has no code that runs at load, and a type for each use, so this is how its members register.
    public static func whenFirstUsed(_ registration: @escaping Registration) {
        state.withLock { $0.registrations.append(registration) }
    }

    /// The class and its superclasses, nearest first, with all their members registered.
    static func of(_ type: AnyClass) -> [ObjectIdentifier] {
        let id = ObjectIdentifier(type)
        let pending = state.withLock { $0.registrations.dropFirst($0.offered[id] ?? 0) }
        if !pending.isEmpty {
            for registration in pending { registration(type) }
            state.withLock { $0.offered[id] = pending.endIndex }
        }
        return sequence(first: type, next: _getSuperclass).map { ObjectIdentifier($0) }
    }
}
