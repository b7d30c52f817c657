/// Whether a view, or a view below it, needs some work, such as a layout.
@MainActor
struct DirtyFlags {
    enum Work { case layout, constraints }

    /// Whether the view itself needs the work.
    var isDue: Bool = false
    /// Whether the view, or one below it, waits for a visit.
    var isListed: Bool = false
    /// The subviews that are listed.
    var listed: [UIView] = []
}

extension UIView {
    func markDue(for work: DirtyFlags.Work) {
        if work == .layout { layoutPath.isDue = true } else { constraintsPath.isDue = true }
        enlist(for: work)
    }

    /// Makes the way from the root down to this view known to a pass.
    func enlist(for work: DirtyFlags.Work) {
        var view = self
        while !view.isListed(for: work) {
            view.changePath(for: work) { $0.isListed = true }
            guard let superview = view.parentView else { break }
            superview.changePath(for: work) { $0.listed.append(view) }
            view = superview
        }
        if hostWindow != nil { UpdateCycle.setNeeded() }
    }

    /// Marks the new ancestors of a subtree that needs work.
    func reenlist(for work: DirtyFlags.Work) {
        if changePath(for: work, { exchange(&$0.isListed, with: false) }) { enlist(for: work) }
    }

    /// Takes the list of subviews to visit: in their order, unless they are too few to justify a look at all.
    func takeListedSubviews(for work: DirtyFlags.Work) -> [UIView] {
        let listed = changePath(for: work) { exchange(&$0.listed, with: []) }
        let isFew = listed.count <= 1 || listed.count * 32 < childViews.count
        return isFew ? listed : childViews.filter { $0.isListed(for: work) }
    }

    private func isListed(for work: DirtyFlags.Work) -> Bool {
        work == .layout ? layoutPath.isListed : constraintsPath.isListed
    }

    private func changePath<Result>(for work: DirtyFlags.Work, _ change: (inout DirtyFlags) -> Result) -> Result {
        work == .layout ? change(&layoutPath) : change(&constraintsPath)
    }
}
