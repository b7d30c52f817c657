extension UIViewController {
    @available(iOS 15, *)
    open func setContentScrollView(_ scrollView: UIScrollView?, for edge: NSDirectionalRectEdge) {
        if edge.contains(.top) { barState.topScrollView = scrollView }
        if edge.contains(.bottom) { barState.bottomScrollView = scrollView }
        for container in ancestry.dropFirst() where container.hasBars { container.viewIfLoaded?.setNeedsLayout() }
    }

    @available(iOS 15, *)
    public func setContentScrollView(_ scrollView: UIScrollView?) { setContentScrollView(scrollView, for: .all) }

    /// Nil unless one was set.
    @available(iOS 15, *)
    open func contentScrollView(for edge: NSDirectionalRectEdge) -> UIScrollView? {
        guard edge == .top || edge == .bottom else {
            RuntimeLog.raise(
                "NSInternalInconsistencyException", reason: "contentScrollView(for:) takes either .top or .bottom.")
        }
        return edge == .top ? barState.topScrollView : barState.bottomScrollView
    }

    /// The scroll view that a bar follows: the one that is named, or else the first among the view, that view's first
    /// subview, and so on down.
    final func observedScrollView(for edge: NSDirectionalRectEdge) -> UIScrollView? {
        if let named = contentScrollView(for: edge) { return named }
        if let navigation = self as? UINavigationController {
            return navigation.switcher.shown?.observedScrollView(for: edge)
        }
        guard let view = viewIfLoaded else { return nil }
        return sequence(first: view, next: \.subviews.first).lazy.compactMap { $0 as? UIScrollView }.first
    }
}
