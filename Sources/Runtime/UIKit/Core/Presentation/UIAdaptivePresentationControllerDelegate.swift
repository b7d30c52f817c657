/// Chooses another style for a presentation, and hears when the user dismisses it. Dismissal from code is not reported.
@preconcurrency @MainActor
public protocol UIAdaptivePresentationControllerDelegate: NSObjectProtocol {
    // optional: adaptivePresentationStyleForPresentationController:
    // default: controller.compactStyle
    func adaptivePresentationStyle(for controller: UIPresentationController) -> UIModalPresentationStyle

    // optional: adaptivePresentationStyleForPresentationController:traitCollection:
    // default: traitCollection.horizontalSizeClass == .compact ? adaptivePresentationStyle(for: controller) : .none
    func adaptivePresentationStyle(for controller: UIPresentationController, traitCollection: UITraitCollection)
        -> UIModalPresentationStyle

    // optional: presentationController:willPresentWithAdaptiveStyle:transitionCoordinator:
    func presentationController(
        _ presentationController: UIPresentationController,
        willPresentWithAdaptiveStyle style: UIModalPresentationStyle,
        transitionCoordinator: (any UIViewControllerTransitionCoordinator)?)

    // optional: presentationControllerShouldDismiss:
    // default: true
    func presentationControllerShouldDismiss(_ presentationController: UIPresentationController) -> Bool

    // optional: presentationControllerWillDismiss:
    func presentationControllerWillDismiss(_ presentationController: UIPresentationController)

    // optional: presentationControllerDidDismiss:
    func presentationControllerDidDismiss(_ presentationController: UIPresentationController)

    // optional: presentationControllerDidAttemptToDismiss:
    func presentationControllerDidAttemptToDismiss(_ presentationController: UIPresentationController)
}
