// swift-format-ignore: AvoidRetroactiveConformances
/// On iOS a test case is an `NSObject`, and so can be the delegate of what it tests.
extension XCTestCase: @retroactive NSObjectProtocol, @retroactive Hashable {
    public var hash: Int { ObjectIdentifier(self).hashValue }
    public var description: String { name }

    public static func == (left: XCTestCase, right: XCTestCase) -> Bool { left === right }

    public func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
    public func isEqual(_ object: Any?) -> Bool { object as? XCTestCase === self }
    public func `self`() -> Self { self }
    public func isProxy() -> Bool { false }
}

extension XCTestCase: XCTActivity {
    public func add(_ attachment: XCTAttachment) { attachment.report(in: nil) }
}

extension XCTestCase {
    public func record(_ issue: XCTIssue) {
        for attachment in issue.attachments { add(attachment) }
        let location = issue.sourceCodeContext.location
        recordFailure(
            withDescription: issue.compactDescription, inFile: location?.fileURL.path ?? "",
            atLine: location?.lineNumber ?? 0, expected: true)
    }

    /// On iOS these two have no timeout unless they are given one.
    public func fulfillment(of expectations: [XCTestExpectation], enforceOrder: Bool = false) async {
        await fulfillment(of: expectations, timeout: 86_400, enforceOrder: enforceOrder)
    }

    public func wait(for expectations: [XCTestExpectation], enforceOrder: Bool = false) {
        wait(for: expectations, timeout: 86_400, enforceOrder: enforceOrder)
    }
}
