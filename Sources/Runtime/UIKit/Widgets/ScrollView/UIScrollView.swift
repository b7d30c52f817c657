/// A view that scrolls content larger than itself.
@preconcurrency @MainActor
open class UIScrollView: UIView, ScrollingView {
    public enum ContentInsetAdjustmentBehavior: Int, Sendable { case automatic, scrollableAxes, never, always }

    open var contentOffset: CGPoint {
        get { bounds.origin }
        set {
            guard newValue != bounds.origin else { return }
            bounds.origin = newValue
        }
    }
    open var contentSize: CGSize {
        get { currentContentSize }
        set { assignContentSize(newValue) }
    }
    open var contentInset: UIEdgeInsets = .zero { didSet { adjustInsets() } }
    open var contentInsetAdjustmentBehavior: ContentInsetAdjustmentBehavior = .automatic { didSet { adjustInsets() } }
    open var adjustedContentInset: UIEdgeInsets { adjustedInsets }
    open var alwaysBounceVertical: Bool = false { didSet { adjustInsets() } }
    open var alwaysBounceHorizontal: Bool = false { didSet { adjustInsets() } }
    open var contentLayoutGuide: UILayoutGuide { contentGuide }
    open var frameLayoutGuide: UILayoutGuide { frameGuide }

    open weak var delegate: (any UIScrollViewDelegate)?
    open var panGestureRecognizer: UIPanGestureRecognizer { pan }
    open var isTracking: Bool { pan.touch?.isOver == false }
    open var isDragging: Bool { scroller.activity == .dragging }
    open var isDecelerating: Bool { scroller.activity == .decelerating }

    open var isScrollEnabled: Bool = true { didSet { pan.isEnabled = isScrollEnabled } }
    open var isDirectionalLockEnabled: Bool = false
    open var decelerationRate: DecelerationRate = .normal
    open var delaysContentTouches: Bool = true
    open var canCancelContentTouches: Bool = true
    open var scrollsToTop: Bool = true
    open var keyboardDismissMode: KeyboardDismissMode = .none
    open var isPagingEnabled: Bool = false
    open var bounces: Bool = true
    open var minimumZoomScale: CGFloat = 1 { didSet { zoomer.limitsDidChange() } }
    open var maximumZoomScale: CGFloat = 1 { didSet { zoomer.limitsDidChange() } }
    open var bouncesZoom: Bool = true
    open var automaticallyAdjustsScrollIndicatorInsets: Bool = true
    open var refreshControl: UIRefreshControl? {
        get { installedRefreshControl }
        set { install(newValue) }
    }

    // Indicators show only on a live screen, while the content moves.
    open var indicatorStyle: IndicatorStyle = .default
    open var verticalScrollIndicatorInsets: UIEdgeInsets = .zero
    open var horizontalScrollIndicatorInsets: UIEdgeInsets = .zero
    open var scrollIndicatorInsets: UIEdgeInsets {
        get { verticalScrollIndicatorInsets }
        set { (verticalScrollIndicatorInsets, horizontalScrollIndicatorInsets) = (newValue, newValue) }
    }
    open var showsVerticalScrollIndicator: Bool = true
    open var showsHorizontalScrollIndicator: Bool = true

    public override init(frame: CGRect) {
        super.init(frame: frame)
        setUp()
    }

    public required init?(coder: NSCoder) {
        super.init(coder: .blank)
        setUp()
        coder.fill(self)
    }

    open func setContentOffset(_ contentOffset: CGPoint, animated: Bool) {
        guard !animated else { return scroller.animate(to: contentOffset) }
        scroller.stop()
        self.contentOffset = contentOffset
    }

    open func scrollRectToVisible(_ rect: CGRect, animated: Bool) {
        setContentOffset(offset(revealing: rect), animated: animated)
    }

    override var asScrollingView: (any ScrollingView)? { self }
    final var scrollsVertically: Bool { isScrollEnabled && scrollableAxes.contains(.vertical) }

    open func flashScrollIndicators() { scroller.indicators.flash() }
    open func touchesShouldCancel(in view: UIView) -> Bool { !(view is UIControl) }
    open func adjustedContentInsetDidChange() {}
    open override func accessibilityScroll(_ direction: UIAccessibilityScrollDirection) -> Bool {
        scrollByPage(direction)
    }

    override var safeAreaForSubviews: UIEdgeInsets { safeAreaInsets.combined(with: absorbedSafeArea, by: -) }
    override var contentRect: CGRect { CGRect(origin: .zero, size: currentContentSize) }

    /// Whether it is inset for the top and bottom bars even when its content is too short to scroll.
    var isVerticalList: Bool { false }

    /// The target offset at the end of a drag, before the delegate can change it.
    func adjustedTarget(_ offset: CGPoint, velocity: CGPoint) -> CGPoint { offset }

    override func insetsDidChange() { adjustInsets() }
    override func contentGuideDidSolve(_ size: CGSize) {
        applySolvedContentSize(CGSize(width: size.width * zoomer.scale, height: size.height * zoomer.scale))
    }
    override func boundsDidChange(from oldBounds: CGRect) {
        if bounds.origin != oldBounds.origin { delegate?.scrollViewDidScroll(self) }
        if bounds.size != oldBounds.size { sizeDidChange() }
        if Simulator.isWatched { scroller.indicators.layOut() }
    }

    /// The content size that the app set, as opposed to one that comes from constraints.
    final var assignedContentSize: CGSize?
    final var currentContentSize: CGSize = .zero
    final var adjustedInsets: UIEdgeInsets = .zero
    /// The part of the safe area that became content insets.
    final var absorbedSafeArea: UIEdgeInsets = .zero
    /// How much of the large title above it has scrolled away, and how much can.
    final var collapsedBarHeight: CGFloat = 0
    final var collapsibleBarHeight: CGFloat = 0
    final var isFollowingBar: Bool = false
    final var isApplyingSolvedSize: Bool = false
    package final lazy var scroller: Scroller = Scroller(self)
    final lazy var zoomer: Zoomer = Zoomer(self)
    private let pan: UIPanGestureRecognizer = UIScrollViewPanGestureRecognizer()
    private lazy var contentGuide: UILayoutGuide = UILayoutGuide(
        "UIScrollView-contentLayoutGuide", .scrollContent, in: self)
    private lazy var frameGuide: UILayoutGuide = UILayoutGuide(
        "UIScrollView-frameLayoutGuide", .visibleArea { _ in .zero }, in: self)

    private func setUp() {
        clipsToBounds = true
        pan.delaysTouchesEnded = false
        pan.handler = { [weak self] _ in self.map { $0.scroller.follow($0.pan) } }
        addGestureRecognizer(pan)
    }
}
