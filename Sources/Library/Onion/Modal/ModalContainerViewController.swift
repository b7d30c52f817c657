import UIKit

/// Presents any view controller with a close button, an animation of its own, and a swipe down that dismisses.
///
///     let modal = content.wrapInModalContainer()
///     modal.onDismiss = { print("closed") }
///     present(modal, animated: true)
///
/// The content fills the container, and the close button's height is added to its top safe area.
open class ModalContainerViewController: WrapperViewController {
    /// How much of the screen the container takes.
    public enum Style: Hashable, Sendable {
        /// All of it. The presenter disappears.
        case fullScreen
        /// A card with rounded corners, over the dimmed presenter. In a compact height it fills the screen. The content's
        /// `preferredContentSize` makes it smaller.
        case card
        /// All of it. The screen grows out of a view, such as a tile that was tapped, and shrinks back into it.
        case zoom(from: UIView)
    }

    /// Where the close button sits.
    public enum CloseButtonSide: Sendable { case leading, trailing }

    /// What the user did to dismiss.
    public enum DismissalCause: Sendable {
        case closeButton
        case swipe
        /// A tap beside a card.
        case tapOutside
        /// VoiceOver's escape gesture.
        case escape
    }

    /// Read when the container is presented.
    public var style: Style = .fullScreen {
        didSet { modalPresentationCapturesStatusBarAppearance = style != .card }
    }

    /// The side of the close button, or nil for no button.
    public var closeButtonSide: CloseButtonSide? = .trailing {
        didSet { if isViewLoaded { placeCloseButton() } }
    }

    /// Asked when the user tries to dismiss; return false to refuse. Dismissing from code does not ask.
    ///
    /// Without it, `isModalInPresentation` on the content refuses all but the close button.
    public var shouldDismiss: ((DismissalCause) -> Bool)?

    /// Runs once when the container has been dismissed, by whatever means. A cancelled swipe does not count.
    public var onDismiss: (() -> Void)?

    /// The system's close button, with its localised accessibility label.
    public private(set) lazy var closeButton: UIButton = makeCloseButton()

    private lazy var transitions: ModalTransitions = ModalTransitions(of: self)
    private lazy var swipe: DismissalSwipe = DismissalSwipe(of: self)
    /// The system's button is translucent, and content that scrolls under it would show through.
    private lazy var closeButtonBacking: UIView = PrivateView()
    private var closeButtonSideConstraint: NSLayoutConstraint?
    private var awaitsDismissal: Bool = false
    lazy var safeAreaHold: SafeAreaFreezer = SafeAreaFreezer(of: self)

    /// What drives the dismissal that is starting, if a finger does.
    var interaction: UIPercentDrivenInteractiveTransition? { swipe.interaction }

    /// Whether it is presented by itself, not as one of the system's sheets, and no transition is under way.
    var canBeSwiped: Bool {
        parent == nil && presentingViewController != nil && presentedViewController == nil
            && transitioningDelegate === transitions && transitionCoordinator == nil
            && ![.pageSheet, .formSheet, .popover].contains(modalPresentationStyle)
    }

    /// What a card adds above its content for the close button.
    var closeButtonRoom: CGFloat {
        closeButtonSide == nil ? 0 : Self.leastButtonInset + closeButton.intrinsicContentSize.height
    }

    /// A delegate of yours supplies the animators and the presentation controller, and the swipe drives its dismissal.
    /// It is held weakly, and reading this property gives the container's own delegate, which forwards to it.
    open override var transitioningDelegate: (any UIViewControllerTransitioningDelegate)? {
        get { super.transitioningDelegate }
        set {
            if newValue !== transitions { transitions.custom = newValue }
            super.transitioningDelegate = newValue == nil ? nil : transitions
        }
    }

    /// Makes a modal container, and gives it its content.
    public override init(content: UIViewController? = nil) {
        super.init(content: content)
        adoptTransitions()
    }

    public required init?(coder: NSCoder) {
        super.init(coder: coder)
        adoptTransitions()
    }

    open override func viewDidLoad() {
        super.viewDidLoad()
        if view.backgroundColor == nil { view.backgroundColor = .systemBackground }
        view.accessibilityViewIsModal = parent == nil
        view.addGestureRecognizer(swipe.recognizer)
        view.addSubview(closeButtonBacking)
        view.addSubview(closeButton)
        closeButtonBacking.isUserInteractionEnabled = false
        NSLayoutConstraint.activate([
            closeButton.topAnchor.constraint(equalTo: view.safeAreaLayoutGuide.topAnchor).withPriority(.defaultHigh),
            closeButton.topAnchor.constraint(greaterThanOrEqualTo: view.topAnchor, constant: Self.leastButtonInset),
        ])
        placeCloseButton()
        reserveSpace(for: closeButton, at: .top)
    }

    open override func viewDidLayoutSubviews() {
        super.viewDidLayoutSubviews()
        closeButtonBacking.frame = closeButton.frame
        closeButtonBacking.layer.cornerRadius = closeButton.bounds.height / 2
        closeButtonBacking.isHidden = closeButton.isHidden
    }

    open override func viewWillAppear(_ animated: Bool) {
        super.viewWillAppear(animated)
        if presentingViewController != nil { awaitsDismissal = true }
    }

    open override func viewDidDisappear(_ animated: Bool) {
        super.viewDidDisappear(animated)
        // The container's own presentation controller reports for itself, a little later and also when covered.
        let isGoing = sequence(first: self as UIViewController, next: \.parent).contains { $0.isBeingDismissed }
        if isGoing, parent != nil || !transitions.hasOwnPresentationController { didDismiss() }
    }

    open override func viewSafeAreaInsetsDidChange() {
        super.viewSafeAreaInsetsDidChange()
        safeAreaHold.restore()
    }

    open override func viewWillTransition(to size: CGSize, with coordinator: any UIViewControllerTransitionCoordinator)
    {
        swipe.recognizer.interrupt()
        safeAreaHold.release()
        super.viewWillTransition(to: size, with: coordinator)
    }

    open override func accessibilityPerformEscape() -> Bool { dismiss(by: .escape) }

    /// The backing has the content's own colour, so it shows only against what scrolls under it.
    override func refresh() {
        super.refresh()
        guard isViewLoaded else { return }
        let colors = visibleChain.reversed().compactMap(\.viewIfLoaded?.backgroundColor)
        let color = colors.first { $0.cgColor.alpha == 1 }
        if closeButtonBacking.backgroundColor != color { closeButtonBacking.backgroundColor = color }
    }

    func allowsDismissal(by cause: DismissalCause) -> Bool {
        shouldDismiss?(cause) ?? (cause == .closeButton || !isModalInPresentation)
    }

    @discardableResult
    func dismiss(by cause: DismissalCause) -> Bool {
        guard let presenter = presentingViewController, !isBeingDismissed, allowsDismissal(by: cause) else {
            return false
        }
        presenter.dismiss(animated: true)
        return true
    }

    func didDismiss() {
        transitions.hasOwnPresentationController = false
        guard awaitsDismissal else { return }
        awaitsDismissal = false
        onDismiss?()
    }

    /// Keeps the button off the edge where there is no status bar above it: on a card, and in landscape.
    private static let leastButtonInset: CGFloat = 16

    private func adoptTransitions() {
        modalPresentationStyle = .custom
        modalPresentationCapturesStatusBarAppearance = true
        transitioningDelegate = transitions
    }

    private func makeCloseButton() -> UIButton {
        let button = UIButton(type: .close)
        button.translatesAutoresizingMaskIntoConstraints = false
        button.addAction(UIAction { [weak self] _ in self?.dismiss(by: .closeButton) }, for: .touchUpInside)
        return button
    }

    private func placeCloseButton() {
        let edge: ContainerEdge = closeButtonSide == .leading ? .leading : .trailing
        closeButton.isHidden = closeButtonSide == nil
        closeButtonSideConstraint?.isActive = false
        closeButtonSideConstraint = edge.constraint(closeButton, to: view.layoutMarginsGuide)
        closeButtonSideConstraint?.isActive = true
        view.setNeedsLayout()
    }
}

extension UIViewController {
    /// Wraps this view controller in a ``ModalContainerViewController``, ready to be presented.
    public func wrapInModalContainer(
        style: ModalContainerViewController.Style = .fullScreen,
        closeButtonSide: ModalContainerViewController.CloseButtonSide? = .trailing
    ) -> ModalContainerViewController {
        let modal = ModalContainerViewController(content: self)
        modal.style = style
        modal.closeButtonSide = closeButtonSide
        return modal
    }
}
