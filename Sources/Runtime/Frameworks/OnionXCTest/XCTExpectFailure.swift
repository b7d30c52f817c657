// swift-format-ignore-file: AlwaysUseLowerCamelCase

public final class XCTExpectedFailure: NSObject {
    public final class Options: NSObject {
        public var issueMatcher: (XCTIssue) -> Bool = { _ in true }
        public var isEnabled: Bool = true
        public var isStrict: Bool = true

        public static func nonStrict() -> Options {
            let options = Options()
            options.isStrict = false
            return options
        }
    }
}

/// Failures in the rest of the test are expected. If there is none, a strict expectation fails the test.
public func XCTExpectFailure(
    _ failureReason: String? = nil, enabled: Bool? = nil, strict: Bool? = nil, issueMatcher: ((XCTIssue) -> Bool)? = nil
) {
    let isEnabled = enabled ?? true
    FailureObserver.shared.expectFailure(failureReason, isStrict: isEnabled && strict != false) {
        isEnabled && issueMatcher?($0) != false
    }
}

public func XCTExpectFailure(_ failureReason: String? = nil, options: XCTExpectedFailure.Options) {
    XCTExpectFailure(
        failureReason, enabled: options.isEnabled, strict: options.isStrict, issueMatcher: options.issueMatcher)
}

@discardableResult
public func XCTExpectFailure<Result>(
    _ failureReason: String? = nil, enabled: Bool? = nil, strict: Bool? = nil, failingBlock: () throws -> Result,
    issueMatcher: ((XCTIssue) -> Bool)? = nil
) rethrows -> Result {
    XCTExpectFailure(failureReason, enabled: enabled, strict: strict, issueMatcher: issueMatcher)
    defer { FailureObserver.shared.endExpectation() }
    return try failingBlock()
}

@discardableResult
public func XCTExpectFailure<Result>(
    _ failureReason: String? = nil, options: XCTExpectedFailure.Options, failingBlock: () throws -> Result
) rethrows -> Result {
    XCTExpectFailure(failureReason, options: options)
    defer { FailureObserver.shared.endExpectation() }
    return try failingBlock()
}
