import OnionDocuments

/// Keeps a scene's views and constraints as its variations say for the current traits.
///
/// It touches only what a variation names, and only when the traits that variations depend on have changed, so
/// that what the app sets in code stays.
@MainActor
final class SceneVariations {
    private struct VariedView {
        weak var view: UIView?
        let element: Element
        let properties: [Property]
        /// Held here, since those that are not installed have no other owner.
        let subviews: [UIView]
    }

    private struct HeldConstraint {
        let constraint: NSLayoutConstraint
        let element: Element
        weak var holder: UIView?
        let holderElement: Element
        var isInstalled: Bool = true
    }

    private let source: SceneSource
    private var views: [VariedView] = []
    private var constraints: [HeldConstraint] = []
    private var appliedTraits: Variation.Traits?
    private var removedIDs: Set<String> = []

    /// Whether the scene has any variation.
    private(set) var isNeeded: Bool = false

    init(source: SceneSource) {
        self.source = source
    }

    func add(_ view: UIView, element: Element, properties: [Property], objects: [String: AnyObject]) {
        let variations = element.variations
        guard !variations.isEmpty else { return }
        isNeeded = true
        let changed = variations.flatMap(\.changedProperties)
        views.append(
            VariedView(
                view: view, element: element,
                properties: properties.filter { $0.keys.contains(where: changed.contains) },
                subviews: element.list("subviews").compactMap { objects[$0.id ?? ""] as? UIView }))
    }

    /// Every constraint is added, since any of them goes when one of its views does.
    func add(_ constraint: NSLayoutConstraint, element: Element, holder: UIView, holderElement: Element) {
        isNeeded = isNeeded || !element.children.isEmpty
        constraints.append(
            HeldConstraint(constraint: constraint, element: element, holder: holder, holderElement: holderElement))
    }

    func apply(_ collection: UITraitCollection) {
        let traits = source.variationTraits(collection)
        guard traits != appliedTraits else { return }
        appliedTraits = traits
        for varied in views { update(varied, for: traits) }
        for index in constraints.indices { update(&constraints[index], for: traits) }
    }

    private func update(_ varied: VariedView, for traits: Variation.Traits) {
        guard let view = varied.view else { return }
        let stored = StoredObject(element: varied.element.varied(for: traits), source: source)
        Property.set(varied.properties, on: view, from: stored)

        let excluded = varied.element.excludedIDs(for: traits)
        var previous: UIView?
        for subview in varied.subviews {
            let id = subview.documentID ?? ""
            if excluded.contains(id) {
                if removedIDs.insert(id).inserted { subview.removeFromSuperview() }
            } else if removedIDs.remove(id) != nil {
                view.addStoredSubview(subview, after: previous)
            }
            if subview.superview === view { previous = subview }
        }
    }

    private func update(_ held: inout HeldConstraint, for traits: Variation.Traits) {
        guard let holder = held.holder else { return }
        let constraint = held.constraint
        if !held.element.children.isEmpty {
            constraint.constant = held.element.varied(for: traits).number("constant") ?? 0
        }
        let items = [constraint.firstItem, constraint.secondItem].compactMap { $0 }
        let belongs =
            !held.holderElement.excludedIDs(for: traits).contains(held.element.id ?? "")
            && items.allSatisfy {
                ($0 as? UIView ?? ($0 as? UILayoutGuide)?.owningView)?.isDescendant(of: holder) != false
            }
        guard belongs != held.isInstalled else { return }
        held.isInstalled = belongs
        if belongs { holder.addConstraint(constraint) } else { constraint.isActive = false }
    }
}
