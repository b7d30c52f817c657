import OnionDocuments

/// What one kind of segue does. A custom segue has no entry, since its class does everything.
@MainActor
struct SegueKind {
    /// Runs before `prepare(for:sender:)`, which may change what it sets.
    var prepare: @MainActor (StoredSegue, _ destination: UIViewController) -> Void = { _, _ in }
    let perform: @MainActor (StoredSegue, UIStoryboardSegue, _ sender: Any?) -> Void

    /// By the names in documents, which include those that Xcode 5 wrote.
    static let table: [String: SegueKind] = [
        "show": show, "showDetail": showDetail, "replace": showDetail, "push": push, "embed": embed,
        "presentation": modal, "modal": modal, "popoverPresentation": popover, "popover": popover,
    ]

    private static let show: SegueKind = SegueKind(perform: { _, segue, sender in
        animating(segue) { segue.source.show(segue.destination, sender: sender) }
    })

    private static let showDetail: SegueKind = SegueKind(perform: { _, segue, sender in
        animating(segue) { segue.source.showDetailViewController(segue.destination, sender: sender) }
    })

    private static let push: SegueKind = SegueKind(perform: { stored, segue, _ in
        guard let stack = segue.source as? UINavigationController ?? segue.source.navigationController else {
            stored.source.raise(
                "NSGenericException", at: stored.element,
                "Push segues can only be used when the source controller is managed by an instance of "
                    + "UINavigationController.")
        }
        stack.pushViewController(segue.destination, animated: segue.isAnimated)
    })

    private static let modal: SegueKind = SegueKind(
        prepare: { stored, destination in
            let object = StoredObject(element: stored.element, source: stored.source)
            for property in Property.presentation { property.apply(destination, object) }
        },
        perform: { _, segue, _ in segue.source.present(segue.destination, animated: segue.isAnimated) })

    private static let popover: SegueKind = SegueKind(
        prepare: { stored, destination in
            destination.modalPresentationStyle = .popover
            let popover = destination.popoverPresentationController
            let object = { (key: String) in stored.element[key].flatMap { stored.source.wiring.ends[$0]?.object } }
            popover?.barButtonItem = object("popoverAnchorBarButtonItem") as? UIBarButtonItem
            popover?.sourceView = object("popoverAnchorView") as? UIView
            if let anchor = popover?.sourceView { popover?.sourceRect = anchor.bounds }
            guard let arrows = stored.element.children.first(where: { $0.name == "popoverArrowDirection" }) else {
                return
            }
            let sides: [String: UIPopoverArrowDirection] = ["up": .up, "down": .down, "left": .left, "right": .right]
            popover?.permittedArrowDirections = UIPopoverArrowDirection(
                sides.filter { arrows.flag($0.key) == true }.values)
        }, perform: modal.perform)

    private static let embed: SegueKind = SegueKind(perform: { stored, segue, _ in
        guard let container = stored.container else {
            guard stored.source.options.isLive else {
                return stored.source.warn(at: stored.element, "\(stored.element.summary) has no container view")
            }
            stored.source.raise("NSInternalInconsistencyException", at: stored.element, "containerView is nil.")
        }
        if stored.source.options.isLive, !container.subviews.isEmpty {
            stored.source.raise(
                "NSInternalInconsistencyException", at: stored.element,
                "There are unexpected subviews in the container view. Perhaps the embed segue has already fired once "
                    + "or a subview was added programmatically?")
        }
        Containment.embed(segue.destination, in: container, of: segue.source)
    })

    private static func animating(_ segue: UIStoryboardSegue, _ change: () -> Void) {
        if segue.isAnimated { change() } else { UIView.performWithoutAnimation(change) }
    }
}
