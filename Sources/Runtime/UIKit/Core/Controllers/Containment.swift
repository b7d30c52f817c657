/// Parents and children, and the exceptions that UIKit raises when their views disagree with them.
@MainActor
enum Containment {
    enum Move { case toParent, fromParent }

    static let inconsistency: String = "UIViewControllerHierarchyInconsistency"

    static func add(_ child: UIViewController, to parent: UIViewController) {
        guard child.parentController !== parent else { return }
        if sequence(first: parent, next: \.parentController).contains(child) {
            RuntimeLog.raise(
                "NSInvalidArgumentException", reason: "\(child.exceptionName) cannot become a child of itself.")
        }
        if let owner = child.viewIfLoaded?.superview?.nearestController, owner !== parent {
            raise(child, shouldHave: owner, but: "requested parent is:\(parent.exceptionName)")
        }
        detach(child)
        RuntimeWatch.observer?(.childWillBeAdded(child))
        child.willMove(toParent: parent)
        child.move = .toParent
        child.parentController = parent
        parent.childControllers.append(child)
        RuntimeWatch.observer?(.childWasAdded(child))
        TraitResolver.update(child)
        child.updateInsets()
    }

    static func remove(_ child: UIViewController) {
        guard child.parentController != nil else { return }
        child.appearance.willLeaveParent()
        RuntimeWatch.observer?(.childWillBeRemoved(child))
        detach(child)
        child.didMove(toParent: nil)
        child.move = nil
        RuntimeWatch.observer?(.childWasRemoved(child))
    }

    static func impose(_ traits: UITraitCollection?, on child: UIViewController, by parent: UIViewController) {
        guard child.parentController === parent else { return }
        child.imposedTraits = traits
        TraitResolver.update(child)
    }

    /// Checks, as a subtree enters a window, that each child's view lies among its parent's views.
    static func checkHierarchy(of view: UIView, movingUnder superview: UIView) {
        func check(_ view: UIView, owner: UIViewController?) {
            if let controller = view.controller, let parent = controller.parentController, parent !== owner {
                raise(controller, shouldHave: owner, but: "actual parent is:\(parent.exceptionName)")
            }
            for subview in view.childViews { check(subview, owner: view.controller ?? owner) }
        }
        check(view, owner: superview.nearestController)
    }

    private static func detach(_ child: UIViewController) {
        let parent = child.parentController.take()
        parent?.childControllers.removeAll { $0 === child }
        child.containerInsets = .zero
        if child.imposedTraits.take() != nil { TraitResolver.update(child) }
        parent?.childWasDetached(child)
    }

    private static func raise(_ child: UIViewController, shouldHave owner: UIViewController?, but rest: String) -> Never
    {
        RuntimeLog.raise(
            inconsistency,
            reason: "child view controller:\(child.exceptionName) should have parent view controller:"
                + "\(owner?.exceptionName ?? "(null)") but \(rest)")
    }

    /// Does what an embed segue does, in its order: the child is adopted, then loaded, then shown, then told.
    static func embed(_ child: UIViewController, in container: UIView, of parent: UIViewController) {
        parent.addChild(child)
        let view: UIView = child.view
        view.frame = container.bounds
        view.autoresizingMask = [.flexibleWidth, .flexibleHeight]
        container.addSubview(view)
        if !view.translatesAutoresizingMaskIntoConstraints {
            NSLayoutConstraint.activate([
                view.topAnchor.constraint(equalTo: container.topAnchor),
                view.leadingAnchor.constraint(equalTo: container.leadingAnchor),
                view.bottomAnchor.constraint(equalTo: container.bottomAnchor),
                view.trailingAnchor.constraint(equalTo: container.trailingAnchor),
            ])
        }
        child.didMove(toParent: parent)
    }
}

extension UIViewController {
    var exceptionName: String { "<\(documentClassName ?? "\(type(of: self))")>" }
}
