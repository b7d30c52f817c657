/// A swipe in from a side of the screen that goes back or forward. The page changes when the finger lifts.
final class HistorySwipe: UIScreenEdgePanGestureRecognizer, UIGestureRecognizerDelegate {
    /// The speed in points a second from which a short swipe counts.
    private static let flick: CGFloat = 300

    private var webView: WKWebView? { view as? WKWebView }
    private var direction: CGFloat { edges == .left ? 1 : -1 }
    private var destination: WKBackForwardListItem? {
        let goesBack: Bool = (edges == .left) == (view?.effectiveUserInterfaceLayoutDirection == .leftToRight)
        return webView?.backForwardList.item(at: goesBack ? -1 : 1)
    }

    static func install(in view: WKWebView) {
        for edge in [UIRectEdge.left, .right] {
            let swipe: HistorySwipe = HistorySwipe(target: nil, action: nil)
            (swipe.edges, swipe.delegate, swipe.delaysTouchesEnded) = (edge, swipe, false)
            swipe.handler = { ($0 as? HistorySwipe)?.follow() }
            view.addGestureRecognizer(swipe)
        }
    }

    func gestureRecognizer(_ gestureRecognizer: UIGestureRecognizer, shouldReceive touch: UITouch) -> Bool {
        webView?.allowsBackForwardNavigationGestures == true && destination != nil
    }

    private func follow() {
        guard state == .ended, let webView, let destination else { return }
        let isFar: Bool = translation(in: webView).x * direction > webView.bounds.width / 2
        if isFar || velocity(in: webView).x * direction > Self.flick { webView.go(to: destination) }
    }
}
