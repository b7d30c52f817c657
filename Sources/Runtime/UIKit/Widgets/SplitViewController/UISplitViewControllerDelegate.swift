/// Decides what a split view shows when it has room for one column.
@preconcurrency @MainActor
public protocol UISplitViewControllerDelegate: AnyObject {
    // optional: splitViewController:collapseSecondaryViewController:ontoPrimaryViewController:
    // default: false
    func splitViewController(
        _ splitViewController: UISplitViewController, collapseSecondary secondaryViewController: UIViewController,
        onto primaryViewController: UIViewController
    ) -> Bool

    // optional: splitViewController:topColumnForCollapsingToProposedTopColumn:
    // default: proposedTopColumn
    func splitViewController(
        _ splitViewController: UISplitViewController,
        topColumnForCollapsingToProposedTopColumn proposedTopColumn: UISplitViewController.Column
    ) -> UISplitViewController.Column

    // optional: splitViewController:showDetailViewController:sender:
    // default: false
    func splitViewController(
        _ splitViewController: UISplitViewController, showDetail vc: UIViewController, sender: Any?
    ) -> Bool

    // optional: splitViewControllerDidCollapse:
    func splitViewControllerDidCollapse(_ splitViewController: UISplitViewController)

    // optional: splitViewControllerDidExpand:
    func splitViewControllerDidExpand(_ splitViewController: UISplitViewController)
}
