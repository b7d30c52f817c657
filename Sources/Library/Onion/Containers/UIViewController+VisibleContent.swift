import UIKit

// Looking through Onion's containers, and UIKit's, to what they show.
extension UIViewController {
    /// This view controller, the child that it shows, the child which that one shows, and so on.
    var visibleChain: [UIViewController] { Array(sequence(first: self, next: \.shownChild)) }

    /// Whether it, or a view controller that the user would lose with it, has `isModalInPresentation` set.
    var holdsModalContent: Bool {
        if isModalInPresentation { return true }
        if self is ContainerViewController { return false }
        if let tabs = self as? UITabBarController { return tabs.selectedViewController?.holdsModalContent == true }
        return children.contains(where: \.holdsModalContent)
    }

    /// The scroll view that it names for a bar, or else the one that it mainly consists of. It loads no view.
    func mainScrollView(for edge: NSDirectionalRectEdge) -> UIScrollView? {
        if let named = contentScrollView(for: edge) { return named }
        if self is ContainerViewController { return nil }
        if let shownChild { return shownChild.mainScrollView(for: edge) }
        guard let root = viewIfLoaded else { return nil }
        for view in sequence(first: root, next: \.subviews.first) {
            if view !== root, let child = view.next as? UIViewController { return child.mainScrollView(for: edge) }
            let lists = ([view] + view.subviews).lazy.compactMap { $0 as? UIScrollView }
            if let list = lists.first(where: { !$0.isHidden && !$0.isPagingEnabled }) { return list }
        }
        return nil
    }

    private var shownChild: UIViewController? {
        switch self {
        case let container as ContainerViewController: container.visibleChild
        case let navigation as UINavigationController: navigation.topViewController
        case let tabs as UITabBarController: tabs.selectedViewController
        default: nil
        }
    }
}
