/// A tab controller's tabs, and which of them is selected.
@MainActor
final class TabSelection {
    private(set) var selected: UIViewController?

    private unowned let owner: UITabBarController
    private let roster: ChildRoster

    var controllers: [UIViewController] { roster.members }

    init(of owner: UITabBarController) {
        (self.owner, roster) = (owner, ChildRoster(of: owner))
    }

    /// Keeps the selected controller if it stays, or else its place if there still is one.
    func set(_ new: [UIViewController]) {
        if new.count > 5, owner.traitCollection.userInterfaceIdiom == .phone {
            RuntimeLog.unsupported("The More tab, without which all tabs share the bar,")
        }
        let index = selected.flatMap(controllers.firstIndex) ?? 0
        var seen = Set<UIViewController>()
        roster.set(new.filter { seen.insert($0).inserted })
        let kept = controllers.first { $0 === selected } ?? controllers.dropFirst(index).first ?? controllers.first
        change(to: kept, animatingWith: nil)
    }

    func select(_ controller: UIViewController) {
        guard controllers.contains(controller) else {
            RuntimeLog.raise(
                "NSInvalidArgumentException",
                reason: "-[UITabBarController setSelectedViewController:] only a view controller in the tab bar "
                    + "controller's list of view controllers can be selected.")
        }
        change(to: controller) { [unowned owner] from, to in
            owner.delegate?.tabBarController(owner, animationControllerForTransitionFrom: from, to: to).map {
                .init(animator: $0, interaction: owner.delegate?.tabBarController(owner, interactionControllerFor: $0))
            }
        }
    }

    /// A second tap on a tab takes its navigation controller back to the root.
    func userDidChoose(_ item: UITabBarItem) {
        guard let controller = controllers.first(where: { $0.tabBarItem === item }),
            owner.delegate?.tabBarController(owner, shouldSelect: controller) != false
        else { return }
        if controller === selected { (controller as? UINavigationController)?.popToRootViewController(animated: true) }
        owner.selectedViewController = controller
        owner.delegate?.tabBarController(owner, didSelect: controller)
    }

    func undo() {
        guard let shown = owner.stage.shown, selected === owner.stage.leaving, controllers.contains(shown) else {
            return
        }
        selected = shown
        showItems()
    }

    /// Unlike a push, joining the tabs is complete at once. Only one that leaves the screen has to wait.
    func settle() {
        roster.settle(except: owner.stage.busyChildren.filter { !controllers.map(Optional.some).contains($0) })
    }

    /// Follows a `removeFromParent` that the app called on a tab.
    func forget(_ child: UIViewController) {
        if roster.forget(child) { change(to: child === selected ? controllers.first : selected, animatingWith: nil) }
    }

    func showItems() {
        owner.tabBar.tabs = controllers.map(\.tabBarItem)
        owner.tabBar.selectedItem = selected?.tabBarItem
        owner.viewIfLoaded?.setNeedsLayout()
    }

    private func change(to controller: UIViewController?, animatingWith choice: ChildStage.Choice?) {
        selected = controller
        showItems()
        owner.stage.follow(animatingWith: choice)
        if owner.appearance.phase == .appeared { owner.stage.beginChangeIfDue() }
        settle()
    }
}
