/// An incremental solver of linear constraints with strictly ranked priorities.
///
///     let solver = Solver()
///     let width = solver.makeVariable(nonNegative: true)
///     _ = try solver.add(LinearConstraint(terms: [Term(width, 2)], relation: .equal, constant: 88, priority: 750))
///     solver.solve()  // [width]
///     solver.value(of: width)  // 44
///
/// Required constraints are checked as they arrive; the others wait for `solve()`. Among equally good answers the
/// solver avoids negative values first and large ones second, so that what nothing decides comes out as 0.
package final class Solver: CustomStringConvertible {
    private var simplex: Simplex = Simplex()

    package init() {}

    /// Makes an unknown whose value is 0 until something constrains it.
    package func makeVariable(nonNegative: Bool) -> Variable {
        Variable(index: simplex.makeColumn(nonNegative: nonNegative))
    }

    /// Gives up a variable that no constraint uses. Its index is free again after the next `solve()`.
    package func removeVariable(_ variable: Variable) {
        simplex.retireColumn(variable.index)
    }

    /// Installs a constraint, or refuses it and leaves the others as they were.
    package func add(_ constraint: LinearConstraint) throws(Conflict) -> ConstraintID {
        defer { simplex.checkInvariants() }
        let limit = simplex.install(constraint)
        guard let circuit = simplex.enforce(limit) else { return ConstraintID(index: limit) }
        let conflict = simplex.minimalConflict(in: circuit, refusing: limit)
        simplex.uninstall(limit)
        simplex.recoverFeasibility()
        throw conflict
    }

    /// Installs all of the constraints, or none of them if there is a conflict, which adding them singly will name.
    ///
    /// Each single addition must pass its effect on to all that depends on it. This does so once.
    package func addAll(_ constraints: [LinearConstraint]) -> [ConstraintID]? {
        defer { simplex.checkInvariants() }
        let limits = constraints.map { simplex.install($0) }
        if simplex.enforce(limits) { return limits.map(ConstraintID.init) }
        for limit in limits.reversed() { simplex.uninstall(limit) }
        simplex.recoverFeasibility()
        return nil
    }

    /// Removes an installed constraint.
    package func remove(_ id: ConstraintID) {
        simplex.uninstall(id.index)
        simplex.checkInvariants()
    }

    /// Changes a constraint's constant, or refuses and keeps the old one.
    package func setConstant(_ constant: Double, of id: ConstraintID) throws(Conflict) {
        defer { simplex.checkInvariants() }
        let old = simplex.limits[id.index].position
        let new = Limit.position(of: constant, scale: simplex.limits[id.index].scale)
        guard new != old else { return }
        simplex.move(id.index, to: new)
        guard let circuit = simplex.enforce(id.index) else { return }
        let conflict = simplex.minimalConflict(in: circuit, refusing: id.index)
        simplex.move(id.index, to: old)
        simplex.recoverFeasibility()
        throw conflict
    }

    /// Optimises what has changed, and returns the variables whose values differ from those of the last call.
    @discardableResult
    package func solve() -> [Variable] {
        var changed: [Variable] = []
        solve { changed.append($0) }
        return changed
    }

    /// Like `solve()`, and allocates nothing. `didChange` must not use the solver.
    package func solve(didChange: (Variable) -> Void) {
        simplex.optimize()
        simplex.collectGarbage()
        simplex.checkInvariants()
        simplex.publish(didChange)
    }

    /// The value as of the last `solve()`.
    package func value(of variable: Variable) -> Double {
        simplex.columns[variable.index].published
    }

    /// Whether every optimum of the installed constraints gives the variable the same value.
    package func isDetermined(_ variable: Variable) -> Bool {
        simplex.isDetermined(variable.index)
    }

    /// The installed constraints as one line of the benchmark's operations.
    package var recording: String {
        simplex.recording()
    }

    /// The rows, their limits and the basis, for reading in a debugger.
    package var description: String {
        simplex.dump()
    }
}
