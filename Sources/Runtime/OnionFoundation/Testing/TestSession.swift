import Foundation
import Synchronization

/// XCTest or Swift Testing.
@MainActor
package protocol TestFramework: Sendable {
    func findTests() -> [TestInfo]
    /// Runs these, and reports to the `TestSession`.
    func run(_ tests: [TestInfo])
}

/// Joins the test frameworks, which are loaded with a project's tests, to the process of `onion test`.
package enum TestSession {
    package typealias Work = @MainActor @Sendable () -> Void

    package struct Hooks: Sendable {
        package var frameworks: [any TestFramework] = []
        /// Nil unless this is `onion test`.
        package var report: (@Sendable (TestEvent, Data) -> Void)?
        /// The shared objects of the tests and of the code that they test.
        package var libraries: [String] = []
        /// Runs before each test.
        package var prepare: Work?
        /// Finds and runs the tests, and ends the process.
        package var body: Work?
        /// A library's own `main`, which sets it up and then comes back to `body` by way of `XCTMain`.
        package var entryPoint: Work?
    }

    package static let hooks: Mutex<Hooks> = Mutex(Hooks())

    package static var isRunning: Bool { hooks.withLock { $0.report != nil } }

    package static func report(_ event: TestEvent, bytes: Data = Data()) {
        hooks.withLock { $0.report }?(event, bytes)
    }

    @MainActor package static func start(_ id: String) {
        hooks.withLock { $0.prepare }?()
        UnbuiltLog.forget()
        report(.started(id: id))
    }
}
