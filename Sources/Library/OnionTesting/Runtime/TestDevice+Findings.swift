#if os(Linux)
    import OnionChecks
    import OnionDocuments
    import UIKit

    extension TestDevice {
        /// A mistake that one of the rules of `onion check` has found.
        public struct Finding: Equatable, Sendable, CustomStringConvertible {
            /// Such as `missing-did-move`.
            public let rule: String
            /// Whether it is only a likely mistake, or one that does little harm.
            public let isWarning: Bool
            public let message: String
            public let fix: String
            /// Nil if the code was built without debug information.
            public let file: String?
            public let line: Int?
            /// As `onion check` prints it.
            public let description: String
        }

        /// Applies the rules of `onion check` to all that `actions` does, and to the screen each time it comes to rest.
        ///
        /// Make the screen inside the closure, since nothing earlier is seen. End it with `close()` to find leaks too.
        public func findings(during actions: () throws -> Void) rethrows -> [Finding] {
            precondition(didRest == nil, "findings(during:) and assertNoFindings cannot be nested.")
            takeOver()
            var circumstances = CheckContext()
            if TestSession.isRunning { circumstances.code = .libraries(TestSession.hooks.withLock { $0.libraries }) }
            let checker = Checker(circumstances)
            didRest = checker.inspect
            defer {
                didRest = nil
                checker.stop()
            }
            try actions()
            if isShowing { settle() } else { checker.inspectRemains() }
            return checker.findings().map {
                Finding(
                    rule: $0.rule, isWarning: $0.severity == .warning, message: $0.message, fix: $0.fix, file: $0.file,
                    line: $0.line, description: $0.description)
            }
        }

        /// Throws a `TestFailure` that lists the `findings(during:)` some actions, if there are any.
        ///
        /// ```swift
        /// try phone.assertNoFindings {
        ///     phone.show(Checkout())
        ///     phone.rotate(to: .landscape)
        /// }
        /// ```
        ///
        /// Findings of the `rules` that are named do not count.
        public func assertNoFindings(
            ignoring rules: Set<String> = [], file: StaticString = #filePath, line: UInt = #line,
            during actions: () throws -> Void
        ) throws {
            let known = RuleKind.all.map(\.id)
            if let unknown = rules.subtracting(known).min() {
                throw TestFailure(Spelling.refusal(of: unknown, as: "rule", among: known), file: file, line: line)
            }
            let found = try findings(during: actions).filter { !rules.contains($0.rule) }
            guard !found.isEmpty else { return }
            let heading = "\(found.count) \(found.count == 1 ? "finding" : "findings") on \(configuration):"
            throw TestFailure(([heading] + found.map(\.description)).joined(separator: "\n"), file: file, line: line)
        }
    }
#endif
