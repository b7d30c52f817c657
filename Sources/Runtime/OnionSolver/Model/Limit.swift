/// A constraint as the solver stores it: a kink in the cost of one row.
struct Limit {
    @Compact var row: Int
    /// The row's next limit, in order of position.
    @Compact var next: Int = none
    /// The row's value at which the constraint is exactly met.
    var position: Double
    /// The constraint's terms are the row's times this, so its error is `abs(scale)` times the distance.
    var scale: Double
    /// The level at which a value below `position` is an error.
    var below: Level
    /// The level at which a value above `position` is an error.
    var above: Level

    var isRequired: Bool { below == .required || above == .required }
    var isEquality: Bool { below == above }
    /// Whether this is the limit at 0 that every variable has, rather than a constraint.
    var isImplicit: Bool { above == .size }

    static func position(of constant: Double, scale: Double) -> Double {
        precondition(!constant.isNaN, "A constraint's constant must be a number")
        return min(max(constant / scale, -Tolerance.largestConstant), Tolerance.largestConstant)
    }
}

extension Limit {
    init(_ constraint: borrowing LinearConstraint, row: Int, scale: Double) {
        precondition(constraint.priority > 0 && constraint.priority <= .required, "A priority must be in (0, 1000]")
        let isFloor = constraint.relation != (scale > 0 ? .lessOrEqual : .greaterOrEqual)
        let isCeiling = constraint.relation != (scale > 0 ? .greaterOrEqual : .lessOrEqual)
        let loose: Level = constraint.restsAtBound ? .slack : .free
        self.init(
            row: row, position: Self.position(of: constraint.constant, scale: scale), scale: scale,
            below: isFloor ? constraint.priority : loose, above: isCeiling ? constraint.priority : loose)
    }
}
