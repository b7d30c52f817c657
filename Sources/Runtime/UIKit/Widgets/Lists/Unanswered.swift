/// Tells whether an optional delegate method is implemented, where UIKit would ask `responds(to:)`.
@MainActor
enum Unanswered {
    private static var standIn: Any?

    /// What the default of such a method returns: a value that is right for any other caller.
    static func with<Value: Equatable>(_ value: Value) -> Value {
        standIn = value
        return value
    }

    /// The answer to a question, or nil if it is only the default's.
    static func ask<Value: Equatable>(_ question: () -> Value?) -> Value? {
        let outer = exchange(&standIn, with: nil)
        defer { standIn = outer }
        let answer = question()
        return standIn as? Value == answer ? nil : answer
    }
}
