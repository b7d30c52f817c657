/// An unknown. Indices are small and dense, and are used again after removal.
package struct Variable: Hashable, Sendable {
    package var index: Int

    package init(index: Int) {
        self.index = index
    }
}

/// The handle of an installed constraint. Indices are used again after removal.
package struct ConstraintID: Hashable, Sendable {
    package var index: Int

    package init(index: Int) {
        self.index = index
    }
}

/// A variable times a coefficient.
package struct Term: Hashable, Sendable {
    package var variable: Variable
    package var coefficient: Double

    package init(_ variable: Variable, _ coefficient: Double) {
        self.variable = variable
        self.coefficient = coefficient
    }
}

/// How the sum of a constraint's terms compares with its constant.
package enum Relation: Hashable, Sendable {
    case equal, lessOrEqual, greaterOrEqual
}

/// `sum(terms) relation constant`. A variable may be repeated, coefficients may be 0 or cancel, and terms may be empty.
package struct LinearConstraint: Hashable, Sendable {
    package var terms: [Term]
    package var relation: Relation
    package var constant: Double
    /// In `(0, 1000]`, where 1000 is required. No error at a lower priority outweighs any error at a higher one.
    package var priority: Float
    /// Whether an inequality is met exactly where nothing else decides.
    package var restsAtBound: Bool = false

    package init(terms: [Term], relation: Relation, constant: Double, priority: Float) {
        self.terms = terms
        self.relation = relation
        self.constant = constant
        self.priority = priority
    }
}

/// Why a required constraint was refused.
package struct Conflict: Error, Hashable {
    /// Installed constraints that cannot hold together with the refused one and the variables' bounds, in order of
    /// index. The set is minimal: without any one of them, the rest can.
    package var members: [ConstraintID]

    package init(members: [ConstraintID]) {
        self.members = members
    }
}
