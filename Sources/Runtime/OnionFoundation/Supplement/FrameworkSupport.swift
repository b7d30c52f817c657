import Foundation

/// An error of one of Apple's frameworks, which has a code from a list.
public protocol CodedError: CustomNSError, LocalizedError, Hashable {
    associatedtype Code: RawRepresentable<Int>, Hashable, Sendable

    var code: Code { get }
}

extension CodedError {
    public var errorCode: Int { code.rawValue }
    public var errorDescription: String? {
        "The operation couldn’t be completed. (\(Self.errorDomain) error \(errorCode).)"
    }
}

/// Runs a callback of an app's on a queue, as the system's frameworks do whatever the closure's isolation.
package func callBack(on queue: DispatchQueue = .global(), _ work: @escaping () -> Void) {
    nonisolated(unsafe) let work = work
    queue.async { work() }
}
