import UIKit

/// Gives a modal container its frame, and dims what lies behind it.
@MainActor
final class ModalPresentationController: UIPresentationController {
    private static let cardCornerRadius: CGFloat = 12
    /// How much of the presenter shows between the status bar and a card.
    private static let cardGap: CGFloat = 10
    private static let widestCard: CGFloat = 640

    /// Whether the presenter's view stays on screen.
    var keepsPresenter: Bool = false

    private let isCard: Bool
    private var keyboard: KeyboardProbe?
    private lazy var dimming: DimmingView = DimmingView { [weak self] in self?.modal?.dismiss(by: .tapOutside) }
    private var isTransitioning: Bool = false

    private var modal: ModalContainerViewController? { presentedViewController as? ModalContainerViewController }

    override init(presentedViewController: UIViewController, presenting presentingViewController: UIViewController?) {
        isCard = (presentedViewController as? ModalContainerViewController)?.style == .card
        super.init(presentedViewController: presentedViewController, presenting: presentingViewController)
    }

    override var shouldRemovePresentersView: Bool { !keepsPresenter }

    override var frameOfPresentedViewInContainerView: CGRect {
        guard let containerView else { return .zero }
        let bounds = containerView.bounds
        guard isCard, containerView.traitCollection.verticalSizeClass != .compact else { return bounds }
        let safeArea = containerView.safeAreaInsets
        let preferred = presentedViewController.preferredContentSize
        var width = min(bounds.width, Self.widestCard)
        if preferred.width > 0, containerView.traitCollection.horizontalSizeClass == .regular {
            width = min(bounds.width, preferred.width)
        }
        var height = bounds.height - safeArea.top - Self.cardGap
        if preferred.height > 0 {
            let around = (modal?.closeButtonRoom ?? 0) + safeArea.bottom + (keyboard?.rise ?? 0)
            height = min(height, preferred.height + around)
        }
        return CGRect(x: (bounds.width - width) / 2, y: bounds.height - height, width: width, height: height)
    }

    override func presentationTransitionWillBegin() {
        super.presentationTransitionWillBegin()
        guard let containerView else { return }
        dimming.frame = containerView.bounds
        dimming.autoresizingMask = [.flexibleWidth, .flexibleHeight]
        dimming.alpha = 0
        containerView.addSubview(dimming)
        if isCard {
            keyboard = KeyboardProbe(in: containerView)
            // A content may set its preferred size in `viewDidLoad`.
            presentedViewController.loadViewIfNeeded()
        }
        presentedView?.frame = frameOfPresentedViewInContainerView
        roundCorners()
        dim(to: 1)
    }

    override func presentationTransitionDidEnd(_ completed: Bool) {
        super.presentationTransitionDidEnd(completed)
        endTransition(staying: completed)
    }

    override func dismissalTransitionWillBegin() {
        super.dismissalTransitionWillBegin()
        dim(to: 0)
    }

    override func dismissalTransitionDidEnd(_ completed: Bool) {
        super.dismissalTransitionDidEnd(completed)
        endTransition(staying: !completed)
        if completed { modal?.didDismiss() }
    }

    override func preferredContentSizeDidChange(forChildContentContainer container: any UIContentContainer) {
        super.preferredContentSizeDidChange(forChildContentContainer: container)
        containerView?.setNeedsLayout()
    }

    override func containerViewWillLayoutSubviews() {
        super.containerViewWillLayoutSubviews()
        placePresentedView()
    }

    /// Only now is the keyboard's place known.
    override func containerViewDidLayoutSubviews() {
        super.containerViewDidLayoutSubviews()
        if isCard { placePresentedView() }
    }

    private func placePresentedView() {
        guard !isTransitioning else { return }
        presentedView?.frame = frameOfPresentedViewInContainerView
        roundCorners()
    }

    private func dim(to alpha: CGFloat) {
        isTransitioning = true
        let isAnimated = presentedViewController.transitionCoordinator?.animate { [dimming] _ in dimming.alpha = alpha }
        if isAnimated != true { dimming.alpha = alpha }
    }

    private func endTransition(staying: Bool) {
        isTransitioning = false
        dimming.alpha = staying ? 1 : 0
        // The device may have turned meanwhile.
        if staying { containerView?.setNeedsLayout() } else { dimming.removeFromSuperview() }
    }

    private func roundCorners() {
        guard let view = presentedView else { return }
        let isRound = frameOfPresentedViewInContainerView != containerView?.bounds
        view.layer.cornerRadius = isRound ? Self.cardCornerRadius : 0
        view.layer.cornerCurve = .continuous
        view.layer.maskedCorners = [.layerMinXMinYCorner, .layerMaxXMinYCorner]
        view.clipsToBounds = isRound
    }
}
