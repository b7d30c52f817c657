import UIKit

/// Binds more loosely than a relation, so `a.width == 100 ~ 750` needs no parentheses.
precedencegroup LayoutPriorityPrecedence {
    lowerThan: ComparisonPrecedence
    higherThan: AssignmentPrecedence
}

infix operator ~ : LayoutPriorityPrecedence

/// Sets a constraint's priority: `a.width == 100 ~ .defaultHigh`.
@preconcurrency @MainActor
@discardableResult
public func ~ (constraint: NSLayoutConstraint, priority: UILayoutPriority) -> NSLayoutConstraint {
    // UIKit does not let an active constraint, such as one that is being updated, become required or stop being so.
    let pauses = constraint.isActive && (constraint.priority == .required) != (priority == .required)
    if pauses { constraint.isActive = false }
    constraint.priority = priority
    if pauses { constraint.isActive = true }
    return constraint
}

/// Sets a constraint's priority to a number above 0 and at most 1000: `a.width == 100 ~ 999`.
@preconcurrency @MainActor
@discardableResult
public func ~ (constraint: NSLayoutConstraint, priority: Float) -> NSLayoutConstraint {
    constraint ~ UILayoutPriority(priority)
}

/// Sets the priority of several constraints: `a.size == b.size ~ .defaultLow`.
@preconcurrency @MainActor
@discardableResult
public func ~ (constraints: [NSLayoutConstraint], priority: UILayoutPriority) -> [NSLayoutConstraint] {
    constraints.map { $0 ~ priority }
}

/// Sets the priority of several constraints to a number above 0 and at most 1000: `a.edges == b.edges ~ 999`.
@preconcurrency @MainActor
@discardableResult
public func ~ (constraints: [NSLayoutConstraint], priority: Float) -> [NSLayoutConstraint] {
    constraints ~ UILayoutPriority(priority)
}
