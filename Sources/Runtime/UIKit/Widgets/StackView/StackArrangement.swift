/// The constraints and guides of a stack view as it stands, under the names that Apple gives them.
@MainActor
final class StackArrangement {
    typealias Attribute = NSLayoutConstraint.Attribute
    typealias Anchor = (item: AnyObject, attribute: Attribute)

    unowned let stack: UIStackView
    private var constraints: [NSLayoutConstraint] = []
    private var guides: [UILayoutGuide] = []
    private var hidden: Set<ObjectIdentifier> = []
    private var wrapping: Set<ObjectIdentifier> = []

    /// What the views are constrained to: the stack view, or its margins.
    var canvas: AnyObject { stack.isLayoutMarginsRelativeArrangement ? stack.layoutMarginsGuide : stack }

    init(of stack: UIStackView) {
        self.stack = stack
        let views = stack.arrangedSubviews
        guard !views.isEmpty else { return }
        hidden = Set(views.filter(\.isHidden).map(ObjectIdentifier.init))
        wrapping = Set(views.filter(sharesWidthAsText).map(ObjectIdentifier.init))
        distribute(views)
        align(views)
        stack.addConstraints(constraints)
    }

    func remove() {
        NSLayoutConstraint.deactivate(constraints)
        guides.forEach(stack.removeLayoutGuide)
    }

    /// Whether a change in one of the stack's subviews calls for other constraints.
    func isAffected(by view: UIView) -> Bool {
        view.isHidden != hidden.contains(ObjectIdentifier(view))
            || sharesWidthAsText(view) != wrapping.contains(ObjectIdentifier(view))
            || stack.distribution == .fillProportionally || stack.isBaselineRelativeArrangement
    }

    /// Whether the view is text of several lines in a row, which would take any width that it is given.
    func sharesWidthAsText(_ view: UIView) -> Bool {
        stack.axis == .horizontal && view.placeholderIntrinsicSize == nil && view.wrappedSize(forWidth: 1e5) != nil
    }

    func makeGuide(_ name: String) -> UILayoutGuide {
        let guide = UILayoutGuide("UISV-" + name, in: stack)
        guides.append(guide)
        return guide
    }

    func add(
        _ name: String, _ first: Anchor, _ relation: NSLayoutConstraint.Relation = .equal, _ second: Anchor? = nil,
        times multiplier: CGFloat = 1, plus constant: CGFloat = 0, at priority: Float = 1000
    ) {
        guard let item = LayoutItem.of(first.item) else { return }
        let constraint = NSLayoutConstraint(
            item, first.attribute, relation, LayoutItem.of(second?.item), second?.attribute ?? .notAnAttribute,
            times: multiplier, plus: constant)
        constraint.identifier = "UISV-" + name
        constraint.priority = UILayoutPriority(priority)
        constraint.isMadeBySystem = true
        constraints.append(constraint)
    }
}
