import UIKit

/// The swipe down that dismisses a modal container.
///
/// It is recognized simultaneously with any scroll view under the finger, and takes over when that has reached its top.
@MainActor
final class DismissalSwipe: NSObject, UIGestureRecognizerDelegate {
    private enum State {
        case idle
        /// The finger is down, and the scroll views under it have their turn.
        case watching([UIScrollView])
        /// The finger drives the dismissal, over this many points.
        case driving(UIPercentDrivenInteractiveTransition, distance: CGFloat)
    }

    private static let down: CGPoint = CGPoint(x: 0, y: 1)
    /// A swipe that would come to rest beyond this part of the way dismisses.
    private static let threshold: CGFloat = 0.4

    private weak var modal: ModalContainerViewController?
    private var state: State = .idle
    private lazy var target: ActionTarget = ActionTarget { [weak self] _ in self?.follow() }
    private(set) lazy var recognizer: UIPanGestureRecognizer = {
        let recognizer = UIPanGestureRecognizer(target: target, action: ActionTarget.action)
        recognizer.delegate = self
        return recognizer
    }()

    var interaction: UIPercentDrivenInteractiveTransition? {
        if case .driving(let interaction, _) = state { interaction } else { nil }
    }

    init(of modal: ModalContainerViewController) { self.modal = modal }

    func gestureRecognizerShouldBegin(_ gestureRecognizer: UIGestureRecognizer) -> Bool {
        modal?.canBeSwiped == true && recognizer.velocity(in: recognizer.view).runs(along: Self.down)
    }

    func gestureRecognizer(
        _ gestureRecognizer: UIGestureRecognizer, shouldRecognizeSimultaneouslyWith other: UIGestureRecognizer
    ) -> Bool {
        (other.view as? UIScrollView)?.panGestureRecognizer === other
    }

    private func follow() {
        guard let modal, let space = modal.view.superview else { return }
        if recognizer.state == .began {
            state = .watching(modal.view.scrollViews(at: recognizer.location(in: modal.view)))
        }
        let isMoving = recognizer.state == .began || recognizer.state == .changed
        let speed = recognizer.velocity(in: space).y
        switch state {
        case .idle: break
        case .watching(let scrollViews):
            if !isMoving {
                state = .idle
            } else if speed > 0, !scrollViews.contains(where: { $0.canScroll(withFingerMoving: Self.down) }) {
                takeOver(modal, from: scrollViews, in: space)
            }
        case .driving(let interaction, let distance):
            let progress = min(max(recognizer.translation(in: space).y / distance, 0), 1)
            guard !isMoving else { return interaction.update(progress) }
            state = .idle
            let rest = DragProjection.restingProgress(from: progress, speed: speed, length: distance)
            if recognizer.state == .ended, rest > Self.threshold { interaction.finish() } else { interaction.cancel() }
        }
    }

    private func takeOver(_ modal: ModalContainerViewController, from scrollViews: [UIScrollView], in space: UIView) {
        state = .idle
        guard modal.canBeSwiped, modal.allowsDismissal(by: .swipe), modal.presentedViewController == nil else { return }
        for scrollView in scrollViews where scrollView.isScrollEnabled {
            scrollView.panGestureRecognizer.interrupt()
            let top = CGPoint(x: scrollView.contentOffset.x, y: -scrollView.adjustedContentInset.top)
            if scrollView.contentOffset.y < top.y { scrollView.setContentOffset(top, animated: false) }
        }
        let interaction = UIPercentDrivenInteractiveTransition()
        interaction.completionCurve = .easeOut
        recognizer.setTranslation(.zero, in: space)
        state = .driving(interaction, distance: max(space.bounds.maxY - modal.view.frame.minY, 1))
        modal.presentingViewController?.dismiss(animated: true)
    }
}
