/// Brings a tree of views up to date: constraints from the leaves up, then frames from the top down.
@MainActor
enum LayoutPass {
    /// A phone would spin for ever on layout that never settles. We give up after this many rounds, and say so.
    private static let roundLimit: Int = 100
    private static var depth: Int = 0

    static var isRunning: Bool { depth > 0 }

    static func run(from view: UIView) {
        depth += 1
        defer { depth -= 1 }
        for round in 0..<roundLimit {
            if round == roundLimit - 4 { RuntimeWatch.observer?(.layoutIsNotSettling) }
            solve(treeOf: view)
            // A view's frame is set by its superview, so the pass starts above any that is out of date.
            var top = view
            while let superview = top.superview, superview.isLayoutDue, !superview.layoutState.isLayingOut {
                top = superview
            }
            guard top.layoutPath.isListed else { return reportConflicts(in: view) }
            visit(top)
        }
        var culprit = view
        while !culprit.isLayoutDue, let next = culprit.layoutPath.listed.first { culprit = next }
        RuntimeWatch.observer?(.layoutGaveUp(culprit: culprit))
        RuntimeLog.warn(
            "The layout of \(culprit.layoutItem.name) does not settle: each pass asks for another. "
                + "Do not change sizes, constraints or insets in a way that feeds back from layoutSubviews.",
            kind: .layoutLoop)
        view.forEachInSubtree { $0.layoutPath = DirtyFlags() }
    }

    static func updateConstraints(in view: UIView) {
        for _ in 0..<roundLimit where view.constraintsPath.isListed {
            view.constraintsPath.isListed = false
            for subview in view.takeListedSubviews(for: .constraints) { updateConstraints(in: subview) }
            guard view.constraintsPath.isDue else { continue }
            if let controller = view.controller { controller.updateViewConstraints() } else { view.updateConstraints() }
            view.constraintsPath.isDue = false
        }
    }

    /// Updates constraints and solves them. Whatever gets a new rectangle is left with its container, to be placed.
    static func solve(treeOf view: UIView) {
        let root = view.rootView
        updateConstraints(in: root)
        for record in root.engine.solve() { FramePlacement.note(record) }
    }

    /// What a view does when its layer is laid out.
    static func sendLayoutCallbacks(to view: UIView) {
        if UIScreen.main.configuration.runningSystem >= 26 {
            view.controller?.updatePropertiesIfNeeded()
            view.updatePropertiesIfNeeded()
        }
        view.controller?.unavailableContent.updateIfNeeded()
        ObservationTracking.run(for: view) {
            $0.setNeedsLayout()
        } during: {
            view.controller?.viewWillLayoutSubviews()
            view.layoutState.hasPlaced = false
            view.layoutSubviews()
            // Constraints take effect even where an override leaves out `super`.
            if !view.layoutState.hasPlaced { FramePlacement.placeSubviews(of: view) }
            view.controller?.viewDidLayoutSubviews()
        }
        view.controller?.unavailableContent.layOut()
        view.layoutState.corners?.apply(to: view)
    }

    private static func visit(_ view: UIView) {
        view.layoutPath.isListed = false
        view.controller?.appearance.viewIsInPlace()
        if view.isLayoutDue, !view.layoutState.isLayingOut { layOut(view) }
        for subview in view.takeListedSubviews(for: .layout) where subview.layoutPath.isListed { visit(subview) }
    }

    private static func layOut(_ view: UIView) {
        view.layoutState.isLayingOut = true
        view.layoutState.placesAll = exchange(&view.layoutPath.isDue, with: false)
        view.traitCollection.performAsCurrent { view.layer.layoutSublayers() }
        view.layoutState.isLayingOut = false
        if view.isLayoutDue { view.enlist(for: .layout) }
    }

    /// Sizes and insets reach the engine one level at a time, so only a conflict that outlasts the pass is real.
    private static func reportConflicts(in view: UIView) {
        let root = view.rootView
        guard depth == 1, !root.layoutPath.isListed else { return }
        for conflict in root.engine.book.takeNewConflicts() {
            RuntimeWatch.observer?(.conflict(conflict, root: root))
            RuntimeLog.warn(conflict.message, kind: .constraintConflict)
        }
    }
}
