import UIKit

/// Slides between pages, sideways or up and down.
///
///     let pager = PagerViewController(lazyPages: [{ WelcomeViewController() }, { TipsViewController() }])
///     pager.showsPageControl = true
///     embed(pager, in: box)
///
/// A page is created when it first becomes visible, and is released once it is more than ``keptPageDistance`` away.
/// Only visible pages are children. All appearance callbacks follow from the scroll position, so no gesture can leave
/// them unbalanced.
open class PagerViewController: ContainerViewController {
    /// The direction in which pages slide. A row of pages follows the reading direction.
    public let axis: NSLayoutConstraint.Axis

    /// The index of the page that last filled the pager. It is 0 when there is no page.
    public internal(set) var currentIndex: Int = 0

    /// How many pages there are.
    public var pageCount: Int { pages.count }

    /// The position in pages: 1.5 is halfway from the second to the third. A bounce takes it beyond the ends. In a loop
    /// of three pages, 2.5 is halfway from the last to the first.
    public var progress: CGFloat {
        guard isViewLoaded else { return CGFloat(currentIndex) }
        let position = track.position
        return loops ? position - (position / CGFloat(pageCount)).rounded(.down) * CGFloat(pageCount) : position
    }

    /// Called on each change of ``progress``. For a change from code it is called once, inside the animation.
    public var onProgress: ((CGFloat) -> Void)?

    /// Called when ``currentIndex`` changes, or when another page takes the same index.
    public var onPageChange: ((Int) -> Void)?

    /// Supplies the pages, in place of any that the pager was made with. Setting it reloads.
    public weak var dataSource: (any PagerViewControllerDataSource)? {
        didSet { reloadData() }
    }

    /// Whether ``pageControl`` shows, at the bottom or, in a column, at the trailing edge. Pages keep clear of it.
    public var showsPageControl: Bool = false {
        didSet { updatePageControl() }
    }

    /// The dots, for styling.
    public private(set) lazy var pageControl: UIPageControl = UIPageControl()

    /// Whether a finger can turn pages.
    public var isSwipeEnabled: Bool = true {
        didSet { track.isScrollEnabled = isSwipeEnabled }
    }

    /// Whether the first page follows the last.
    public var isLooping: Bool = false {
        didSet { if isLooping != oldValue, isViewLoaded { rearrange() } }
    }

    /// The seconds after which the pager turns to the next page by itself, and from the last to the first.
    ///
    /// It waits while it is off screen, touched or being typed in, and with VoiceOver or Reduce Motion on.
    public var autoAdvanceInterval: TimeInterval? {
        didSet { updateTimer() }
    }

    /// How many pages on each side of the current one are kept once they have been made. Those further away are
    /// released, unless they have `isModalInPresentation` set. With `.max`, all are kept until a memory warning.
    public var keptPageDistance: Int = 2 {
        didSet { releasePages(beyond: keptPageDistance) }
    }

    var pages: [PagerPage]
    /// The pages whose slots are in the scroll view.
    var placedPages: [PagerPage] = []
    /// Where the current page is in the scroll view. It differs from its index only beyond the ends of a loop.
    var currentPosition: Int = 0
    /// Whether a change from code is under way, during which the scroll position is ignored.
    var isTurning: Bool = false
    weak var follower: (any PagerFollower)?
    lazy var track: PagerScrollView = PagerScrollView(axis: axis)
    lazy var timer: AutoAdvanceTimer = AutoAdvanceTimer(
        isPaused: { [weak self] in self?.canAdvanceByItself != true },
        fire: { [weak self] in self.map { $0.showPage(at: ($0.currentIndex + 1) % $0.pageCount) } })
    private var hasAppeared: Bool = false

    var loops: Bool { isLooping && pageCount > 1 }
    var currentPage: PagerPage? { pages.indices.contains(currentIndex) ? pages[currentIndex] : nil }

    /// Creates a pager whose pages are created when they first become visible.
    public init(lazyPages: [() -> UIViewController], axis: NSLayoutConstraint.Axis = .horizontal) {
        self.axis = axis
        pages = lazyPages.map(PagerPage.init)
        super.init(nibName: nil, bundle: nil)
        if !pages.isEmpty { showPage(at: 0, animated: false) }
    }

    /// Makes a pager of existing view controllers, all of which it keeps.
    public convenience init(pages: [UIViewController], axis: NSLayoutConstraint.Axis = .horizontal) {
        self.init(lazyPages: pages.map { page in { page } }, axis: axis)
    }

    /// Makes a pager that gets its pages from a data source, which it holds weakly.
    public convenience init(dataSource: any PagerViewControllerDataSource, axis: NSLayoutConstraint.Axis = .horizontal)
    {
        self.init(lazyPages: [], axis: axis)
        self.dataSource = dataSource
        reloadData()
    }

    @available(*, unavailable)
    public required init?(coder: NSCoder) { nil }

    /// The page at an index, if it has been made and not released since.
    public func loadedPage(at index: Int) -> UIViewController? {
        pages.indices.contains(index) ? pages[index].content.made : nil
    }

    open override func viewDidLoad() {
        super.viewDidLoad()
        view.pinToBounds(track)
        track.onScroll = { [weak self] in self?.trackDidScroll() }
        track.onDragStart = { [weak self] in self.map(TransitionQueue.of)?.interrupt() }
        track.onRestBeyondEnd = { [weak self] in self?.rearrange() }
        view.addPageControl(pageControl, along: axis)
        reserveSpace(for: pageControl, at: axis == .horizontal ? .bottom : .trailing)
        pageControl.addAction(
            UIAction { [weak self] _ in self.map { $0.showPage(at: $0.pageControl.currentPage) } }, for: .valueChanged)
        layOutPages()
        if !pages.isEmpty { show(currentIndex...currentIndex) }
    }

    open override func viewDidLayoutSubviews() {
        if track.hasNewGeometry {
            layOutPages()
            trackDidScroll()
        }
        for page in placedPages { page.slot.layoutMargins = view.layoutMargins }
        super.viewDidLayoutSubviews()
    }

    open override func viewDidAppear(_ animated: Bool) {
        super.viewDidAppear(animated)
        hasAppeared = true
        updateTimer()
    }

    open override func viewWillDisappear(_ animated: Bool) {
        super.viewWillDisappear(animated)
        hasAppeared = false
        updateTimer()
    }

    open override func didReceiveMemoryWarning() {
        super.didReceiveMemoryWarning()
        releasePages(beyond: 0)
    }

    override var showsOneOfSeveral: Bool { true }

    func title(ofPageAt index: Int) -> String? {
        dataSource?.pager(self, titleForPageAt: index)
            ?? pages[index].title { [weak self] in self?.follower?.pagesDidChange() }
    }

    func releasePages(beyond limit: Int) {
        for (index, page) in pages.enumerated() where page.content.made != nil {
            let distance = abs(index - currentIndex)
            if (loops ? min(distance, pageCount - distance) : distance) > limit { page.release(from: self) }
        }
    }

    func updatePageControl() {
        guard isViewLoaded else { return }
        pageControl.numberOfPages = pageCount
        pageControl.currentPage = currentIndex
        if pageControl.isHidden == showsPageControl {
            pageControl.isHidden = !showsPageControl
            view.setNeedsLayout()
        }
    }

    private func updateTimer() { timer.interval = hasAppeared ? autoAdvanceInterval : nil }

    private var canAdvanceByItself: Bool {
        pageCount > 1 && !track.isTracking && !UIAccessibility.isVoiceOverRunning
            && !UIAccessibility.isReduceMotionEnabled && view.firstResponderView == nil
    }
}
