import Foundation

/// What the kit's assertions throw. A test that lets it through fails, in Swift Testing and in XCTest alike.
public struct TestFailure: Error, CustomStringConvertible, LocalizedError {
    /// What is wrong, and what to do next.
    public let message: String
    /// Where the assertion stands.
    public let file: String
    public let line: UInt

    init(_ message: String, file: StaticString, line: UInt) {
        (self.message, self.file, self.line) = (message, "\(file)", line)
    }

    public var description: String { "\(file):\(line): \(message)" }
    public var errorDescription: String? { description }
}
