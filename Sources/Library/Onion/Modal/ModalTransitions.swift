import UIKit

/// The transitioning delegate of a modal container. It asks the app's own delegate first, and adds the swipe.
///
/// The methods of that delegate are optional, so each is read as a function that may be missing.
@MainActor
final class ModalTransitions: NSObject, UIViewControllerTransitioningDelegate {
    typealias Animator = any UIViewControllerAnimatedTransitioning
    typealias Interaction = any UIViewControllerInteractiveTransitioning

    weak var custom: (any UIViewControllerTransitioningDelegate)?
    /// Whether the presentation has a `ModalPresentationController`, which reports the dismissal.
    var hasOwnPresentationController: Bool = false

    private weak var modal: ModalContainerViewController?

    init(of modal: ModalContainerViewController) { self.modal = modal }

    func presentationController(
        forPresented presented: UIViewController, presenting: UIViewController?, source: UIViewController
    ) -> UIPresentationController? {
        let ask = custom?.presentationController(forPresented:presenting:source:)
        let given = ask?(presented, presenting, source)
        hasOwnPresentationController = given == nil
        if let given { return given }
        let controller = ModalPresentationController(presentedViewController: presented, presenting: presenting)
        // An animator that was written for `.custom` expects to find the presenter's view in place.
        controller.keepsPresenter = custom != nil || modal?.style != .fullScreen
        return controller
    }

    func animationController(
        forPresented presented: UIViewController, presenting: UIViewController, source: UIViewController
    ) -> Animator? {
        let ask = custom?.animationController(forPresented:presenting:source:)
        return ask?(presented, presenting, source) ?? ownAnimator(isPresenting: true)
    }

    func animationController(forDismissed dismissed: UIViewController) -> Animator? {
        let ask = custom?.animationController(forDismissed:)
        return ask?(dismissed) ?? ownAnimator(isPresenting: false)
    }

    func interactionControllerForPresentation(using animator: Animator) -> Interaction? {
        let ask = custom?.interactionControllerForPresentation(using:)
        return ask?(animator)
    }

    func interactionControllerForDismissal(using animator: Animator) -> Interaction? {
        let ask = custom?.interactionControllerForDismissal(using:)
        return modal?.interaction ?? ask?(animator)
    }

    private func ownAnimator(isPresenting: Bool) -> Animator {
        // A tile that has scrolled away or is gone leaves nothing to zoom into.
        if case .zoom(let tile) = modal?.style, tile.isOnScreen, !UIAccessibility.isReduceMotionEnabled {
            return ZoomAnimator(isPresenting: isPresenting, tile: tile)
        }
        return ModalAnimator(isPresenting: isPresenting)
    }
}

extension UIView {
    fileprivate var isOnScreen: Bool {
        guard let window, !sequence(first: self, next: \.superview).contains(where: \.isHidden) else { return false }
        return !bounds.isEmpty && window.bounds.intersects(convert(bounds, to: window))
    }
}
