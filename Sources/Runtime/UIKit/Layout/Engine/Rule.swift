import OnionSolver

/// A sum of the solver's variables, and a constant.
struct Expression {
    var terms: [Term] = []
    var constant: Double = 0

    init() {}
    init(_ variable: Variable) { terms = [Term(variable, 1)] }

    mutating func add(_ variable: Variable, times coefficient: CGFloat = 1) {
        if coefficient != 0 { terms.append(Term(variable, Double(coefficient))) }
    }

    mutating func add(_ other: Expression, times factor: CGFloat = 1) {
        for term in other.terms { add(term.variable, times: factor * term.coefficient) }
        constant += Double(factor) * other.constant
    }
}

/// The statement `expression relation 0`, with a priority.
struct Equation {
    var expression: Expression
    var relation: NSLayoutConstraint.Relation = .equal
    var priority: UILayoutPriority = .required

    /// `variable relation other + constant`.
    init(
        _ variable: Variable, _ relation: NSLayoutConstraint.Relation = .equal, _ other: Expression = Expression(),
        plus constant: CGFloat, priority: UILayoutPriority = .required
    ) {
        self.init(Expression(variable), relation, priority: priority)
        expression.add(other, times: -1)
        expression.constant -= Double(constant)
    }

    init(_ expression: Expression, _ relation: NSLayoutConstraint.Relation, priority: UILayoutPriority) {
        (self.expression, self.relation, self.priority) = (expression, relation, priority)
    }

    /// Whether the two differ at most in their constant.
    func hasSameShape(as other: Equation) -> Bool {
        relation == other.relation && priority == other.priority && expression.terms == other.expression.terms
    }

    func linear(at priority: UILayoutPriority) -> LinearConstraint {
        LinearConstraint(
            terms: expression.terms,
            relation: relation == .equal ? .equal : relation == .lessThanOrEqual ? .lessOrEqual : .greaterOrEqual,
            constant: -expression.constant, priority: priority.rawValue)
    }
}

/// An equation in the engine, with where it came from.
@MainActor
final class Rule {
    enum Origin {
        case constraint(NSLayoutConstraint)
        /// One that UIKit derives from an item, under the name that Apple's logs give it.
        case implied(name: String, attribute: NSLayoutConstraint.Attribute, item: LayoutItem)
    }

    var origin: Origin
    var equation: Equation
    /// Nil while the rule waits to go into the solver.
    var id: ConstraintID?
    var isRemoved: Bool = false

    var constraint: NSLayoutConstraint? {
        if case .constraint(let constraint) = origin { constraint } else { nil }
    }

    var summary: String {
        switch origin {
        case .constraint(let constraint): return constraint.summary
        case .implied(let name, let attribute, let item):
            let value = CGFloat(0 - equation.expression.constant).brief
            let rest =
                equation.expression.terms.count == 1 ? "\(equation.relation.symbol) \(value)" : "follows its container"
            return "'\(name)' \(item.name).\(attribute) \(rest)"
        }
    }

    /// In a conflict, the rule that ranks highest here is broken: the app's before UIKit's, the latest first.
    var expendability: (Int, Int) { constraint.map { ($0.isMadeBySystem ? 1 : 2, $0.serial) } ?? (0, 0) }

    init(_ equation: Equation, from origin: Origin) {
        self.equation = equation
        self.origin = origin
    }
}
