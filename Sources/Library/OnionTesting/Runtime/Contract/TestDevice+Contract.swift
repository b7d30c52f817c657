#if os(Linux)
    import UIKit

    extension TestDevice {
        /// One thing that a container owes the child that it shows.
        public struct ContractClause: Sendable {
            public let name: String
            /// Returns what the container does wrong, with the fix.
            let check: @MainActor @Sendable (ContractTestContext) -> [String]
        }

        /// Puts a container through all that a child may expect of it, and throws a `TestFailure` that lists what it
        /// does wrong, with each fix. Whatever the device showed is taken down.
        ///
        /// ```swift
        /// try TestDevice().assertContainerContract { CardViewController(content: $0) }
        /// ```
        ///
        /// `make` is called for each clause, and makes a new container that shows the child. `replace` has a container
        /// show another child in place of its first. The `waived` clauses are those that it breaks on purpose.
        public func assertContainerContract<Container: UIViewController>(
            except waived: [ContractClause] = [], file: StaticString = #filePath, line: UInt = #line,
            of make: (_ child: UIViewController) -> Container,
            replacingChild replace: ((Container, _ child: UIViewController) -> Void)? = nil
        ) throws {
            var faults: [String] = []
            for clause in ContractClause.all where !waived.contains(where: { $0.name == clause.name }) {
                let found = withoutActuallyEscaping(make) { make in
                    clause.check(ContractTestContext(device: self, make: make, replace: replace))
                }
                close()
                faults += found.map { ".\(clause.name): \($0)" }
            }
            guard !faults.isEmpty else { return }
            let heading = "\(Container.self) breaks the container contract. To waive a clause, name it in except:."
            throw TestFailure(([heading] + faults).joined(separator: "\n"), file: file, line: line)
        }
    }
#endif
