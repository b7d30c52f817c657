import OnionDocuments

extension Property {
    /// Set on a view controller by its own element, and again by a segue that presents it.
    static let presentation: [Property] = [
        Property("modalPresentationStyle", "modalTransitionStyle") { (controller: UIViewController, stored) in
            if let style: UIModalPresentationStyle = stored.enumCase("modalPresentationStyle") {
                controller.modalPresentationStyle = style
            }
            if let style: UIModalTransitionStyle = stored.enumCase("modalTransitionStyle") {
                controller.modalTransitionStyle = style
            }
        }
    ]

    static let controller: [Property] =
        presentation + [
            Property("definesPresentationContext") { (controller: UIViewController, stored) in
                if stored.element.flag("definesPresentationContext") == true {
                    controller.definesPresentationContext = true
                }
            },
            Property("restorationIdentifier") { (controller: UIViewController, stored) in
                let isShared = stored.element.flag("useStoryboardIdentifierAsRestorationIdentifier") == true
                controller.restorationIdentifier = stored[isShared ? "storyboardIdentifier" : "restorationIdentifier"]
            },
            .string("title", \UIViewController.title),
            Property("edgesForExtendedLayout") { (controller: UIViewController, stored) in
                let edges: [String: UIRectEdge] = ["top": .top, "left": .left, "bottom": .bottom, "right": .right]
                controller.edgesForExtendedLayout = stored.options("edgesForExtendedLayout", of: edges) ?? .all
            },
            Property("contentSizeForViewInPopover") { (controller: UIViewController, stored) in
                controller.preferredContentSize = stored.element.size("contentSizeForViewInPopover") ?? .zero
            },
            Property("navigationItem") { (controller: UIViewController, stored) in
                stored.child("navigationItem")?.configure(controller.navigationItem)
            },
            Property("tabBarItem") { (controller: UIViewController, stored) in
                if let item = stored.child("tabBarItem") { controller.tabBarItem = item.tabBarItem }
            },
            Property("toolbarItems") { (controller: UIViewController, stored) in
                let items = stored.list("toolbarItems")
                controller.toolbarItems = items.isEmpty ? nil : items.map(\.barButtonItem)
            },
        ]

    static let pageViewController: [Property] = [
        Property("transitionStyle", "navigationOrientation", "pageSpacing") { (pager: UIPageViewController, stored) in
            pager.transitionStyle = stored.enumCase("transitionStyle") ?? .pageCurl
            pager.navigationOrientation = stored.enumCase("navigationOrientation") ?? .horizontal
            pager.pageSpacing = stored.length("pageSpacing") ?? 0
        }
    ]

    static let navigationController: [Property] = [
        Property("navigationBar") { (owner: UINavigationController, stored) in
            let bar = stored.child("navigationBar")?.decodeCustom(UINavigationBar.self) { $0.init(coder: $1) }
            if let bar { owner.layout.navigationBar = bar }
        },
        .flag("navigationBarHidden", \UINavigationController.isNavigationBarHidden, default: false),
        .flag("toolbarHidden", \UINavigationController.isToolbarHidden, default: true),
        .ownedBar("navigationBar", navigationBar) { (owner: UINavigationController) in owner.navigationBar },
        .ownedBar("toolbar", toolbar) { (owner: UINavigationController) in owner.toolbar },
    ]

    static let tabBarController: [Property] = [
        Property("tabBar") { (owner: UITabBarController, stored) in
            let bar = stored.child("tabBar")?.decodeCustom(UITabBar.self) { $0.init(coder: $1) }
            if let bar { owner.customBar = bar }
        },
        .ownedBar("tabBar", tabBar) { (owner: UITabBarController) in owner.tabBar },
    ]
}
