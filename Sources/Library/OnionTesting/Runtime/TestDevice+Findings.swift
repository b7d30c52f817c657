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
        /// The accessibility rules apply only if they are among the `optionalRules`.
        public func findings(including optionalRules: Set<String> = [], during actions: () throws -> Void) rethrows
            -> [Finding]
        {
            precondition(didRest == nil, "findings(during:) and assertNoFindings cannot be nested.")
            if let refusal = Self.refusal(of: optionalRules) { preconditionFailure(refusal) }
            takeOver()
            var circumstances = CheckContext()
            circumstances.optionalRules = optionalRules.sorted()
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
            including optionalRules: Set<String> = [], ignoring rules: Set<String> = [], file: StaticString = #filePath,
            line: UInt = #line,
            during actions: () throws -> Void
        ) throws {
            if let refusal = Self.refusal(of: rules.union(optionalRules)) {
                throw TestFailure(refusal, file: file, line: line)
            }
            let found = try findings(including: optionalRules, during: actions).filter { !rules.contains($0.rule) }
            guard !found.isEmpty else { return }
            let heading = "\(found.count) \(found.count == 1 ? "finding" : "findings") on \(configuration):"
            throw TestFailure(([heading] + found.map(\.description)).joined(separator: "\n"), file: file, line: line)
        }

        private static func refusal(of rules: Set<String>) -> String? {
            let known = RuleKind.all.map(\.id)
            return rules.subtracting(known).min().map { Spelling.refusal(of: $0, as: "rule", among: known) }
        }
    }
#endif
