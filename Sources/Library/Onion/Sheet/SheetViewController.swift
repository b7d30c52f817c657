import UIKit

/// Keeps a panel in a sheet over its content, which stays usable: a list of places over a map.
///
///     let screen = map.wrapInSheet(list, detents: [.points(120), .fraction(0.5), .full])
///     screen.showDetent(at: 1)
///
/// The user drags the sheet between its detents. The lowest is added to the content's safe area. In a regular width
/// the sheet stands at the leading side, and that side is added instead.
open class SheetViewController: WrapperViewController {
    /// The view controller that fills the sheet.
    public let panelController: UIViewController

    /// The heights at which the sheet rests, in any order. There must be at least one.
    public var detents: [Detent] {
        didSet {
            if !Self.hasDetents(detents) { detents = oldValue }
            detentIndex = min(detentIndex, detents.count - 1)
            viewIfLoaded?.setNeedsLayout()
        }
    }

    /// The index of the detent at which the sheet rests, or to which it is moving. It starts at 0.
    public internal(set) var detentIndex: Int = 0

    /// How far the sheet is open, from 0 at its lowest detent to 1 at its highest.
    public internal(set) var progress: CGFloat = 0

    /// Called on each change of ``progress``. When the sheet moves by itself it is called once, inside the animation.
    public var onProgress: ((CGFloat) -> Void)?

    /// Called when the sheet has come to rest at another detent.
    public var onDetentChange: ((Int) -> Void)?

    /// Whether a finger can move the sheet.
    public var isDragEnabled: Bool = true

    /// The sheet, for its background and shadow. Constrain a floating button to its top to have that ride on it.
    public var sheetView: UIView { surface }

    /// The handle, which you can hide. Its accessibility label is "Sheet grabber" until you localise it.
    public var grabberView: UIView { surface.grabber }

    lazy var surface: SheetSurface = SheetSurface()
    private lazy var drag: SheetDrag = SheetDrag(of: self)
    private var keyboard: KeyboardProbe?
    private var ownKeyboardInset: OwnKeyboardInset = OwnKeyboardInset()
    /// How far the keyboard lifts the sheet. It is 0 unless a field in the panel is being edited.
    var keyboardRise: CGFloat = 0
    /// The rise for which the edited field was last scrolled into sight.
    private var revealedRise: CGFloat = 0
    var fittingHeight: CGFloat = 0
    /// Whether a layout should leave the sheet where it is, away from its detent.
    var isHeld: Bool = false
    var height: CGFloat = 0
    var announcedIndex: Int = 0
    var motion: (animator: UIViewPropertyAnimator, end: Once)?

    /// Makes a container whose sheet rests at the first detent.
    public init(content: UIViewController? = nil, panel: UIViewController, detents: [Detent] = [.fraction(0.5), .full])
    {
        panelController = panel
        self.detents = Self.hasDetents(detents) ? detents : [.full]
        super.init(content: content)
    }

    @available(*, unavailable)
    public required init?(coder: NSCoder) { nil }

    /// Moves the sheet to one of its ``detents``. That ends a drag, and interrupts an earlier move where it is.
    ///
    /// - Parameters:
    ///   - index: The detent's index.
    ///   - animated: Whether it slides, or with Reduce Motion fades.
    ///   - completion: Runs once, when the sheet has arrived or has been interrupted.
    public func showDetent(at index: Int, animated: Bool = true, completion: (() -> Void)? = nil) {
        guard detents.indices.contains(index) else {
            Misuse.report(
                "A sheet with \(detents.count) detents has none at index \(index). Check it against `detents`.")
            completion?()
            return
        }
        drag.recognizer.interrupt()
        if keyboardRise > 0, index != heights.ascending.last { panelController.view.endEditing(true) }
        settle(at: index, animated: animated, fades: UIAccessibility.isReduceMotionEnabled, completion: completion)
    }

    private static func hasDetents(_ detents: [Detent]) -> Bool {
        if detents.isEmpty { Misuse.report("A sheet needs a height to rest at. Give it at least one detent.") }
        return !detents.isEmpty
    }

    // MARK: Layout

    private var grabberRoom: CGFloat { surface.grabber.isHidden ? 0 : SheetGrabber.height }

    /// The keyboard's part of the panel's safe area would count too, so the last measure holds while that shows.
    private func measurePanel() {
        guard detents.contains(.fitting), keyboardRise == 0, panelController.parent === self else { return }
        let preferred = panelController.preferredContentSize.height
        let size = CGSize(width: surface.isAtSide ? SheetSurface.sideWidth : view.bounds.width, height: 0)
        fittingHeight =
            preferred > 0
            ? grabberRoom + preferred + view.safeAreaInsets.bottom
            : panelController.view.systemLayoutSizeFitting(
                size, withHorizontalFittingPriority: .required, verticalFittingPriority: .fittingSizeLevel
            ).height
    }

    private var wantedKeyboardRise: CGFloat {
        guard let rise = keyboard?.rise, rise > 0, surface.firstResponderView != nil else { return 0 }
        return rise
    }

    open override func viewDidLoad() {
        super.viewDidLoad()
        guard canEmbed(panelController) else { return }
        view.clipsToBounds = true
        keyboard = KeyboardProbe(in: view)
        surface.add(to: view)
        surface.addGestureRecognizer(drag.recognizer)
        surface.grabber.onAdjust = { [weak self] in self?.step(by: $0) }
        surface.grabber.onTap = { [weak self] in
            if let self, !step(by: 1) { step(by: 1 - detents.count) }
        }
        install(Embedding.adopt(panelController, by: self), at: surface.panelPlacement)
    }

    open override func viewDidLayoutSubviews() {
        surface.isAtSide =
            traitCollection.horizontalSizeClass == .regular && view.bounds.width > 1.5 * SheetSurface.sideWidth
        keyboardRise = wantedKeyboardRise
        if !drag.isActive, !isHeld {
            measurePanel()
            placeSheet()
        }
        super.viewDidLayoutSubviews()
    }

    open override func viewWillTransition(to size: CGSize, with coordinator: any UIViewControllerTransitionCoordinator)
    {
        drag.recognizer.interrupt()
        super.viewWillTransition(to: size, with: coordinator)
    }

    open override func preferredContentSizeDidChange(forChildContentContainer container: any UIContentContainer) {
        super.preferredContentSizeDidChange(forChildContentContainer: container)
        if container === panelController { viewIfLoaded?.setNeedsLayout() }
    }

    /// VoiceOver's escape gesture lowers the sheet.
    open override func accessibilityPerformEscape() -> Bool {
        guard let lowest = heights.ascending.first, lowest != detentIndex else { return false }
        showDetent(at: lowest)
        return true
    }

    override func safeAreaShare(of child: UIViewController) -> UIEdgeInsets {
        var insets = UIEdgeInsets.zero
        if child === panelController {
            insets.top = grabberRoom
            insets.bottom = max(keyboardRise - ownKeyboardInset.measure(in: child, keyboard: keyboard?.rise ?? 0), 0)
            return insets
        }
        insets = super.safeAreaShare(of: child)
        guard panelController.parent === self else { return insets }
        let side = (surface.isAtSide ? ContainerEdge.leading : .bottom).inset(in: view)
        let reach =
            surface.isAtSide
            ? SheetSurface.sideGap + SheetSurface.sideWidth : heights.lowest - view.safeAreaInsets.bottom
        insets[keyPath: side] = max(insets[keyPath: side], reach)
        return insets
    }

    /// It is the panel that lies under a tab bar or a toolbar.
    override func forwardedScrollView(for edge: NSDirectionalRectEdge) -> UIScrollView? {
        (edge == .bottom ? panelController.mainScrollView(for: edge) : nil) ?? super.forwardedScrollView(for: edge)
    }

    /// The focus can move into the panel, or out of it, while the keyboard stays.
    override func refresh() {
        super.refresh()
        guard viewIfLoaded?.window != nil else { return }
        if wantedKeyboardRise != keyboardRise {
            view.setNeedsLayout()
            UIView.animate(withDuration: 0.25) { self.view.layoutIfNeeded() }
        }
        updateSafeAreaShares()
        if keyboardRise > exchange(&revealedRise, with: keyboardRise) { surface.revealFirstResponder() }
    }

    override func childWillLeave(_ child: UIViewController) {
        super.childWillLeave(child)
        if child === panelController {
            surface.isHidden = true
        } else {
            child.viewIfLoaded?.accessibilityElementsHidden = false
        }
    }
}

extension UIViewController {
    /// Wraps this view controller in a ``SheetViewController`` that keeps a panel in a sheet over it.
    public func wrapInSheet(_ panel: UIViewController, detents: [SheetViewController.Detent] = [.fraction(0.5), .full])
        -> SheetViewController
    {
        SheetViewController(content: self, panel: panel, detents: detents)
    }
}
