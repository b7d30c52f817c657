// swift-format-ignore-file: NoLeadingUnderscores

import Foundation

/// What the rewrite calls in place of code that cannot be built. Each call records that the screen ran that code.
///
/// It is public, not SPI, since it may stand in a default argument or an inlinable body. The unused arguments keep a
/// closure's `$0` in use.
public enum _Unbuilt {
    private struct NoValue: LocalizedError {
        var errorDescription: String? { "This code is not built." }
    }

    /// Skips a statement, or gives a value where nothing tells its type.
    @discardableResult
    public static func value(_ unused: Any..., file: StaticString = #filePath, line: Int = #line) -> _UnbuiltValue {
        UnbuiltLog.record(.line(file: "\(file)", line: line))
        return _UnbuiltValue()
    }

    /// Nil, empty, zero, false or a stand-in. If the type has no such value, the screen stops.
    @discardableResult
    public static func value<Value>(_ unused: Any..., file: StaticString = #filePath, line: Int = #line) -> Value {
        inferred(file: file, line: line)
    }

    /// The same for a part of an expression. It fails to compile if nothing tells its type, which would spread.
    public static func inferred<Value>(_ unused: Any..., file: StaticString = #filePath, line: Int = #line) -> Value {
        UnbuiltLog.record(.line(file: "\(file)", line: line))
        if let value = EmptyValue.of(Value.self) { return value }
        fatalError(
            "this code is not built, and there is no empty \(Value.self) to take its place", file: (file),
            line: UInt(line))
    }

    /// The same for a statement that can be skipped, which the rewrite marks with `try?`, and for code that may throw.
    public static func valueOrThrow<Value>(_ unused: Any..., file: StaticString = #filePath, line: Int = #line) throws
        -> Value
    {
        UnbuiltLog.record(.line(file: "\(file)", line: line))
        guard let value = EmptyValue.of(Value.self) else { throw NoValue() }
        return value
    }

    /// Sends the app to the `catch` in which it has another value.
    public static func failure<Value>(_ unused: Any..., file: StaticString = #filePath, line: Int = #line) throws
        -> Value
    {
        UnbuiltLog.record(.line(file: "\(file)", line: line))
        throw NoValue()
    }

    /// The left side of `??`.
    public static func none<Value>(_ unused: Any..., file: StaticString = #filePath, line: Int = #line) -> Value? {
        UnbuiltLog.record(.line(file: "\(file)", line: line))
        return nil
    }

    /// Passes on a literal that has lost the element `offset` lines further down.
    public static func without<Literal>(
        _ offset: Int, _ literal: Literal, file: StaticString = #filePath, line: Int = #line
    ) -> Literal {
        UnbuiltLog.record(.line(file: "\(file)", line: line + offset))
        return literal
    }

    public static func stop(file: StaticString = #filePath, line: Int = #line) -> Never {
        UnbuiltLog.record(.line(file: "\(file)", line: line))
        fatalError("this code is not built, and the app cannot go on without it", file: (file), line: UInt(line))
    }

    /// Whether an assertion that has failed may be passed over, since unbuilt code has run before it.
    public static func excusesAssertion(file: StaticString = #fileID, line: Int = #line) -> Bool {
        guard UnbuiltLog.hasEntries else { return false }
        RuntimeLog.warn("\(file):\(line): an assertion failed, perhaps because of unbuilt code, and is passed over")
        return true
    }

    public static func made(standIn name: String) {
        UnbuiltLog.record(.standIn(name))
    }
}
