/// Lines views up in a row or a column, by making constraints for them.
@preconcurrency @MainActor
open class UIStackView: UIView {
    public enum Distribution: Int, Sendable { case fill, fillEqually, fillProportionally, equalSpacing, equalCentering }

    public enum Alignment: Int, Sendable {
        case fill, leading, firstBaseline, center, trailing, lastBaseline

        public static var top: Alignment { .leading }
        public static var bottom: Alignment { .trailing }
    }

    public nonisolated static let spacingUseDefault: CGFloat = CGFloat(Float.greatestFiniteMagnitude)
    public nonisolated static let spacingUseSystem: CGFloat = CGFloat(Float.leastNormalMagnitude)

    open var axis: NSLayoutConstraint.Axis = .horizontal { didSet { rearrange(if: axis != oldValue) } }
    open var distribution: Distribution = .fill { didSet { rearrange(if: distribution != oldValue) } }
    open var alignment: Alignment = .fill { didSet { rearrange(if: alignment != oldValue) } }
    open var spacing: CGFloat = 0 { didSet { rearrange(if: spacing != oldValue) } }
    open var isBaselineRelativeArrangement: Bool = false { didSet { rearrange() } }
    open var isLayoutMarginsRelativeArrangement: Bool = false { didSet { rearrange() } }
    open var arrangedSubviews: [UIView] { arranged }

    open override var forFirstBaselineLayout: UIView { baselineView(isFirst: true) }
    open override var forLastBaselineLayout: UIView { baselineView(isFirst: false) }

    private var arranged: [UIView] = []
    private var customSpacings: [ObjectIdentifier: CGFloat] = [:]
    private var arrangement: StackArrangement?
    private var isArrangementStale: Bool = true

    public override init(frame: CGRect) { super.init(frame: frame) }

    public required init(coder: NSCoder) {
        super.init(frame: .zero)
        coder.fill(self)
    }

    public convenience init(arrangedSubviews views: [UIView]) {
        self.init(frame: .zero)
        views.forEach(addArrangedSubview)
    }

    open func addArrangedSubview(_ view: UIView) {
        if view.superview === self { removeArrangedSubview(view) }
        insertArrangedSubview(view, at: arranged.count)
    }

    open func insertArrangedSubview(_ view: UIView, at stackIndex: Int) {
        guard (0...arranged.count).contains(stackIndex) else {
            RuntimeLog.raise(
                "NSInternalInconsistencyException",
                reason:
                    "index out of bounds for arranged subview: index = \(stackIndex) expected to be less than or equal to \(arranged.count)"
            )
        }
        if view.superview === self { arranged.removeAll { $0 === view } } else { addSubview(view) }
        view.translatesAutoresizingMaskIntoConstraints = false
        arranged.insert(view, at: min(stackIndex, arranged.count))
        rearrange()
    }

    open func removeArrangedSubview(_ view: UIView) { unarrange(view) }

    open func setCustomSpacing(_ spacing: CGFloat, after arrangedSubview: UIView) {
        guard arranged.contains(arrangedSubview) else { return }
        customSpacings[ObjectIdentifier(arrangedSubview)] = spacing == Self.spacingUseDefault ? nil : spacing
        rearrange()
    }

    open func customSpacing(after arrangedSubview: UIView) -> CGFloat {
        customSpacings[ObjectIdentifier(arrangedSubview)] ?? Self.spacingUseDefault
    }

    open override func updateConstraints() {
        if exchange(&isArrangementStale, with: false) {
            arrangement?.remove()
            arrangement = StackArrangement(of: self)
            // The view that provides the stack's baselines may have changed.
            contentSizeDidChange()
        }
        super.updateConstraints()
    }

    override var defaultMargins: UIEdgeInsets { systemMargins ?? .zero }

    override func subviewWillLeave(_ subview: UIView) { unarrange(subview) }
    override func subviewDidChange(_ subview: UIView) { rearrange(if: arrangement?.isAffected(by: subview) == true) }

    private func unarrange(_ view: UIView) {
        guard let index = arranged.lastIndex(of: view) else { return }
        arranged.remove(at: index)
        customSpacings[ObjectIdentifier(view)] = nil
        rearrange()
    }

    private func rearrange(if isNeeded: Bool = true) {
        guard isNeeded else { return }
        isArrangementStale = true
        setNeedsUpdateConstraints()
    }

    /// In a column, the first or last view; in a row, the tallest.
    private func baselineView(isFirst: Bool) -> UIView {
        let visible = arranged.filter { !$0.isHidden }
        let view =
            axis == .vertical
            ? (isFirst ? visible.first : visible.last)
            : visible.max { $0.effectiveIntrinsicSize.height < $1.effectiveIntrinsicSize.height }
        return (isFirst ? view?.forFirstBaselineLayout : view?.forLastBaselineLayout) ?? self
    }
}
