/// Allows and hears of the user's choice of tab, and may animate the change.
@preconcurrency @MainActor
public protocol UITabBarControllerDelegate: NSObjectProtocol {
    // optional: tabBarController:shouldSelectViewController:
    // default: true
    func tabBarController(_ tabBarController: UITabBarController, shouldSelect viewController: UIViewController)
        -> Bool

    // optional: tabBarController:didSelectViewController:
    func tabBarController(
        _ tabBarController: UITabBarController, didSelect viewController: UIViewController
    )

    // optional: tabBarController:shouldSelectTab:
    // default: true
    func tabBarController(_ tabBarController: UITabBarController, shouldSelectTab tab: UITab) -> Bool

    // optional: tabBarController:didSelectTab:previousTab:
    func tabBarController(_ tabBarController: UITabBarController, didSelectTab selectedTab: UITab, previousTab: UITab?)

    // optional: tabBarControllerSupportedInterfaceOrientations:
    // default: []
    func tabBarControllerSupportedInterfaceOrientations(_ tabBarController: UITabBarController)
        -> UIInterfaceOrientationMask

    // optional: tabBarController:animationControllerForTransitionFromViewController:toViewController:
    // default: nil
    func tabBarController(
        _ tabBarController: UITabBarController, animationControllerForTransitionFrom fromVC: UIViewController,
        to toVC: UIViewController
    ) -> (any UIViewControllerAnimatedTransitioning)?

    // optional: tabBarController:interactionControllerForAnimationController:
    // default: nil
    func tabBarController(
        _ tabBarController: UITabBarController,
        interactionControllerFor animationController: any UIViewControllerAnimatedTransitioning
    ) -> (any UIViewControllerInteractiveTransitioning)?
}
