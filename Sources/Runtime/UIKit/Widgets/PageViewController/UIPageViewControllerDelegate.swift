/// Hears of the turns that the user makes. Those made from code are not reported.
@preconcurrency @MainActor
public protocol UIPageViewControllerDelegate: NSObjectProtocol {
    // optional: pageViewController:willTransitionToViewControllers:
    func pageViewController(
        _ pageViewController: UIPageViewController, willTransitionTo pendingViewControllers: [UIViewController]
    )

    // optional: pageViewController:didFinishAnimating:previousViewControllers:transitionCompleted:
    func pageViewController(
        _ pageViewController: UIPageViewController, didFinishAnimating finished: Bool,
        previousViewControllers: [UIViewController], transitionCompleted completed: Bool
    )
}
