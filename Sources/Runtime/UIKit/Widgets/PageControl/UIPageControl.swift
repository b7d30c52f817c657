/// A row of dots, one for each page.
open class UIPageControl: UIControl {
    open var numberOfPages: Int = 0 {
        didSet {
            currentPage = page
            invalidateIntrinsicContentSize()
        }
    }
    open var currentPage: Int {
        get { page }
        set { page = max(min(newValue, max(numberOfPages, 1) - 1), 0) }
    }
    open var hidesForSinglePage: Bool = false { didSet { setNeedsDisplay() } }
    open var pageIndicatorTintColor: UIColor? { didSet { setNeedsDisplay() } }
    open var currentPageIndicatorTintColor: UIColor? { didSet { setNeedsDisplay() } }

    open func size(forNumberOfPages pageCount: Int) -> CGSize {
        let dots = max(CGFloat(pageCount) * Self.pitch - (Self.pitch - Self.diameter), 0)
        let metrics = PageControlMetrics.table[traitCollection]
        return CGSize(width: dots + metrics.padding, height: metrics.height)
    }

    open override var intrinsicContentSize: CGSize { size(forNumberOfPages: numberOfPages) }

    open override func sizeThatFits(_ size: CGSize) -> CGSize { intrinsicContentSize }

    open override func draw(_ rect: CGRect) {
        guard numberOfPages > (hidesForSinglePage ? 1 : 0) else { return }
        // Where not all dots fit, those around the current one are shown.
        let count = min(numberOfPages, max(Int(bounds.width.clampedForLayout / Self.pitch + 0.6), 1), Self.mostDots)
        let first = min(max(page - count / 2, 0), numberOfPages - count)
        for index in 0..<count {
            let x = bounds.midX + (CGFloat(index) - CGFloat(count - 1) / 2) * Self.pitch
            let dot = CGRect(x: x, y: bounds.midY, width: 0, height: 0).insetBy(
                dx: -Self.diameter / 2, dy: -Self.diameter / 2)
            let other = pageIndicatorTintColor ?? .white.withAlphaComponent(0.45)
            (first + index == page ? currentPageIndicatorTintColor ?? .white : other).setFill()
            UIBezierPath(ovalIn: mirroredIfNeeded(dot)).fill()
        }
    }

    /// A tap turns one page, towards the side that was tapped.
    open override func endTracking(_ touch: UITouch?, with event: UIEvent?) {
        if let touch, isTouchInside { turn(by: leadingOffset(of: touch) < bounds.midX ? -1 : 1) }
    }

    open override func accessibilityIncrement() { turn(by: 1) }
    open override func accessibilityDecrement() { turn(by: -1) }

    override var primaryEvent: Event { .valueChanged }

    override var defaultAccessibility: AccessibilityValues {
        var values = AccessibilityValues(isElement: numberOfPages > 0, traits: .adjustable)
        values.value = "page \(page + 1) of \(numberOfPages)"
        return values
    }

    private static let diameter: CGFloat = 7.67
    private static let pitch: CGFloat = 17.67
    /// More dots than fit on any screen.
    private static let mostDots: Int = 1000

    private var page: Int = 0 { didSet { setNeedsDisplay() } }

    private func turn(by pages: Int) {
        if exchange(&currentPage, with: page + pages) != page { sendActions(for: .valueChanged) }
    }
}
