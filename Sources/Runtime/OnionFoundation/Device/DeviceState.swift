import Synchronization

/// All that belongs to one simulated device. It is replaced whole, so nothing reaches from one test into the next.
///
/// There is no list of its parts: each feature marks its own static properties `@PerDevice`.
package final class DeviceState: @unchecked Sendable {
    /// How long a value lasts.
    package enum Scope {
        /// Until the screen is taken down.
        case screen
        /// It is part of how the app or a test has set things up, which may be carried over to another screen.
        case setUp
    }

    private static let running: Mutex<DeviceState> = Mutex(DeviceState())

    private let values: Mutex<[Int: Slot]> = Mutex([:])

    package static var current: DeviceState { running.withLock { $0 } }

    package init() {}

    /// Makes this the state that all `@PerDevice` properties use.
    package func install() {
        // The old state is released outside the lock, since what it holds may use the new one as it goes.
        _ = Self.running.withLock { exchange(&$0, with: self) }
    }

    /// A new state that has only this one's values of some scope.
    package func copy(of scope: Scope) -> DeviceState {
        let copy = DeviceState()
        let kept = values.withLock { $0.filter { $0.value.scope == scope } }
        copy.values.withLock { $0 = kept }
        return copy
    }

    fileprivate struct Slot: @unchecked Sendable {
        let value: Any
        let scope: Scope
    }

    fileprivate subscript(key: Int) -> Slot? {
        get { values.withLock { $0[key] } }
        set { _ = values.withLock { exchange(&$0[key], with: newValue) } }
    }
}

private let lastKey: Atomic<Int> = Atomic(0)

/// A static property that has its initial value again on each new device.
@propertyWrapper
package struct PerDevice<Value>: @unchecked Sendable {
    private let key: Int = lastKey.add(1, ordering: .relaxed).newValue
    private let scope: DeviceState.Scope
    private let makeValue: () -> Value

    package init(wrappedValue: @autoclosure @escaping () -> Value, _ scope: DeviceState.Scope = .screen) {
        self.scope = scope
        self.makeValue = wrappedValue
    }

    package var wrappedValue: Value {
        get {
            if let value = DeviceState.current[key]?.value as? Box { return value.value }
            let value = makeValue()
            self.wrappedValue = value
            return value
        }
        nonmutating set { DeviceState.current[key] = DeviceState.Slot(value: Box(value: newValue), scope: scope) }
    }

    /// Keeps an optional value apart from an empty slot.
    private struct Box {
        let value: Value
    }
}
