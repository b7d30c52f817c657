import OnionFoundation
import Synchronization

/// Passes a test's failures on to the command, unless they are expected.
final class FailureObserver: XCTestObservation, Sendable {
    /// One call of `XCTExpectFailure`.
    private struct Expectation: @unchecked Sendable {
        let reason: String?
        let isStrict: Bool
        let matcher: (XCTIssue) -> Bool
        var isMet: Bool = false
    }

    static let shared: FailureObserver = FailureObserver()

    private let expectations: Mutex<[Expectation]> = Mutex([])

    func testCase(
        _ testCase: XCTestCase, didFailWithDescription description: String, inFile filePath: String?,
        atLine lineNumber: Int
    ) {
        let place = filePath.flatMap { lineNumber > 0 ? TestPlace(file: $0, line: lineNumber) : nil }
        let issue = XCTIssue(type: place == nil ? .thrownError : .assertionFailure, compactDescription: description)
        issue.sourceCodeContext.location = place.map { XCTSourceCodeLocation(filePath: $0.file, lineNumber: $0.line) }
        guard let index = expectations.withLock({ $0 }).lastIndex(where: { $0.matcher(issue) }) else {
            return TestSession.report(.failed(description, at: place))
        }
        expectations.withLock { $0[index].isMet = true }
    }

    func expectFailure(_ reason: String?, isStrict: Bool, matcher: @escaping (XCTIssue) -> Bool) {
        let expectation = Expectation(reason: reason, isStrict: isStrict, matcher: matcher)
        expectations.withLock { $0.append(expectation) }
    }

    func endExpectation() {
        guard let last = expectations.withLock({ $0.popLast() }), last.isStrict, !last.isMet else { return }
        TestSession.report(.failed("Expected failure '\(last.reason ?? "")' but none recorded", at: nil))
    }

    func endTest() {
        while !expectations.withLock({ $0.isEmpty }) { endExpectation() }
    }
}
