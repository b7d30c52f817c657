import UIKit

extension UIViewController {
    /// Whether it is one of UIKit's containers, which position their children's views by frame.
    var isSystemContainer: Bool {
        self is UINavigationController || self is UITabBarController || self is UISplitViewController
            || self is UIPageViewController
    }

    /// The view controller and its parents, upwards.
    var family: some Sequence<UIViewController> { sequence(first: self, next: \.parent) }
}
