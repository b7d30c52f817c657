import UIKit

/// Gathers the constraints of one `constrain` block. They are activated together at its end, once they have their
/// priorities and the group's old constraints are out of the way.
@MainActor
final class ConstraintRecorder {
    /// The block's file and line, as `Module/File.swift:12`.
    let location: String
    private var constraints: [NSLayoutConstraint] = []
    private var isFinished: Bool = false

    /// The constraints that a relation may update in place of making a new one. Each is taken once.
    private var updatable: [NSLayoutConstraint]

    init(file: StaticString, line: UInt, updating group: ConstraintGroup? = nil) {
        location = "\(file):\(line)"
        updatable = group?.constraints ?? []
    }

    func proxy<Item: Constrainable>(for item: Item) -> ItemProxy<Item> {
        ItemProxy(item, recorder: self, isPlaceable: true)
    }

    /// Returns the constraint that stands for the relation: the new one, or the one that has been updated.
    func record(_ constraint: NSLayoutConstraint) -> NSLayoutConstraint {
        precondition(
            !isFinished, "A proxy was used after its block at \(location) had ended. Call constrain again instead.")
        if let index = updatable.firstIndex(where: constraint.differsOnlyInConstant) {
            updatable[index].constant = constraint.constant
            return updatable.remove(at: index)
        }
        constraint.identifier = location
        constraints.append(constraint)
        return constraint
    }

    /// Relations that matched nothing join the group, and are active unless the whole group is not.
    func finish(updating group: ConstraintGroup) {
        isFinished = true
        let activates = group.constraints.isEmpty || group.constraints.contains(where: \.isActive)
        group.add(constraints)
        if activates { NSLayoutConstraint.activate(constraints) }
    }

    func finish(replacing group: ConstraintGroup?, activating: Bool) -> ConstraintGroup {
        isFinished = true
        let group = group ?? ConstraintGroup()
        group.replace(with: constraints)
        if activating { group.isActive = true }
        return group
    }
}

extension NSLayoutConstraint {
    fileprivate func differsOnlyInConstant(from other: NSLayoutConstraint) -> Bool {
        firstItem === other.firstItem && firstAttribute == other.firstAttribute && relation == other.relation
            && secondItem === other.secondItem && secondAttribute == other.secondAttribute
            && multiplier == other.multiplier
    }
}
