import OnionWebEngine

/// A clear scroll view over an element that scrolls by itself, which gives that a phone's dragging and momentum.
final class PaneView: UIScrollView {
    private let didScroll: (CGPoint) -> Void
    private var isFollowingPage: Bool = false

    override var bounds: CGRect {
        didSet { if !isFollowingPage, bounds.origin != oldValue.origin { didScroll(bounds.origin) } }
    }

    init(didScroll: @escaping (CGPoint) -> Void) {
        self.didScroll = didScroll
        super.init(frame: .zero)
        // The engine cannot draw an element beyond its ends.
        (bounces, scrollsToTop, contentInsetAdjustmentBehavior) = (false, false, .never)
    }

    required init?(coder: NSCoder) { nil }

    func follow(_ pane: Survey.Pane) {
        isFollowingPage = true
        (frame, contentSize) = (pane.frame, pane.contentSize)
        if !isTracking, !isDecelerating { contentOffset = pane.offset }
        isFollowingPage = false
    }
}
