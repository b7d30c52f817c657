extension LayoutItem {
    /// The constraints on an axis that reach the item, directly or through other items that constraints place.
    func constraintsAffectingLayout(for axis: NSLayoutConstraint.Axis) -> [NSLayoutConstraint] {
        var found = ConstraintSet()
        var visited: Set<ObjectIdentifier> = [ObjectIdentifier(self)]
        var frontier = [self]
        while let item = frontier.popLast() {
            for constraint in item.references.ordered
            where constraint.isActive && constraint.firstAttribute.axis == axis {
                found.insert(constraint)
                for case let next? in [constraint.first, constraint.second]
                where next.view?.isPlacedByFrame != true && next.guide?.definition == nil
                    && visited.insert(ObjectIdentifier(next)).inserted
                {
                    frontier.append(next)
                }
            }
        }
        return found.ordered
    }
}
