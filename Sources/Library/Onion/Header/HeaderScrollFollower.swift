import UIKit

/// Moves a header as its content scrolls, and as the header itself is dragged.
///
/// The header takes up each step of scrolling that it has room for: any step towards the end, and a step back only
/// from the content's top. It goes by steps and not by the offset, so that each page of a pager can keep its own.
@MainActor
final class HeaderScrollFollower: NSObject, UIGestureRecognizerDelegate {
    private weak var header: HeaderContainerViewController?
    private weak var scrollView: UIScrollView?
    private var observation: NSKeyValueObservation?
    private var lastOffset: CGFloat = 0
    private var isAdjusting: Bool = false
    /// Whether a flick has reached the top, and the content is being scrolled on until the header is open.
    private var isOpening: Bool = false
    private lazy var target: ActionTarget = ActionTarget { [weak self] _ in self?.followHeaderPan() }
    private(set) lazy var headerPan: UIPanGestureRecognizer = {
        let recognizer = UIPanGestureRecognizer(target: target, action: ActionTarget.action)
        recognizer.delegate = self
        return recognizer
    }()

    init(for header: HeaderContainerViewController) { self.header = header }

    func follow(_ new: UIScrollView?) {
        guard new !== scrollView else { return }
        scrollView = new
        lastOffset = new?.contentOffset.y ?? 0
        isOpening = false
        header?.setStretch(0)
        observation = new?.observe(\.contentOffset) { [weak self] _, _ in MainActor.assumeIsolated { self?.didScroll() }
        }
    }

    /// Collapses the header, or with a negative distance opens it, and keeps the content at the same distance from it.
    func moveContentWithHeader(by points: CGFloat) {
        let scrolled = scrollView.map { $0.contentOffset.y + $0.adjustedContentInset.top } ?? 0
        collapse(by: points, leavingScrolled: scrolled)
    }

    private func didScroll() {
        guard let header, let scrollView else { return }
        let offset = scrollView.contentOffset.y
        let step = offset - exchange(&lastOffset, with: offset)
        guard !isAdjusting, scrollView.window != nil else { return }
        if scrollView.isTracking { isOpening = false }
        // How far the content has gone under the header. It is negative while the content is pulled away from it.
        var scrolled = offset + scrollView.adjustedContentInset.top
        if step > 0, scrolled > 0, header.progress < 1 {
            let taken = min(step, scrolled, header.travel - header.collapsed)
            collapse(by: taken, leavingScrolled: scrolled - taken)
        } else if step < 0, scrolled < 0, header.progress > 0 {
            scrolled = open(header, over: scrollView, pulledBy: -scrolled)
        }
        let stretches = header.isStretchy && scrollView.refreshControl == nil && header.progress == 0
        header.setStretch(stretches ? max(-scrolled, 0) : 0)
    }

    /// The scroll view takes this for its top, so it resists a finger and stops a flick. Both are undone here. Returns
    /// what is left of the pull, as a negative distance.
    private func open(_ header: HeaderContainerViewController, over scrollView: UIScrollView, pulledBy gap: CGFloat)
        -> CGFloat
    {
        let band = RubberBand(limit: scrollView.bounds.height)
        let pull = scrollView.isTracking ? band.pull(forStretch: gap) : gap
        let taken = min(pull, header.collapsed)
        let left = scrollView.isTracking ? band.stretch(forPull: pull - taken) : pull - taken
        let isFlicked = scrollView.isDecelerating && !scrollView.isTracking && !isOpening
        collapse(by: -taken, leavingScrolled: -left)
        isOpening = (isOpening || isFlicked) && header.progress > 0
        if isFlicked, isOpening {
            if isInsetByHeader(scrollView) {
                let top = CGPoint(x: scrollView.contentOffset.x, y: scrollView.contentOffset.y - header.collapsed)
                scrollView.setContentOffset(top, animated: true)
            } else {
                header.setCollapsed(false)
            }
        }
        return -left
    }

    private func collapse(by points: CGFloat, leavingScrolled scrolled: CGFloat) {
        guard let header else { return }
        let before = header.collapsed
        let inset = scrollView?.adjustedContentInset.top ?? 0
        let isInset = scrollView.map(isInsetByHeader) ?? false
        isAdjusting = true
        defer { isAdjusting = false }
        header.collapse(by: points)
        guard let scrollView else { return }
        // The new safe area must reach the scroll view before the finger's next step.
        if scrollView.isTracking { header.view.layoutIfNeeded() }
        let offset = scrolled - inset + (isInset ? header.collapsed - before : 0)
        if abs(scrollView.contentOffset.y - offset) > 0.01 { scrollView.contentOffset.y = offset }
    }

    /// Whether it lies under the header. Otherwise it is constrained to the safe area, and moves with that.
    private func isInsetByHeader(_ scrollView: UIScrollView) -> Bool {
        // Rounding to pixels can leave one that is in the safe area with a fraction of a point.
        scrollView.adjustedContentInset.top > scrollView.contentInset.top + 1
    }

    // MARK: Dragging the header

    func gestureRecognizerShouldBegin(_ gestureRecognizer: UIGestureRecognizer) -> Bool {
        let velocity = headerPan.velocity(in: headerPan.view)
        guard let header, velocity.runs(along: CGPoint(x: 0, y: 1)) else { return false }
        return velocity.y < 0 ? header.progress < 1 : header.progress > 0
    }

    private func followHeaderPan() {
        guard let header else { return }
        moveContentWithHeader(by: -headerPan.translation(in: header.view).y)
        headerPan.setTranslation(.zero, in: header.view)
        guard headerPan.state != .began, headerPan.state != .changed else { return }
        let speed = -headerPan.velocity(in: header.view).y
        header.setCollapsed(
            DragProjection.restingProgress(from: header.progress, speed: speed, length: header.travel) > 0.5)
    }
}
