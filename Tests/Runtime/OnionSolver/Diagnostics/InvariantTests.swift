// `Scripts/check-solver` builds these. They show that its run of the other tests really has the checks on.
#if ONION_SOLVER_CHECKS
    import Testing

    @testable import OnionSolver

    struct InvariantTests {
        @Test func `a miscounted column stops the solver`() async {
            let result = await #expect(processExitsWith: .failure, observing: [\.standardErrorContent]) {
                var simplex = Simplex()
                let column = simplex.makeColumn(nonNegative: false)
                simplex.columns[column].entryCount += 1
                simplex.checkInvariants()
            }
            let message = String(decoding: result?.standardErrorContent ?? [], as: UTF8.self)
            #expect(message.contains("v0 has miscounted"))
        }

        @Test func `an index past the end of a list stops the solver, though the memory is the list's own`() async {
            await #expect(processExitsWith: .failure) {
                var list = List<Int>()
                list.append(1)
                list[1] = 2
            }
        }
    }
#endif
