// swift-format-ignore-file: UseSynthesizedInitializer

import OnionFoundation
import Synchronization
@_exported import XCTest

/// Runs the test cases that the rewritten sources have registered. XCTest on Linux cannot find them by itself.
struct XCTestRunner: TestFramework {
    nonisolated init() {}

    struct Test {
        let name: String
        let place: TestPlace?
        let run: XCTestCaseClosure
    }

    /// A class, and a way to list some of its tests.
    struct Source: @unchecked Sendable {
        let type: XCTestCase.Type
        let tests: @MainActor () -> [Test]
    }

    private nonisolated static let sources: Mutex<[Source]> = Mutex([])
    private static var found: [String: (type: XCTestCase.Type, test: Test)] = [:]

    nonisolated static func add(_ source: Source) {
        sources.withLock { sources in
            if sources.isEmpty { TestSession.hooks.withLock { $0.frameworks.append(XCTestRunner()) } }
            sources.append(source)
        }
    }

    /// Classes come in alphabetical order, as in Xcode.
    func findTests() -> [TestInfo] {
        let sources = Self.sources.withLock { $0 }.sorted { "\($0.type)" < "\($1.type)" }
        return sources.flatMap { source in
            source.tests().map { test in
                // Two of Quick's examples may have one name.
                let stem = "\(String(reflecting: source.type))/\(test.name)"
                let id = (1...).lazy.map { "\(stem)#\($0)" }.first { Self.found[$0] == nil } ?? stem
                Self.found[id] = (source.type, test)
                return TestInfo(id: id, suite: "\(source.type)", name: test.name, place: test.place)
            }
        }
    }

    func run(_ tests: [TestInfo]) {
        XCTestObservationCenter.shared.addTestObserver(FailureObserver.shared)
        var current: XCTestCase.Type?
        for info in tests {
            guard let (type, test) = Self.found[info.id] else { continue }
            if type != current {
                current?.tearDown()
                current = type
                UnbuiltLog.forget()
                TestSession.report(.suiteStarted)
                type.setUp()
            }
            TestSession.start(info.id)
            run(test, of: type)
            TestSession.report(.ended)
        }
        current?.tearDown()
    }

    private func run(_ test: Test, of type: XCTestCase.Type) {
        var reason: String?
        let instance = type.init(name: test.name) { instance in
            // Objective-C releases what a test has left before its teardown blocks look for leaks.
            defer { MainActor.assumeIsolated(Autorelease.endTurn) }
            do { try test.run(instance) } catch let skip as XCTSkip {
                reason = skip.message
                throw skip
            }
        }
        instance.run()
        FailureObserver.shared.endTest()
        if instance.testRun?.hasBeenSkipped == true { TestSession.report(.skipped(reason: reason)) }
    }
}
