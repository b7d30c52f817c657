/// Carries a Swift value, usually a closure, through the `user_data` pointer of a C callback.
package final class UserData<Value> {
    package var value: Value

    private init(_ value: Value) {
        self.value = value
    }

    /// The value lives until `release` is called with the pointer.
    package static func retain(_ value: Value) -> UnsafeMutableRawPointer {
        Unmanaged.passRetained(UserData(value)).toOpaque()
    }

    package static func at(_ pointer: UnsafeMutableRawPointer) -> UserData {
        Unmanaged<UserData>.fromOpaque(pointer).takeUnretainedValue()
    }

    @discardableResult
    package static func release(_ pointer: UnsafeMutableRawPointer) -> Value {
        Unmanaged<UserData>.fromOpaque(pointer).takeRetainedValue().value
    }
}
