/// What layout keeps in each view.
@MainActor
struct LayoutState {
    /// The engine of the tree, in its root.
    var engine: LayoutEngine?
    /// The active constraints that mention the view.
    var references: ConstraintSet = ConstraintSet()
    /// Subviews and guides whose solved rectangles have not been copied to them.
    var unplaced: [ItemRecord] = []
    /// From the view's rounded origin to its exact one.
    var remainder: CGVector = .zero
    /// Where autoresizing starts from. Nil after the app has set the frame.
    var springs: Autoresizing.Springs?
    var hugging: PerAxis<UILayoutPriority> = PerAxis(horizontal: .defaultLow, vertical: .defaultLow)
    var resistance: PerAxis<UILayoutPriority> = PerAxis(horizontal: .defaultHigh, vertical: .defaultHigh)

    var needsProperties: Bool = true
    var corners: UICornerConfiguration?
    var isLayingOut: Bool = false
    /// Whether this layout was asked for, and so sets every frame again and not only the new ones.
    var placesAll: Bool = false
    /// Whether subviews wait for their new frames before their safe areas and margins are worked out.
    var hasStaleSubviewInsets: Bool = false
    var hasPlaced: Bool = false
    var isBeingAutoresized: Bool = false
    /// Whether centre and bounds are changing as one, so that nothing should react to either alone.
    var isBeingPlaced: Bool = false
}

extension UIView {
    var isLayoutDue: Bool { layoutPath.isDue || !layoutState.unplaced.isEmpty }

    /// The engine of the tree whose root this view is.
    var engine: LayoutEngine {
        if let engine = layoutState.engine { return engine }
        let engine = LayoutEngine(root: self)
        layoutState.engine = engine
        return engine
    }

    /// The engine of the view's tree, up to date.
    package var solvedEngine: LayoutEngine {
        LayoutPass.solve(treeOf: self)
        return rootView.engine
    }

    /// Tells the tree's engine of a change. A tree that has none yet needs no telling: a new one reads it all.
    func changeEngine(_ change: (LayoutEngine) -> Void) {
        guard let engine = (hostWindow ?? rootView).layoutState.engine else { return }
        change(engine)
        if hostWindow != nil, engine.needsSolving { UpdateCycle.setNeeded() }
    }

    func constraintDidChange(_ constraint: NSLayoutConstraint) { changeEngine { $0.invalidate(constraint) } }

    /// Has the engine derive the view's implied rules again.
    func invalidateImpliedRules() {
        changeEngine { $0.invalidate(layoutItem) }
    }

    /// Has the engine derive those of its guides again, after insets changed.
    func invalidateGuides() {
        guard !guides.isEmpty else { return }
        changeEngine { engine in
            for guide in guides where guide.definition != nil { engine.invalidate(guide.layoutItem) }
        }
    }
}
