/// What a controller gives to the bars of its containers. Each item is made when it is first asked for.
@MainActor
final class BarState {
    private unowned let controller: UIViewController
    private var madeNavigationItem: UINavigationItem?
    private var madeTabBarItem: UITabBarItem?
    private var madeEditButtonItem: UIBarButtonItem?

    var toolbarItems: [UIBarButtonItem]?
    weak var topScrollView: UIScrollView?
    weak var bottomScrollView: UIScrollView?
    /// How much of the large title its content has scrolled away.
    var collapsedTitleHeight: CGFloat = 0
    var isEditing: Bool = false { didSet { showEditing() } }

    /// Whether the controller has a tab bar item, or a title to make one from.
    var hasTabBarItem: Bool { madeTabBarItem != nil || controller.title != nil }

    init(of controller: UIViewController) { self.controller = controller }

    var navigationItem: UINavigationItem {
        if let madeNavigationItem { return madeNavigationItem }
        let item = controller.title.map(UINavigationItem.init(title:)) ?? UINavigationItem()
        madeNavigationItem = item
        return item
    }

    /// Setting nil brings back an item made from the title.
    var tabBarItem: UITabBarItem! {
        get {
            if madeTabBarItem == nil { madeTabBarItem = UITabBarItem(title: controller.title, image: nil, tag: 0) }
            return madeTabBarItem
        }
        set { madeTabBarItem = newValue }
    }

    var editButtonItem: UIBarButtonItem {
        if let madeEditButtonItem { return madeEditButtonItem }
        let toggle = UIAction { [weak controller] _ in controller.map { $0.setEditing(!$0.isEditing, animated: true) } }
        let item = UIBarButtonItem(primaryAction: toggle)
        madeEditButtonItem = item
        showEditing()
        return item
    }

    private func showEditing() {
        madeEditButtonItem?.title = (isEditing ? SystemWord.done : .edit).text
        madeEditButtonItem?.style = isEditing ? .done : .plain
    }

    func titleDidChange() {
        madeNavigationItem?.title = controller.title
        madeTabBarItem?.title = controller.title
        // The title of a navigation controller's root also renames the navigation controller's tab.
        if let navigation = controller.parent as? UINavigationController, navigation.children.first === controller {
            navigation.barState.madeTabBarItem?.title = controller.title
        }
    }
}
