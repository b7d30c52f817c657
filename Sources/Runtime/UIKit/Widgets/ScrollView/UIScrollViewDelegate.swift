/// Hears of a scroll view's movements.
@preconcurrency @MainActor
public protocol UIScrollViewDelegate: NSObjectProtocol {
    func scrollViewDidScroll(_ scrollView: UIScrollView)  // optional
    func scrollViewWillBeginDragging(_ scrollView: UIScrollView)  // optional
    func scrollViewWillEndDragging(
        _ scrollView: UIScrollView,
        withVelocity velocity: CGPoint,  // points a millisecond
        targetContentOffset: UnsafeMutablePointer<CGPoint>  // in, out
    )  // optional
    func scrollViewDidEndDragging(_ scrollView: UIScrollView, willDecelerate decelerate: Bool)  // optional
    func scrollViewWillBeginDecelerating(_ scrollView: UIScrollView)  // optional
    func scrollViewDidEndDecelerating(_ scrollView: UIScrollView)  // optional
    func scrollViewDidEndScrollingAnimation(_ scrollView: UIScrollView)  // optional
    func scrollViewShouldScrollToTop(_ scrollView: UIScrollView) -> Bool  // optional
    func scrollViewDidScrollToTop(_ scrollView: UIScrollView)  // optional
    func scrollViewDidChangeAdjustedContentInset(_ scrollView: UIScrollView)  // optional
}
