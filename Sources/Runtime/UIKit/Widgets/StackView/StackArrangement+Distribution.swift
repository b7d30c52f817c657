// The constraints along the stack's axis.
extension StackArrangement {
    private var axis: NSLayoutConstraint.Axis { stack.axis }
    private var usesBaselines: Bool { stack.isBaselineRelativeArrangement && axis == .vertical }

    func distribute(_ views: [UIView]) {
        let visible = views.filter { !$0.isHidden }
        add("canvas-connection", (canvas, axis.start), .equal, ((visible.first ?? views[0]), axis.start))
        add("canvas-connection", (canvas, axis.end), .equal, ((visible.last ?? views[0]), axis.end))
        space(visible)
        collapseHidden(among: views)

        switch stack.distribution {
        case .fill: break
        case .fillEqually: equalize(visible)
        case .fillProportionally: proportion(visible)
        case .equalSpacing: spread(visible, from: gapStart, to: gapEnd, priority: 1000)
        case .equalCentering: spread(visible, from: axis.center, to: axis.center, priority: 149)
        }
        let texts = visible.filter(sharesWidthAsText)
        guard texts.count > 1, stack.distribution != .fillEqually else { return }
        for text in texts {
            add(
                "text-width-disambiguation", (text, .width), .equal, (canvas, .width),
                times: 1 / CGFloat(visible.count), at: 760)
        }
    }

    private var gapStart: Attribute { usesBaselines ? .lastBaseline : axis.end }
    private var gapEnd: Attribute { usesBaselines ? .firstBaseline : axis.start }

    private func gap(after view: UIView, before next: UIView) -> CGFloat {
        let custom = stack.customSpacing(after: view)
        let spacing = custom == UIStackView.spacingUseDefault ? stack.spacing : custom
        if spacing == UIStackView.spacingUseDefault { return 0 }
        guard spacing == UIStackView.spacingUseSystem else { return spacing }
        return usesBaselines ? SystemSpacing.betweenBaselines(of: view, and: next) : SystemSpacing.betweenSiblings
    }

    private func space(_ visible: [UIView]) {
        let stretches = stack.distribution == .equalSpacing || stack.distribution == .equalCentering
        for (view, next) in zip(visible, visible.dropFirst()) {
            add(
                "spacing", (next, gapEnd), stretches ? .greaterThanOrEqual : .equal, (view, gapStart),
                plus: gap(after: view, before: next))
        }
    }

    /// A hidden view has zero length, and is centred in the gap that it would occupy.
    private func collapseHidden(among views: [UIView]) {
        var previous: UIView?
        for (index, view) in views.enumerated() {
            guard view.isHidden else {
                previous = view
                continue
            }
            add("hiding", (view, axis.dimension))
            guard let previous else {
                add("spacing", (view, axis.start), .equal, (canvas, axis.start))
                continue
            }
            let half = views[index...].first { !$0.isHidden }.map { gap(after: previous, before: $0) / 2 } ?? 0
            add("spacing", (view, axis.start), .equal, (previous, axis.end), plus: half)
        }
    }

    private func equalize(_ visible: [UIView]) {
        for view in visible.dropFirst() {
            add("fill-equally", (view, axis.dimension), .equal, (visible[0], axis.dimension))
        }
    }

    private func proportion(_ visible: [UIView]) {
        let lengths = visible.map { view in
            let size = view is UIStackView ? view.systemLayoutSizeFitting(.zero) : view.effectiveIntrinsicSize
            return max(0, size[axis])
        }
        guard lengths.contains(where: { $0 > 0 }) else { return equalize(visible) }
        let total = lengths.reduce(0, +) + zip(visible, visible.dropFirst()).map(gap).reduce(0, +)
        for (index, view) in visible.enumerated() {
            let share = total > 0 ? lengths[index] / total : 0
            add(
                "fill-proportionally", (view, axis.dimension), .equal, share > 0 ? (canvas, axis.dimension) : nil,
                times: share > 0 ? share : 1, at: max(999 - Float(index), 1))
        }
    }

    /// Puts a guide between each two neighbours, and makes the guides alike.
    private func spread(_ visible: [UIView], from start: Attribute, to end: Attribute, priority: Float) {
        var first: UILayoutGuide?
        for (index, (view, next)) in zip(visible, visible.dropFirst()).enumerated() {
            let guide = makeGuide("distributing")
            // A guide has no negative length, so where views overlap it starts that much earlier.
            add("distributing-edge", (guide, axis.start), .equal, (view, start), plus: min(0, stack.spacing))
            add("distributing-edge", (guide, axis.end), .equal, (next, end))
            if let first {
                let rank = priority < 1000 ? max(priority + 1 - Float(index), 1) : priority
                add("fill-equally", (guide, axis.dimension), .equal, (first, axis.dimension), at: rank)
            }
            first = first ?? guide
        }
        add("canvas-fit", (stack, axis.dimension), at: 49)
    }
}
