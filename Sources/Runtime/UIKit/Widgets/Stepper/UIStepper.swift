/// A pair of buttons that lower and raise a value.
open class UIStepper: UIControl {
    open var value: Double {
        get { bounded.value }
        set { bounded.value = newValue }
    }
    open var minimumValue: Double {
        get { bounded.minimum }
        set { bounded.minimum = newValue }
    }
    open var maximumValue: Double {
        get { bounded.maximum }
        set { bounded.maximum = newValue }
    }
    open var stepValue: Double = 1 {
        willSet {
            guard !(newValue > 0) else { return }
            RuntimeLog.raise("NSInvalidArgumentException", reason: "stepValue must be greater than 0")
        }
    }
    open var wraps: Bool = false { didSet { setNeedsDisplay() } }
    open var autorepeat: Bool = true
    open var isContinuous: Bool = true

    /// A stepper has one size, so only the frame's origin counts.
    public override init(frame: CGRect) {
        super.init(frame: frame)
        setUp()
    }

    public required init?(coder: NSCoder) {
        super.init(coder: .blank)
        setUp()
        coder.fill(self)
    }

    open override var intrinsicContentSize: CGSize { CGSize(width: 94, height: metrics.height) }

    open override func sizeThatFits(_ size: CGSize) -> CGSize { intrinsicContentSize }

    open override func draw(_ rect: CGRect) {
        let body = mirroredIfNeeded(CGRect(origin: .zero, size: intrinsicContentSize))
        UIColor.tertiarySystemFill.setFill()
        UIBezierPath(roundedRect: body, cornerRadius: metrics.cornerRadius).fill()
        UIColor.separator.setFill()
        UIBezierPath(rect: CGRect(x: body.midX - 0.5, y: body.midY - 9, width: 1, height: 18)).fill()
        for direction in [-1.0, 1.0] {
            let center = mirroredIfNeeded(CGRect(x: 47 + direction * 23.5, y: body.midY, width: 0, height: 0))
            (isEnabled && stepped(direction) != value ? UIColor.label : .tertiaryLabel).setFill()
            let sign = UIBezierPath(roundedRect: center.insetBy(dx: -7, dy: -0.85), cornerRadius: 0.85)
            if direction > 0 {
                sign.append(UIBezierPath(roundedRect: center.insetBy(dx: -0.85, dy: -7), cornerRadius: 0.85))
            }
            sign.fill()
        }
    }

    open override func beginTracking(_ touch: UITouch, with event: UIEvent?) -> Bool {
        press = Press(direction: leadingOffset(of: touch) < intrinsicContentSize.width / 2 ? -1 : 1, startValue: value)
        if autorepeat { repeatStep() }
        return true
    }

    open override func endTracking(_ touch: UITouch?, with event: UIEvent?) {
        guard let press = press.take() else { return }
        press.timer?.cancel()
        if isTouchInside, !press.hasRepeated { step(press.direction) }
        if !isContinuous, value != press.startValue { sendActions(for: .valueChanged) }
    }

    open override func cancelTracking(with event: UIEvent?) { press.take()?.timer?.cancel() }

    open override func gestureRecognizerShouldBegin(_ gestureRecognizer: UIGestureRecognizer) -> Bool {
        gestureRecognizer.view === self || !(gestureRecognizer is UITapGestureRecognizer)
    }

    override var primaryEvent: Event { .valueChanged }

    override func stateDidChange() { setNeedsDisplay() }

    /// A touch on one of the two buttons.
    private struct Press {
        let direction: Double
        let startValue: Double
        var hasRepeated: Bool = false
        var timer: AnimationClock.Ticket?
    }

    private var metrics: StepperMetrics { StepperMetrics.table[traitCollection] }
    private var press: Press?
    private var bounded: BoundedValue<Double> = BoundedValue(maximum: 100) { didSet { setNeedsDisplay() } }

    private func setUp() {
        frame.size = intrinsicContentSize
        setContentHuggingPriority(.defaultHigh, for: .horizontal)
        setContentHuggingPriority(.defaultHigh, for: .vertical)
    }

    private func stepped(_ direction: Double) -> Double {
        let next = value + direction * stepValue
        if next > maximumValue { return wraps ? minimumValue : maximumValue }
        if next < minimumValue { return wraps ? maximumValue : minimumValue }
        return next
    }

    private func step(_ direction: Double) {
        let old = exchange(&value, with: stepped(direction))
        if isContinuous, value != old { sendActions(for: .valueChanged) }
    }

    private func repeatStep() {
        press?.timer = AnimationClock.schedule(after: 0.5) { [weak self] in
            guard let self, let direction = press?.direction else { return }
            press?.hasRepeated = true
            if isTouchInside { step(direction) }
            repeatStep()
        }
    }
}
