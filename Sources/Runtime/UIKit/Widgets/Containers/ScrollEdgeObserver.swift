/// Observes the content's main scroll view, so that bars can switch to and from their `scrollEdgeAppearance`.
@MainActor
final class ScrollEdgeObserver {
    /// How far the content has scrolled under the top bar.
    private(set) var scrolled: CGFloat = 0
    private(set) var isAtBottom: Bool = true

    private let changeHandler: () -> Void
    private weak var scrollView: UIScrollView?
    private var observations: [NSKeyValueObservation] = []

    /// No bar changes beyond this offset, so further scrolling triggers no layout.
    private static let range: CGFloat = 60

    init(changeHandler: @escaping () -> Void) { self.changeHandler = changeHandler }

    /// Looks for the scroll view once `content` has been laid out: it is `content`, or its first subview, and so on.
    func watch(_ content: UIView?) {
        UpdateCycle.afterCommit { [weak self, weak content] in
            let chain = content.map { Array(sequence(first: $0, next: \.subviews.first)) } ?? []
            self?.follow(chain.lazy.compactMap { $0 as? UIScrollView }.first)
        }
    }

    private func follow(_ found: UIScrollView?) {
        if found !== scrollView {
            scrollView = found
            let update: @Sendable () -> Void = { [weak self] in MainActor.assumeIsolated { self?.update() } }
            observations = [
                found?.observe(\.contentOffset) { _, _ in update() },
                found?.observe(\.contentSize) { _, _ in update() },
            ].compactMap { $0 }
        }
        update()
    }

    private func update() {
        let old = (scrolled, isAtBottom)
        (scrolled, isAtBottom) = (0, true)
        if let scrollView {
            let (offset, range) = (scrollView.contentOffset.y, scrollView.restingOffsets(.vertical))
            scrolled = min(max(offset - range.lowerBound, 0), Self.range)
            isAtBottom = offset >= range.upperBound - 0.5
        }
        if (scrolled, isAtBottom) != old { changeHandler() }
    }
}
