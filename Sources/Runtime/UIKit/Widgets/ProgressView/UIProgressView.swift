/// A bar that shows the progress of a task.
open class UIProgressView: UIView {
    public enum Style: Int, Sendable { case `default`, bar }

    open var progress: Float {
        get { storedProgress }
        set { storedProgress = newValue.isNaN ? 0 : min(max(newValue, 0), 1) }
    }
    open var progressViewStyle: Style = .default { didSet { invalidateSizeAndLayout() } }
    open var progressTintColor: UIColor? { didSet { setNeedsLayout() } }
    open var trackTintColor: UIColor? { didSet { setNeedsLayout() } }

    public override init(frame: CGRect) {
        super.init(frame: frame)
        setContentHuggingPriority(.defaultHigh, for: .vertical)
    }

    public required init?(coder: NSCoder) {
        super.init(coder: .blank)
        setContentHuggingPriority(.defaultHigh, for: .vertical)
        coder.fill(self)
    }

    public convenience init(progressViewStyle style: Style) {
        self.init(frame: .zero)
        progressViewStyle = style
        frame.size = CGSize(width: 150, height: intrinsicContentSize.height)
    }

    open func setProgress(_ progress: Float, animated: Bool) {
        self.progress = progress
        layOutParts(animated: animated)
    }

    open override var intrinsicContentSize: CGSize {
        let metrics = ProgressViewMetrics.table[traitCollection]
        let height = progressViewStyle == .bar ? metrics.barStyleHeight : metrics.height
        return CGSize(width: Self.noIntrinsicMetric, height: height)
    }

    open override func sizeThatFits(_ size: CGSize) -> CGSize {
        CGSize(width: bounds.width, height: intrinsicContentSize.height)
    }

    open override func layoutSubviews() {
        super.layoutSubviews()
        let filled = CGRect(x: 0, y: 0, width: bounds.width * CGFloat(progress), height: bounds.height)
        placeCapsule(track, at: bounds, color: trackTintColor ?? (progressViewStyle == .bar ? .clear : .systemFill))
        placeCapsule(fill, at: filled, color: progressTintColor ?? .tintColor)
        if progressViewStyle == .bar { (track.layer.cornerRadius, fill.layer.cornerRadius) = (0, 0) }
    }

    override var defaultAccessibility: AccessibilityValues {
        var values = AccessibilityValues(isElement: true, label: "Progress")
        values.value = "\(Int((progress * 100).rounded()))%"
        return values
    }

    private lazy var track: UIView = addPart()
    private lazy var fill: UIView = addPart()
    private var storedProgress: Float = 0 { didSet { setNeedsLayout() } }
}
