// swift-format-ignore-file: NoLeadingUnderscores

@_spi(OnionRuntime) import OnionFoundation

/// What the rewrite calls to make a test case's methods known.
public enum _XCTests {
    private struct Unchecked<Value>: @unchecked Sendable { let value: Value }

    public static func add<Case: XCTestCase>(
        _ type: Case.Type, _ name: String, file: String, line: Int, body: @escaping @MainActor (Case) throws -> Void
    ) {
        add(type, name, at: TestPlace(file: file, line: line)) { test in
            { [test = Unchecked(value: test)] in try MainActor.assumeIsolated { try body(test.value) } }
        }
    }

    public static func add<Case: XCTestCase>(
        _ type: Case.Type, _ name: String, file: String, line: Int,
        asyncBody: @escaping @MainActor (Case) async throws -> Void
    ) {
        let method = asyncTest { (test: Case) in
            { @MainActor [test = Unchecked(value: test)] in try await asyncBody(test.value) }
        }
        add(type, name, at: TestPlace(file: file, line: line), method: method)
    }

    /// For a class that makes its tests at run time, as Quick's specs do.
    public static func add<Case: XCTestCase>(
        _ type: XCTestCase.Type, file: String = #filePath, line: Int = #line,
        allTests: @escaping @MainActor () -> [(String, (Case) -> () throws -> Void)]
    ) {
        let place = TestPlace(file: file, line: line)
        register(type) { testCase(allTests()).allTests.map { XCTestRunner.Test(name: $0, place: place, run: $1) } }
    }

    public static func start(with entryPoint: @escaping @MainActor @Sendable () -> Void) {
        TestSession.hooks.withLock { $0.entryPoint = entryPoint }
    }

    /// What `XCTMain` becomes. The registered tests run in place of those that it is given.
    public static func main(_ testCases: [XCTestCaseEntry]) -> Never {
        MainActor.assumeIsolated { TestSession.hooks.withLock { $0.body }?() }
        fatalError("XCTMain can only be called under 'onion test'")
    }

    private static func add<Case: XCTestCase>(
        _ type: Case.Type, _ name: String, at place: TestPlace, method: @escaping (Case) -> () throws -> Void
    ) {
        let test = Unchecked(
            value: XCTestRunner.Test(name: name, place: place, run: testCase([(name, method)]).allTests[0].1))
        register(type) { [test.value] }
    }

    private static func register(_ type: XCTestCase.Type, tests: @escaping @MainActor () -> [XCTestRunner.Test]) {
        _ = baseClasses
        XCTestRunner.add(XCTestRunner.Source(type: type, tests: tests))
    }

    /// Apps look these up by name, to learn whether they are being tested.
    private static let baseClasses: Void = {
        ClassRegistry.register(XCTestCase.self, as: "XCTestCase", in: "XCTest")
        ClassRegistry.register(XCTest.self, as: "XCTest", in: "XCTest")
    }()
}
