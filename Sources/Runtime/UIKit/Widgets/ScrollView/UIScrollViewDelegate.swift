/// Hears of a scroll view's movements.
@preconcurrency @MainActor
public protocol UIScrollViewDelegate: NSObjectProtocol {
    // optional: scrollViewDidScroll:
    func scrollViewDidScroll(_ scrollView: UIScrollView)

    // optional: scrollViewWillBeginDragging:
    func scrollViewWillBeginDragging(_ scrollView: UIScrollView)

    // optional: scrollViewWillEndDragging:withVelocity:targetContentOffset:
    func scrollViewWillEndDragging(
        _ scrollView: UIScrollView,
        withVelocity velocity: CGPoint,  // points a millisecond
        targetContentOffset: UnsafeMutablePointer<CGPoint>  // in, out
    )

    // optional: scrollViewDidEndDragging:willDecelerate:
    func scrollViewDidEndDragging(_ scrollView: UIScrollView, willDecelerate decelerate: Bool)

    // optional: scrollViewWillBeginDecelerating:
    func scrollViewWillBeginDecelerating(_ scrollView: UIScrollView)

    // optional: scrollViewDidEndDecelerating:
    func scrollViewDidEndDecelerating(_ scrollView: UIScrollView)

    // optional: scrollViewDidEndScrollingAnimation:
    func scrollViewDidEndScrollingAnimation(_ scrollView: UIScrollView)

    // optional: viewForZoomingInScrollView:
    // default: nil
    func viewForZooming(in scrollView: UIScrollView) -> UIView?

    // optional: scrollViewWillBeginZooming:withView:
    func scrollViewWillBeginZooming(_ scrollView: UIScrollView, with view: UIView?)

    // optional: scrollViewDidZoom:
    func scrollViewDidZoom(_ scrollView: UIScrollView)

    // optional: scrollViewDidEndZooming:withView:atScale:
    func scrollViewDidEndZooming(_ scrollView: UIScrollView, with view: UIView?, atScale scale: CGFloat)

    // optional: scrollViewShouldScrollToTop:
    // default: true
    func scrollViewShouldScrollToTop(_ scrollView: UIScrollView) -> Bool

    // optional: scrollViewDidScrollToTop:
    func scrollViewDidScrollToTop(_ scrollView: UIScrollView)

    // optional: scrollViewDidChangeAdjustedContentInset:
    func scrollViewDidChangeAdjustedContentInset(_ scrollView: UIScrollView)
}
