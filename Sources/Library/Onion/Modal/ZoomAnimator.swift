import UIKit

/// Grows a modal container out of a tile, or shrinks it back.
///
/// The screen keeps its full layout throughout. It is scaled, inside a view that crops it to the tile's shape.
@MainActor
final class ZoomAnimator: NSObject, UIViewControllerAnimatedTransitioning {
    /// The part of the way, next to the tile, in which the screen and the tile blend.
    private static let blend: Double = 0.3

    private let isPresenting: Bool
    private let tile: UIView
    private let crop: UIView = PrivateView()

    init(isPresenting: Bool, tile: UIView) {
        self.isPresenting = isPresenting
        self.tile = tile
    }

    func transitionDuration(using transitionContext: (any UIViewControllerContextTransitioning)?) -> TimeInterval {
        isPresenting ? 0.45 : 0.35
    }

    func animateTransition(using context: any UIViewControllerContextTransitioning) {
        guard let modal = context.viewController(forKey: isPresenting ? .to : .from) as? ModalContainerViewController
        else { return context.completeTransition(false) }
        let view: UIView = modal.view
        let container = context.containerView
        let full = isPresenting ? context.finalFrame(for: modal) : view.frame
        let small = container.convert(tile.bounds, from: tile)
        UIView.performWithoutAnimation {
            view.frame = full
            container.addSubview(view)
            view.layoutIfNeeded()
            modal.safeAreaHold.hold()
            crop.clipsToBounds = true
            crop.layer.cornerCurve = .continuous
            crop.frame = full
            container.addSubview(crop)
            crop.addSubview(view)
            view.autoresizingMask = []
            show(view, in: isPresenting ? small : full, asTile: isPresenting)
            crop.alpha = isPresenting ? 0 : 1
        }
        let duration = transitionDuration(using: context)
        let move = { [self] in show(view, in: isPresenting ? full : small, asTile: !isPresenting) }
        let end = { [self] (_: Bool) in finish(modal, in: context) }
        if isPresenting {
            UIView.animate(
                withDuration: duration, delay: 0, usingSpringWithDamping: 0.9, initialSpringVelocity: 0, options: [],
                animations: move, completion: end)
        } else {
            let curve: UIView.AnimationOptions = context.isInteractive ? .curveLinear : .curveEaseInOut
            UIView.animate(withDuration: duration, delay: 0, options: curve, animations: move, completion: end)
        }
        UIView.animate(withDuration: duration * Self.blend, delay: isPresenting ? 0 : duration * (1 - Self.blend)) {
            self.crop.alpha = self.isPresenting ? 1 : 0
        }
    }

    /// Scales the screen to cover a frame, with their tops together.
    private func show(_ view: UIView, in frame: CGRect, asTile: Bool) {
        let size = view.bounds.size
        let scale = max(frame.width / max(size.width, 1), frame.height / max(size.height, 1))
        crop.frame = frame
        crop.layer.cornerRadius = asTile ? tile.layer.cornerRadius : 0
        view.transform = CGAffineTransform(scaleX: scale, y: scale)
        view.center = CGPoint(x: frame.width / 2, y: size.height * scale / 2)
    }

    private func finish(
        _ modal: ModalContainerViewController, in context: any UIViewControllerContextTransitioning
    ) {
        let view: UIView = modal.view
        let isCompleted = !context.transitionWasCancelled
        view.transform = .identity
        view.autoresizingMask = [.flexibleWidth, .flexibleHeight]
        if isCompleted == isPresenting { context.containerView.addSubview(view) } else { view.removeFromSuperview() }
        // The device may have turned meanwhile.
        view.frame = context.containerView.bounds
        crop.removeFromSuperview()
        modal.safeAreaHold.release()
        context.completeTransition(isCompleted)
    }
}
