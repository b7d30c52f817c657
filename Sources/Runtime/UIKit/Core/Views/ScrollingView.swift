/// What layout and presentation need of a scroll view, which belongs to a layer above them.
@preconcurrency @MainActor
protocol ScrollingView: UIView {
    var contentLayoutGuide: UILayoutGuide { get }
    var panGestureRecognizer: UIPanGestureRecognizer { get }
    /// The content size that the app set, as opposed to the one that constraints give.
    var assignedContentSize: CGSize? { get }
    var adjustedContentInset: UIEdgeInsets { get }
    var contentOffset: CGPoint { get }
    var scrollsVertically: Bool { get }

    /// 1 for any subview but the one that is zoomed.
    func zoomScale(of subview: UIView) -> CGFloat
}
