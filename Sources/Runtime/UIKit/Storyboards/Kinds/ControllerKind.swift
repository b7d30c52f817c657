import OnionDocuments

/// How one kind of view controller element is built.
@MainActor
struct ControllerKind {
    typealias Relative = (relationship: String?, controller: UIViewController)

    /// Apple's name for the class.
    let className: String
    var make: (StoredObject) -> UIViewController = { _ in UIViewController() }
    var properties: [Property] = Property.controller
    /// Gives a container the view controllers of its relationship segues.
    var adopt: (UIViewController, [Relative]) -> Void = { _, _ in }
    /// Whether the runtime lacks the class, so that a scene without a view of its own is a labelled box.
    var isPlaceholder: Bool = false

    static func of(_ element: Element) -> ControllerKind {
        table[element.name] ?? ControllerKind(className: element.presumedClassName, isPlaceholder: true)
    }

    /// The kinds of view controller, by the names of their elements. Any other element is a placeholder.
    private static let table: [String: ControllerKind] = [
        "viewController": ControllerKind(className: "UIViewController"),
        "navigationController": ControllerKind(
            className: "UINavigationController", make: { _ in UINavigationController() },
            properties: Property.controller + Property.navigationController,
            adopt: { ($0 as? UINavigationController)?.viewControllers = $1.map(\.controller) }),
        "tabBarController": ControllerKind(
            className: "UITabBarController", make: { _ in UITabBarController() },
            properties: Property.controller + Property.tabBarController,
            adopt: { ($0 as? UITabBarController)?.viewControllers = $1.map(\.controller) }),
        "pageViewController": ControllerKind(
            className: "UIPageViewController", make: { _ in UIPageViewController() },
            properties: Property.pageViewController + Property.controller),
        "splitViewController": ControllerKind(
            className: "UISplitViewController",
            make: { stored in
                let split = UISplitViewController()
                split.columns.keepsPrimaryOnTop = !stored.source.runsAppCode
                return split
            }, properties: Property.controller + Property.splitViewController,
            adopt: { split, relatives in
                let columns: [String?: UISplitViewController.Column] = [
                    "masterViewController": .primary, "supplementaryViewController": .supplementary,
                    "detailViewController": .secondary, "compactViewController": .compact,
                ]
                for column in SplitColumns.order + [.compact] {
                    let relative = relatives.first { columns[$0.relationship] == column }
                    (split as? UISplitViewController)?.columns.set(relative?.controller, for: column)
                }
            }),
        "tableViewController": ControllerKind(
            className: "UITableViewController", make: { _ in UITableViewController() }),
        "collectionViewController": ControllerKind(
            className: "UICollectionViewController",
            make: { stored in
                // With no stored view, it cannot make its own unless it has a layout.
                stored.child("view") == nil
                    ? UICollectionViewController(collectionViewLayout: UICollectionViewFlowLayout())
                    : UICollectionViewController()
            }),
        "viewControllerPlaceholder": ControllerKind(className: "UIViewController", isPlaceholder: true),
        "avPlayerViewController": ControllerKind(className: "AVPlayerViewController", isPlaceholder: true),
        "glkViewController": ControllerKind(className: "GLKViewController", isPlaceholder: true),
    ]
}
