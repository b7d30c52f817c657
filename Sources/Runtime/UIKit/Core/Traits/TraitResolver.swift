/// Passes traits down the tree of views. As from iOS 17, a view controller gets them from its view's superview.
///
/// What is inherited is read through `traitCollection`, which apps and snapshot libraries override.
@MainActor
enum TraitResolver {
    static func update(_ controller: UIViewController) {
        if let view = controller.viewIfLoaded { return update(view) }
        if let old = resolve(controller, under: nil) { tell(controller, formerTraits: old) }
    }

    static func update(_ view: UIView) {
        let above = view.parentView?.traitCollection ?? (view as? UIWindow)?.screen.traitCollection
        let controller = view.controller
        let controllersOld = controller.flatMap { resolve($0, under: above) }
        let old = view.traitState.resolve(inheriting: controller?.traitCollection ?? above)
        if let controller, let controllersOld { tell(controller, formerTraits: controllersOld) }
        guard let old else { return }

        view.backing.contentsScale = view.pixelScale
        view.traitsDidChange?()
        view.refreshForEnvironment()
        view.traitState.announce(changeFrom: old, in: view)
        view.childViews.forEach(update)
    }

    private static func resolve(_ controller: UIViewController, under above: UITraitCollection?) -> UITraitCollection? {
        controller.traitState.resolve(
            inheriting: above ?? controller.parent?.traitCollection, imposing: controller.imposedTraits?.values)
    }

    private static func tell(_ controller: UIViewController, formerTraits: UITraitCollection) {
        controller.traitState.announce(changeFrom: formerTraits, in: controller)
        for child in controller.children where child.viewIfLoaded?.superview == nil { update(child) }
    }
}

extension UITraitCollection {
    var readingDirection: UIUserInterfaceLayoutDirection {
        layoutDirection == .rightToLeft ? .rightToLeft : .leftToRight
    }
}
