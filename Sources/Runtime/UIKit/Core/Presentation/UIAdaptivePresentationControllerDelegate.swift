/// Chooses another style for a presentation, and hears when the user dismisses it. Dismissal from code is not reported.
@preconcurrency @MainActor
public protocol UIAdaptivePresentationControllerDelegate: NSObjectProtocol {
    func adaptivePresentationStyle(for controller: UIPresentationController) -> UIModalPresentationStyle  // optional
    func adaptivePresentationStyle(for controller: UIPresentationController, traitCollection: UITraitCollection)
        -> UIModalPresentationStyle  // optional
    func presentationController(
        _ presentationController: UIPresentationController,
        willPresentWithAdaptiveStyle style: UIModalPresentationStyle,
        transitionCoordinator: (any UIViewControllerTransitionCoordinator)?)  // optional
    func presentationControllerShouldDismiss(_ presentationController: UIPresentationController) -> Bool  // optional
    func presentationControllerWillDismiss(_ presentationController: UIPresentationController)  // optional
    func presentationControllerDidDismiss(_ presentationController: UIPresentationController)  // optional
    func presentationControllerDidAttemptToDismiss(_ presentationController: UIPresentationController)  // optional
}
