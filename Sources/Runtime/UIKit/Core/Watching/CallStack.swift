/// The return addresses of the calls under way, innermost first.
package struct CallStack: Hashable, Sendable {
    private typealias Backtrace = @convention(c) (UnsafeMutablePointer<UInt>?, Int32) -> Int32

    /// The C library has it, but Swift's module for that does not declare it.
    private static let backtrace: Backtrace = findBacktrace()

    /// In a function, since the iOS guards compile initial values in a mode that cannot pass a string to C.
    private static func findBacktrace() -> Backtrace { unsafeBitCast(dlsym(nil, "backtrace"), to: Backtrace.self) }

    package var addresses: [UInt]

    /// The stack from the function that calls this, outwards.
    @inline(never)
    package static func here(depth: Int = 48) -> CallStack {
        var addresses = [UInt](repeating: 0, count: depth + 1)
        let count = backtrace(&addresses, Int32(depth + 1))
        return CallStack(addresses: Array(addresses.prefix(Int(count)).dropFirst()))
    }
}
