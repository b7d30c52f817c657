import Foundation

/// A predicate's format string, parsed.
package indirect enum PredicateTree {
    package enum Operator: String {
        case equal = "=="
        case notEqual = "!="
        case less = "<"
        case lessOrEqual = "<="
        case greater = ">"
        case greaterOrEqual = ">="
        case between = "BETWEEN"
        case isIn = "IN"
        case contains = "CONTAINS"
        case beginsWith = "BEGINSWITH"
        case endsWith = "ENDSWITH"
        case like = "LIKE"
        case matches = "MATCHES"
    }

    package enum Quantifier: String {
        case any = "ANY"
        case all = "ALL"
    }

    case constant(Bool)
    case not(PredicateTree)
    case and([PredicateTree])
    case or([PredicateTree])
    case comparison(Quantifier?, PredicateExpression, Operator, String.CompareOptions, PredicateExpression)

    package func evaluate(_ object: Any?, variables: [String: Any]) -> Bool {
        switch self {
        case .constant(let value): return value
        case .not(let inner): return !inner.evaluate(object, variables: variables)
        case .and(let parts): return parts.allSatisfy { $0.evaluate(object, variables: variables) }
        case .or(let parts): return parts.contains { $0.evaluate(object, variables: variables) }
        case .comparison(let quantifier, let left, let comparison, let options, let right):
            let subject = left.value(for: object, variables: variables)
            let other = right.value(for: object, variables: variables)
            let holds = { (value: PredicateValue) in value.satisfies(comparison, other, options: options) }
            switch quantifier {
            case nil: return holds(subject)
            case .any: return subject.elements.contains(where: holds)
            case .all: return subject.elements.allSatisfy(holds)
            }
        }
    }
}

/// One side of a comparison.
package indirect enum PredicateExpression {
    case constant(PredicateValue)
    /// Starts at a variable, or at the object if there is none. `SELF` has no keys.
    case path(variable: String?, keys: [String])
    case list([PredicateExpression])
    case arithmetic(PredicateExpression, Character, PredicateExpression)
    case subquery(PredicateExpression, variable: String, PredicateTree, keys: [String])

    func value(for object: Any?, variables: [String: Any]) -> PredicateValue {
        switch self {
        case .constant(let value): return value
        case .list(let items): return .list(items.map { $0.value(for: object, variables: variables) })
        case .path(nil, let keys): return PredicateValue(object).following(keys)
        case .path(let name?, let keys):
            guard let start = variables[name] else {
                RuntimeLog.raise("NSInvalidArgumentException", reason: "Can't get value for '\(name)' in bindings")
            }
            return PredicateValue(start).following(keys)
        case .subquery(let source, let name, let test, let keys):
            let matching = source.value(for: object, variables: variables).elements.filter {
                test.evaluate(object, variables: variables.merging([name: $0]) { $1 })
            }
            return PredicateValue.list(matching).following(keys)
        case .arithmetic(let left, let sign, let right):
            let operations: [Character: (Double, Double) -> Double] = ["+": (+), "-": (-), "*": (*), "/": (/)]
            guard case .number(let first) = left.value(for: object, variables: variables),
                case .number(let second) = right.value(for: object, variables: variables),
                let operation = operations[sign]
            else { return .null }
            return .number(NSNumber(value: operation(first.doubleValue, second.doubleValue)))
        }
    }
}
