/// A navigation controller's stack, and the items that its bars show for it.
@MainActor
final class NavigationStack {
    private typealias Entry = (controller: UIViewController, item: UINavigationItem)

    private unowned let owner: UINavigationController
    private let roster: ChildRoster
    /// Each controller with the item that it had when it was pushed, which is the one that the bar keeps.
    private var entries: [Entry] = []
    /// What a cancelled transition goes back to. Nil if the stack has changed again since that began.
    private var entriesBeforeTransition: [Entry]?

    var controllers: [UIViewController] { entries.map(\.controller) }

    /// Whether the tab bar is out of the way, as it is from the first controller that asks for that upward.
    var hidesBottomBar: Bool { controllers.contains(where: \.hidesBottomBarWhenPushed) }

    init(of owner: UINavigationController) {
        (self.owner, roster) = (owner, ChildRoster(of: owner))
    }

    func set(_ new: [UIViewController], animated: Bool) {
        check(new)
        let operation: UINavigationController.Operation = new.last.map(controllers.contains) == true ? .pop : .push
        entriesBeforeTransition = animated && owner.stage.isResting ? entries : nil
        adopt(
            new.map { controller in
                entries.first { $0.controller === controller } ?? (controller, controller.navigationItem)
            })
        owner.stage.follow(
            animatingWith: animated ? { [unowned self] in animation(for: operation, from: $0, to: $1) } : nil)
        settle()
    }

    /// Returns the controllers that were above `target`, or nil if there were none.
    func pop(to target: UIViewController?, animated: Bool) -> [UIViewController]? {
        guard let target, target !== controllers.last else { return nil }
        guard let index = controllers.firstIndex(of: target) else {
            RuntimeLog.raise(
                "NSInternalInconsistencyException", reason: "Tried to pop to a view controller that doesn't exist.")
        }
        let popped = Array(controllers[(index + 1)...])
        set(Array(controllers[...index]), animated: animated)
        return popped
    }

    func undo() { entriesBeforeTransition.take().map(adopt) }

    func settle() {
        if owner.stage.isResting { entriesBeforeTransition = nil }
        // Those that a swipe may yet bring back stay children until it has ended.
        roster.settle(except: owner.stage.busyChildren + (entriesBeforeTransition ?? []).map(\.controller))
    }

    /// Follows a `removeFromParent` that the app called on a controller of the stack.
    func forget(_ child: UIViewController) {
        guard roster.forget(child) else { return }
        entriesBeforeTransition = nil
        entries.removeAll { $0.controller === child }
        showItems()
        owner.stage.follow(animatingWith: nil)
    }

    func showItems() {
        owner.navigationBar.stack = entries.map(\.item)
        owner.toolbar.items = controllers.last?.toolbarItems
        owner.parent?.childItemsDidChange()
    }

    private func adopt(_ new: [Entry]) {
        entries = new
        roster.set(controllers)
        showItems()
    }

    private func animation(
        for operation: UINavigationController.Operation, from: UIViewController, to: UIViewController
    ) -> ChildStage.Animation {
        let isPop = operation == .pop
        let slide = SlideAnimator(isPop: isPop)
        if let swipe = owner.swipeBack.interaction {
            return .init(animator: slide, interaction: swipe, arrivesBelow: isPop)
        }
        guard
            let custom = owner.delegate?.navigationController(
                owner, animationControllerFor: operation, from: from, to: to)
        else { return .init(animator: slide, arrivesBelow: isPop) }
        let interaction = owner.delegate?.navigationController(owner, interactionControllerFor: custom)
        return .init(animator: custom, interaction: interaction, arrivesBelow: isPop)
    }

    private func check(_ new: [UIViewController]) {
        var seen = Set<UIViewController>()
        if let twice = new.first(where: { !seen.insert($0).inserted }) {
            RuntimeLog.raise(
                "NSInvalidArgumentException",
                reason:
                    "Pushing the same view controller instance more than once is not supported (\(twice.exceptionName))"
            )
        }
        if new.contains(where: { $0 is UINavigationController }) {
            RuntimeLog.raise("NSInvalidArgumentException", reason: "Pushing a navigation controller is not supported")
        }
    }
}
