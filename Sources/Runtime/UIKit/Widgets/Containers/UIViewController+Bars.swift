@_spi(OnionRuntime) import OnionFoundation

extension UIViewController {
    open var navigationItem: UINavigationItem { barState.navigationItem }
    open var navigationController: UINavigationController? { nearestAncestor(UINavigationController.self) }
    open var tabBarController: UITabBarController? { nearestAncestor(UITabBarController.self) }
    open var tabBarItem: UITabBarItem! {
        get { barState.tabBarItem }
        set {
            barState.tabBarItem = newValue
            parent?.childItemsDidChange()
        }
    }
    open var toolbarItems: [UIBarButtonItem]? {
        get { barState.toolbarItems }
        set {
            barState.toolbarItems = newValue
            parent?.childItemsDidChange()
        }
    }

    open func setToolbarItems(_ toolbarItems: [UIBarButtonItem]?, animated: Bool) {
        MemberChange.withoutObservers(of: self) { self.toolbarItems = toolbarItems }
        AnimationClock.setNeedsCommit()
    }

    open var editButtonItem: UIBarButtonItem { barState.editButtonItem }
    open var isEditing: Bool {
        get { barState.isEditing }
        set { setEditing(newValue, animated: false) }
    }

    open func setEditing(_ editing: Bool, animated: Bool) { barState.isEditing = editing }
}
