/// Hears what a navigation controller shows, and may animate its transitions.
@preconcurrency @MainActor
public protocol UINavigationControllerDelegate: NSObjectProtocol {
    // optional: navigationController:willShowViewController:animated:
    func navigationController(
        _ navigationController: UINavigationController, willShow viewController: UIViewController, animated: Bool
    )

    // optional: navigationController:didShowViewController:animated:
    func navigationController(
        _ navigationController: UINavigationController, didShow viewController: UIViewController, animated: Bool
    )

    // optional: navigationControllerSupportedInterfaceOrientations:
    // default: []
    func navigationControllerSupportedInterfaceOrientations(_ navigationController: UINavigationController)
        -> UIInterfaceOrientationMask

    // optional: navigationController:animationControllerForOperation:fromViewController:toViewController:
    // default: nil
    func navigationController(
        _ navigationController: UINavigationController,
        animationControllerFor operation: UINavigationController.Operation, from fromVC: UIViewController,
        to toVC: UIViewController
    ) -> (any UIViewControllerAnimatedTransitioning)?

    // optional: navigationController:interactionControllerForAnimationController:
    // default: nil
    func navigationController(
        _ navigationController: UINavigationController,
        interactionControllerFor animationController: any UIViewControllerAnimatedTransitioning
    ) -> (any UIViewControllerInteractiveTransitioning)?
}
