/// Finds out whether a delegate implements an optional method, where UIKit would ask `responds(to:)`.
///
/// That would not do here: code that is not rewritten has no selectors, and an open class of ours has every method.
@MainActor
package enum OptionalMethodProbe {
    private static var lastDefault: Any?

    /// What the default of such a method returns. It is the right value for any caller that does not probe.
    package static func unimplemented<Value: Equatable>(_ value: Value) -> Value {
        lastDefault = value
        return value
    }

    /// The default of such a method that returns nothing.
    package static func unimplemented() { lastDefault = true }

    /// Makes a call, and returns whether it reached more than the default.
    package static func reaches(_ call: () -> Void?) -> Bool { result { call().map { true } } != nil }

    /// The result of a call, or nil if it is only the default.
    package static func result<Value: Equatable>(of call: () -> Value?) -> Value? {
        let outer = exchange(&lastDefault, with: nil)
        defer { lastDefault = outer }
        let result = call()
        return lastDefault as? Value == result ? nil : result
    }
}
