/// A tab bar controller's tabs, and which one is selected.
@MainActor
final class TabSelection {
    private(set) var selected: UIViewController?

    private unowned let owner: UITabBarController
    private let children: ContainerChildren

    var controllers: [UIViewController] { children.members }

    init(of owner: UITabBarController) {
        (self.owner, children) = (owner, ContainerChildren(of: owner))
    }

    /// Keeps the selected view controller if it is still a tab, or else the selected index if it is valid.
    func set(_ new: [UIViewController]) {
        if new.count > 5, owner.traitCollection.userInterfaceIdiom == .phone {
            RuntimeLog.unsupported("The More tab (all tabs are shown in the tab bar instead)")
        }
        let index = selected.flatMap(controllers.firstIndex) ?? 0
        var seen = Set<UIViewController>()
        children.set(new.filter { seen.insert($0).inserted })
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
        guard let shown = owner.switcher.shown, selected === owner.switcher.leaving, controllers.contains(shown) else {
            return
        }
        selected = shown
        showItems()
    }

    /// Unlike a push, adding a tab completes immediately. Only a tab that is leaving the screen has to wait.
    func settle() {
        children.settle(except: owner.switcher.busyChildren.filter { !controllers.map(Optional.some).contains($0) })
    }

    /// Handles a `removeFromParent()` that the app called on a tab.
    func forget(_ child: UIViewController) {
        if children.forget(child) { change(to: child === selected ? controllers.first : selected, animatingWith: nil) }
    }

    func showItems() {
        owner.tabBar.tabs = controllers.map(\.tabBarItem)
        owner.tabBar.selectedItem = selected?.tabBarItem
        owner.viewIfLoaded?.setNeedsLayout()
    }

    private func change(to controller: UIViewController?, animatingWith choice: ChildSwitcher.Choice?) {
        selected = controller
        showItems()
        owner.switcher.follow(animatingWith: choice)
        if owner.appearance.phase == .appeared { owner.switcher.beginChangeIfDue() }
        settle()
    }
}
