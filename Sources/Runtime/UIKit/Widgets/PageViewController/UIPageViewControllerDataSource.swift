/// Supplies the pages on either side of a page.
@preconcurrency @MainActor
public protocol UIPageViewControllerDataSource: NSObjectProtocol {
    // selector: pageViewController:viewControllerBeforeViewController:
    func pageViewController(
        _ pageViewController: UIPageViewController, viewControllerBefore viewController: UIViewController
    ) -> UIViewController?

    // selector: pageViewController:viewControllerAfterViewController:
    func pageViewController(
        _ pageViewController: UIPageViewController, viewControllerAfter viewController: UIViewController
    ) -> UIViewController?

    // optional: presentationCountForPageViewController:
    // default: -1
    func presentationCount(for pageViewController: UIPageViewController) -> Int

    // optional: presentationIndexForPageViewController:
    // default: -1
    func presentationIndex(for pageViewController: UIPageViewController) -> Int
}
