/// What Auto Layout knows of a view or a guide. Each of those owns one, and anchors and constraints share it.
@MainActor
package final class LayoutItem {
    package private(set) weak var view: UIView?
    package private(set) weak var guide: UILayoutGuide?

    /// The view or guide, for as long as that lives.
    var object: AnyObject? { view ?? guide }
    /// The active constraints that mention the item. They hold the item, so it is the view or guide that holds them.
    package var references: ConstraintSet { view?.layoutState.references ?? guide?.references ?? ConstraintSet() }
    /// The view whose bounds the item's position is measured in.
    var container: UIView? { view?.superview ?? guide?.owningView }
    /// The lowest view that can hold a constraint on the item.
    package var home: UIView? { view ?? guide?.owningView }

    /// What messages call the item.
    package var name: String {
        if let view {
            let label = view.accessibilityIdentifier ?? view.documentID
            return "\(type(of: view))" + (label.map { " '\($0)'" } ?? "")
        }
        guard let label = guide?.identifier else { return "nil" }
        return label.isEmpty ? "UILayoutGuide" : "'\(label)'"
    }

    init(view: UIView) { self.view = view }
    init(guide: UILayoutGuide) { self.guide = guide }

    func changeReferences(_ change: (inout ConstraintSet) -> Void) {
        if let view { change(&view.layoutState.references) } else if let guide { change(&guide.references) }
    }

    static func of(_ object: AnyObject?) -> LayoutItem? {
        (object as? UIView)?.layoutItem ?? (object as? UILayoutGuide)?.layoutItem
    }
}
