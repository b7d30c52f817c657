import UIKit

/// The constraints of one `constrain` block, to be switched or replaced together.
///
///     let position = ConstraintGroup()
///     constrain(badge, replace: position) { $0.leading == $0.superview.leading }
///     constrain(badge, replace: position) { $0.trailing == $0.superview.trailing }
///
/// A group does not keep its views alive.
@preconcurrency @MainActor
public final class ConstraintGroup {
    /// The constraints, in the order in which the block made them.
    public private(set) var constraints: [NSLayoutConstraint] = []

    /// Makes an empty group, to pass as `replace:`.
    public init() {}

    /// Whether the group has constraints and all are active. Setting it activates or deactivates them all.
    public var isActive: Bool {
        get { !constraints.isEmpty && constraints.allSatisfy { $0.isActive } }
        set { newValue ? NSLayoutConstraint.activate(constraints) : NSLayoutConstraint.deactivate(constraints) }
    }

    /// Deactivates the constraints and empties the group.
    public func removeAll() {
        replace(with: [])
    }

    func add(_ newConstraints: [NSLayoutConstraint]) { constraints += newConstraints }

    func replace(with newConstraints: [NSLayoutConstraint]) {
        NSLayoutConstraint.deactivate(constraints)
        constraints = newConstraints
    }
}
