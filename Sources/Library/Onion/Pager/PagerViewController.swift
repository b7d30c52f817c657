import UIKit

/// Slides between pages, sideways or up and down.
///
///     let pager = PagerViewController(lazyPages: [{ WelcomeViewController() }, { TipsViewController() }])
///     pager.showsPageControl = true
///     embed(pager, in: box)
///
/// A page is created when it first becomes visible, and is kept until a memory warning. Only visible pages are
/// children. All appearance callbacks follow from the scroll position, so no gesture can leave them unbalanced.
open class PagerViewController: ContainerViewController {
    /// The direction in which pages slide. A row of pages follows the reading direction.
    public let axis: NSLayoutConstraint.Axis

    /// The index of the page that last filled the pager. It is 0 when there is no page.
    public private(set) var currentIndex: Int = 0

    /// How many pages there are.
    public var pageCount: Int { pages.count }

    /// The position in pages: 1.5 is halfway from the second to the third. A bounce takes it beyond the ends.
    public var progress: CGFloat { isViewLoaded ? track.position : CGFloat(currentIndex) }

    /// Called on each change of ``progress``. For a change from code it is called once, inside the animation.
    public var onProgress: ((CGFloat) -> Void)?

    /// Called when ``currentIndex`` changes, or when another page takes the same index.
    public var onPageChange: ((Int) -> Void)?

    /// Whether ``pageControl`` shows, at the bottom or, in a column, at the trailing edge. Pages keep clear of it.
    public var showsPageControl: Bool = false {
        didSet { updatePageControl() }
    }

    /// The dots, for styling.
    public private(set) lazy var pageControl: UIPageControl = UIPageControl()

    /// Whether a finger can turn pages.
    public var isSwipeEnabled: Bool = true {
        didSet { track.isScrollEnabled = isSwipeEnabled && !isTurning }
    }

    private var pages: [PagerPage]
    private lazy var track: PagerScrollView = PagerScrollView(axis: axis)
    /// Whether a change from code is under way, during which the scroll position is ignored.
    private var isTurning: Bool = false {
        didSet { track.isScrollEnabled = isSwipeEnabled && !isTurning }
    }

    /// Creates a pager whose pages are created when they first become visible.
    public init(lazyPages: [() -> UIViewController], axis: NSLayoutConstraint.Axis = .horizontal) {
        self.axis = axis
        pages = lazyPages.map(PagerPage.init)
        super.init(nibName: nil, bundle: nil)
        if !pages.isEmpty { showPage(at: 0, animated: false) }
    }

    /// Makes a pager of existing view controllers.
    public convenience init(pages: [UIViewController], axis: NSLayoutConstraint.Axis = .horizontal) {
        self.init(lazyPages: pages.map { page in { page } }, axis: axis)
    }

    @available(*, unavailable)
    public required init?(coder: NSCoder) { nil }

    // MARK: Changing pages

    /// The page at an index, if it has been made.
    public func loadedPage(at index: Int) -> UIViewController? {
        pages.indices.contains(index) ? pages[index].content.made : nil
    }

    /// Goes straight to a page, without creating those in between.
    ///
    /// This and the other changes are queued, and each uses the indices as they are when it runs. `completion` runs
    /// once.
    public func showPage(at index: Int, animated: Bool = true, completion: (() -> Void)? = nil) {
        change(at: index, completion: completion) { [self] done in
            turn(from: currentPage, to: index, isForward: index > currentIndex, animated: animated, then: done)
        }
    }

    /// Adds a page. The page that shows stays, though its index may change.
    public func insertPage(at index: Int, _ page: @escaping () -> UIViewController, completion: (() -> Void)? = nil) {
        change(at: index, isInsertion: true, completion: completion) { [self] done in
            let old = currentPage
            pages.insert(PagerPage(page), at: index)
            let target = old != nil && index <= currentIndex ? currentIndex + 1 : currentIndex
            turn(from: old, to: target, isForward: true, animated: false, then: done)
        }
    }

    /// Removes a page. If it is the current one, the next page is shown, or the previous one if it was the last.
    public func deletePage(at index: Int, animated: Bool = true, completion: (() -> Void)? = nil) {
        change(at: index, completion: completion) { [self] done in
            let old = currentPage
            pages.remove(at: index)
            let target = max(min(index < currentIndex ? currentIndex - 1 : currentIndex, pageCount - 1), 0)
            turn(from: old, to: target, isForward: target == index, animated: animated, then: done)
        }
    }

    private var currentPage: PagerPage? { pages.indices.contains(currentIndex) ? pages[currentIndex] : nil }

    private func change(
        at index: Int, isInsertion: Bool = false, completion: (() -> Void)?,
        _ change: @escaping TransitionQueue.Transition
    ) {
        TransitionQueue.of(self).enqueue(completion: completion) { [self] done in
            guard pages.indices.contains(index) || isInsertion && index == pageCount else {
                Misuse.report(
                    "Index \(index) is out of range for a pager of \(pageCount) pages. Check it against `pageCount`.")
                return done()
            }
            isTurning = true
            if isViewLoaded { comeToRest() }
            change { [self] in
                isTurning = false
                done()
            }
        }
    }

    /// Makes the page at an index current. Both pages lie in that one's place, and a transition slides them.
    private func turn(
        from old: PagerPage?, to index: Int, isForward: Bool, animated: Bool, then done: @escaping () -> Void
    ) {
        let hasNewIndex = index != currentIndex
        currentIndex = index
        let new = currentPage
        if isViewLoaded { layOutPages() }
        let finish = { [self] in
            if old !== new { old?.slot.removeFromSuperview() }
            if hasNewIndex || old !== new { announceCurrentPage() }
            done()
        }
        let (leaving, arriving) = (old?.content.made, new?.content.controller)
        guard arriving.map(canEmbed) != false else { return finish() }
        guard isViewLoaded else {
            swapBeforeLoading(leaving, for: arriving)
            return finish()
        }
        guard leaving !== arriving || arriving?.parent !== self else {
            onProgress?(progress)
            return finish()
        }
        old?.slot.place(at: track.frame(ofPage: index))
        let edge: ContainerEdge = axis == .horizontal ? .trailing : .bottom
        var swap = ChildSwap(
            in: self, from: leaving === arriving ? nil : leaving, to: arriving,
            at: new.map { placement(of: $0, at: index) },
            transition: animated ? .slide(from: isForward ? edge : edge.opposite) : .none)
        swap.animatedView = \.superview
        swap.didPlace = { [self] in visibleChild = arriving?.parent === self ? arriving : nil }
        swap.alongside = { [self] in onProgress?(progress) }
        swap.run(then: finish)
    }

    // MARK: Following the scroll position

    private func trackDidScroll() {
        guard !isTurning, !pages.isEmpty, TransitionQueue.of(self).isIdle else { return }
        // Changes that callbacks ask for wait until the pages have been brought in line with the position.
        enqueueTransition { [self] done in
            show(track.visiblePages)
            onProgress?(progress)
            done()
        }
    }

    /// The current page is leaving for as long as another is in sight, and that one is entering.
    private func show(_ visible: ClosedRange<Int>) {
        let former = currentIndex
        if !visible.contains(currentIndex) {
            currentIndex = min(max(currentIndex, visible.lowerBound), visible.upperBound)
        }
        for (index, page) in pages.enumerated() where !visible.contains(index) && page.slot.superview != nil {
            if page.content.made?.parent === self { page.content.made?.unembed() }
            page.slot.removeFromSuperview()
        }
        for index in visible.sorted(by: { first, _ in first == currentIndex }) {
            let page = pages[index]
            guard canEmbed(page.content.controller) else { continue }
            let embedding = Embedding.adopt(page.content.controller, by: self)
            let presence: Presence = visible.count == 1 ? .shown : index == currentIndex ? .leaving : .entering
            if embedding.placement == nil {
                setPresence(.entering, of: page.content.controller, animated: true)
                embedding.placeView(placement(of: page, at: index))
                embedding.finishArriving()
            }
            guard let child = embedding.resident else { continue }
            setPresence(presence, of: child, animated: true)
            if index == currentIndex { visibleChild = child }
        }
        if currentIndex != former { announceCurrentPage() }
    }

    /// Stops any drag or deceleration, on the current page.
    private func comeToRest() {
        track.rest(at: currentIndex)
        if !pages.isEmpty { show(currentIndex...currentIndex) }
    }

    private func announceCurrentPage() {
        updatePageControl()
        if viewIfLoaded?.window != nil { UIAccessibility.post(notification: .layoutChanged, argument: nil) }
        onPageChange?(currentIndex)
    }

    // MARK: Views

    open override func viewDidLoad() {
        super.viewDidLoad()
        view.pinToBounds(track)
        track.onScroll = { [weak self] in self?.trackDidScroll() }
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
        for page in pages where page.slot.superview != nil { page.slot.layoutMargins = view.layoutMargins }
        super.viewDidLayoutSubviews()
    }

    open override func didReceiveMemoryWarning() {
        super.didReceiveMemoryWarning()
        for page in pages where page.content.made?.parent !== self { page.content.discard() }
    }

    /// A page keeps the pager's safe area wherever it has slid to, so that its content does not jump.
    override func safeAreaShare(of child: UIViewController) -> UIEdgeInsets {
        let reserved = super.safeAreaShare(of: child)
        guard let slot = child.viewIfLoaded?.superview as? PagerPageView else { return reserved }
        return reserved.shortfall(to: slot.safeAreaInsets).shortfall(to: view.safeAreaInsets)
    }

    private func layOutPages() {
        track.arrange(pageCount: pageCount, restingAt: currentIndex)
        for (index, page) in pages.enumerated() where page.slot.superview != nil {
            page.slot.place(at: track.frame(ofPage: isTurning ? currentIndex : index))
        }
        updatePageControl()
    }

    private func placement(of page: PagerPage, at index: Int) -> Placement {
        page.slot.place(at: track.frame(ofPage: index))
        page.slot.layoutMargins = view.layoutMargins
        page.slot.onSafeAreaChange = { [weak self] in self?.updateSafeAreaShares() }
        track.addSubview(page.slot)
        return Placement(in: page.slot)
    }

    private func updatePageControl() {
        guard isViewLoaded else { return }
        (pageControl.numberOfPages, pageControl.currentPage) = (pageCount, currentIndex)
        if pageControl.isHidden == showsPageControl {
            pageControl.isHidden = !showsPageControl
            view.setNeedsLayout()
        }
    }
}
