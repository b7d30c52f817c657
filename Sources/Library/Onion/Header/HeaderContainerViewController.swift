import UIKit

/// Puts a header above its content, which collapses as the content scrolls and stretches when it is pulled down.
///
///     let screen = list.wrapInHeader(PhotoViewController(), heights: 60...200)
///
/// The header's view reaches from the container's top edge to its height below the top of the safe area. The content
/// fills the container, and the header is added to its safe area. Over a pager, the header follows the visible page.
open class HeaderContainerViewController: WrapperViewController {
    /// The view controller whose view is the header.
    public let headerController: UIViewController

    /// The header's height when it is collapsed and when it is open. It opens to half of the safe area at most.
    public var heights: ClosedRange<CGFloat> {
        didSet { viewIfLoaded?.setNeedsLayout() }
    }

    /// How far the header has collapsed, from 0 to 1.
    public private(set) var progress: CGFloat = 0

    /// Called on each change of ``progress``.
    public var onProgress: ((CGFloat) -> Void)?

    /// Whether the header grows when the content is pulled beyond its top. It never does over a refresh control.
    public var isStretchy: Bool = true

    private lazy var holder: UIView = PrivateView()
    private lazy var follower: HeaderScrollFollower = HeaderScrollFollower(for: self)
    private var bottom: NSLayoutConstraint?
    private var stretch: CGFloat = 0

    /// Makes a container whose header is open.
    public init(content: UIViewController? = nil, header: UIViewController, heights: ClosedRange<CGFloat>) {
        headerController = header
        self.heights = heights
        super.init(content: content)
    }

    @available(*, unavailable)
    public required init?(coder: NSCoder) { nil }

    /// Collapses or opens the header. The content moves along with it.
    public func setCollapsed(_ isCollapsed: Bool, animated: Bool = true) {
        guard isViewLoaded else { return setProgress(isCollapsed ? 1 : 0) }
        let change = { [self] in
            follower.moveContentWithHeader(by: (isCollapsed ? travel : 0) - collapsed)
            view.layoutIfNeeded()
        }
        guard animated, view.window != nil, !UIAccessibility.isReduceMotionEnabled else { return change() }
        UIView.animate(
            withDuration: 0.3, delay: 0, options: [.curveEaseOut, .allowUserInteraction], animations: change)
    }

    // MARK: For the follower

    /// How many points the header can collapse by.
    var travel: CGFloat {
        let half = (view.bounds.height - view.safeAreaInsets.top - view.safeAreaInsets.bottom) / 2
        return max(min(heights.upperBound, half) - leastHeight, 0)
    }

    /// How many points it has collapsed by.
    var collapsed: CGFloat { progress * travel }

    func collapse(by points: CGFloat) {
        guard travel > 0 else { return }
        let progress = min(max((collapsed + points) / travel, 0), 1)
        setProgress(progress < 1e-6 ? 0 : progress > 1 - 1e-6 ? 1 : progress)
    }

    func setStretch(_ points: CGFloat) {
        guard exchange(&stretch, with: points) != points else { return }
        // The safe area stays, so a tab strip or another bar at the content's top is shifted along by hand.
        for case let bars as BarContainerViewController in contentController?.visibleChain ?? []
        where bars.position == .top {
            bars.barController.viewIfLoaded?.transform = CGAffineTransform(translationX: 0, y: points)
        }
        placeHeader()
    }

    private var leastHeight: CGFloat { max(heights.lowerBound, 0) }
    private var height: CGFloat { leastHeight + travel - collapsed }

    private func setProgress(_ new: CGFloat) {
        guard exchange(&progress, with: new) != new else { return }
        if isViewLoaded {
            placeHeader()
            updateSafeAreaShares()
        }
        onProgress?(new)
    }

    private func placeHeader() { bottom?.constant = height + stretch }

    // MARK: Overrides

    open override func viewDidLoad() {
        super.viewDidLoad()
        guard canEmbed(headerController) else { return }
        holder.clipsToBounds = true
        holder.preservesSuperviewLayoutMargins = true
        holder.addGestureRecognizer(follower.headerPan)
        view.pin(holder, to: .bounds, edges: [.top, .leading, .trailing])
        bottom = holder.bottomAnchor.constraint(equalTo: view.safeAreaLayoutGuide.topAnchor)
        bottom?.isActive = true
        placeHeader()
        let placement = Placement(container: holder) {
            $0.superview?.pinAllowingOverflow($0, priority: .almostRequired) ?? []
        }
        install(Embedding.adopt(headerController, by: self), at: placement)
    }

    open override func viewWillLayoutSubviews() {
        super.viewWillLayoutSubviews()
        placeHeader()
    }

    override func safeAreaShare(of child: UIViewController) -> UIEdgeInsets {
        guard child !== headerController else { return .zero }
        var insets = super.safeAreaShare(of: child)
        if headerController.parent === self { insets.top = max(insets.top, height) }
        return insets
    }

    override func refresh() {
        super.refresh()
        follower.follow(contentScrollView(for: .top))
    }

    override func childWillLeave(_ child: UIViewController) {
        if child === visibleChild { setStretch(0) }
        super.childWillLeave(child)
        if child === headerController { holder.isHidden = true }
    }
}

extension UIViewController {
    /// Wraps this view controller in a ``HeaderContainerViewController`` that puts a collapsing header above it.
    public func wrapInHeader(_ header: UIViewController, heights: ClosedRange<CGFloat>) -> HeaderContainerViewController
    {
        HeaderContainerViewController(content: self, header: header, heights: heights)
    }
}
