import UIKit

/// One of a pager's pages: its view controller, and the container view that holds it while it is visible.
@MainActor
final class PagerPage {
    let content: LazyViewController
    private(set) lazy var slot: PagerPageView = PagerPageView()

    init(_ make: @escaping () -> UIViewController) { content = LazyViewController(make) }
}

/// The place of a page in the pager's scroll view.
final class PagerPageView: UIView {
    var onSafeAreaChange: () -> Void = {}

    init() {
        super.init(frame: .zero)
        clipsToBounds = true
        // It is given the pager's margins, which hold the safe area already.
        insetsLayoutMarginsFromSafeArea = false
    }

    @available(*, unavailable)
    required init?(coder: NSCoder) { nil }

    /// Sets the frame, whatever transform a transition has applied.
    func place(at frame: CGRect) {
        bounds.size = frame.size
        center = CGPoint(x: frame.midX, y: frame.midY)
    }

    override func safeAreaInsetsDidChange() {
        super.safeAreaInsetsDidChange()
        onSafeAreaChange()
    }
}
