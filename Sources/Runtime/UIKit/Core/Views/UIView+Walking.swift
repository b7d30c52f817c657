extension UIView {
    /// The view and its superviews, upwards.
    package var lineage: some Sequence<UIView> { sequence(first: self, next: \.parentView) }

    var rootView: UIView {
        if let hostWindow { return hostWindow }
        var root = self
        while let superview = root.parentView { root = superview }
        return root
    }

    /// The view controller whose views this one is among.
    package var nearestController: UIViewController? { lineage.first { $0.controller != nil }?.controller }

    /// Visits the view and all below it, each before its subviews.
    package func forEachInSubtree(_ visit: (UIView) -> Void) {
        visit(self)
        for subview in childViews { subview.forEachInSubtree(visit) }
    }

    func firstInSubtree(where matches: (UIView) -> Bool) -> UIView? {
        if matches(self) { return self }
        for subview in childViews {
            if let match = subview.firstInSubtree(where: matches) { return match }
        }
        return nil
    }

    func nearestCommonAncestor(with other: UIView) -> UIView? {
        // Nearly all constraints are between siblings, or to a superview.
        if other === self || other.parentView === self { return self }
        if let parentView, parentView === other || parentView === other.parentView { return parentView }
        let ancestors = Set(lineage.map(ObjectIdentifier.init))
        return other.lineage.first { ancestors.contains(ObjectIdentifier($0)) }
    }
}
