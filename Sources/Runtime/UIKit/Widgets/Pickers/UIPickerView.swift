/// Wheels of rows, of which the one in the middle is chosen.
open class UIPickerView: UIView {
    public override init(frame: CGRect) {
        super.init(frame: frame.isEmpty ? CGRect(origin: frame.origin, size: Self.naturalSize) : frame)
    }

    public required init?(coder: NSCoder) { super.init(coder: coder) }

    open weak var dataSource: (any UIPickerViewDataSource)? { didSet { reloadAllComponents() } }
    open weak var delegate: (any UIPickerViewDelegate)? { didSet { reloadAllComponents() } }
    open var numberOfComponents: Int { max(dataSource?.numberOfComponents(in: self) ?? 0, 0) }

    open func numberOfRows(inComponent component: Int) -> Int {
        max(dataSource?.pickerView(self, numberOfRowsInComponent: component) ?? 0, 0)
    }

    open func rowSize(forComponent component: Int) -> CGSize {
        CGSize(
            width: delegate?.pickerView(self, widthForComponent: component) ?? evenWidth,
            height: max(delegate?.pickerView(self, rowHeightForComponent: component).clampedForLayout ?? 32, 1))
    }

    open func view(forRow row: Int, forComponent component: Int) -> UIView? {
        wheels.indices.contains(component) ? wheels[component].rows[row] : nil
    }

    open func reloadComponent(_ component: Int) { reloadAllComponents() }

    open func reloadAllComponents() {
        for wheel in wheels { wheel.dropRows() }
        setNeedsLayout()
    }

    open func selectedRow(inComponent component: Int) -> Int {
        min(chosen[component] ?? 0, numberOfRows(inComponent: component) - 1)
    }

    open func selectRow(_ row: Int, inComponent component: Int, animated: Bool) {
        chosen[component] = max(row, 0)
        for wheel in wheels { wheel.setNeedsLayout() }
    }

    open override var intrinsicContentSize: CGSize { Self.naturalSize }
    open override func sizeThatFits(_ size: CGSize) -> CGSize { Self.naturalSize }

    open override func layoutSubviews() {
        super.layoutSubviews()
        let sizes = (0..<numberOfComponents).map(rowSize)
        let height = (sizes.map(\.height).max() ?? 32) + 2
        band.frame = CGRect(x: 9, y: bounds.midY - height / 2, width: max(bounds.width - 18, 0), height: height)
        band.backgroundColor = .quaternarySystemFill
        band.layer.cornerRadius = PickerMetrics.table[traitCollection].selectionCornerRadius ?? height / 2
        while wheels.count > sizes.count { wheels.removeLast().removeFromSuperview() }
        while wheels.count < sizes.count { wheels.append(PickerWheel(wheels.count, of: self)) }
        var x = (bounds.width - sizes.reduce(-Self.gap) { $0 + $1.width + Self.gap }) / 2
        for (wheel, size) in zip(wheels, sizes) {
            wheel.frame = CGRect(x: x, y: 0, width: size.width, height: bounds.height)
            wheel.setNeedsLayout()
            x += size.width + Self.gap
        }
    }

    final var evenWidth: CGFloat { max((bounds.width - 13) / CGFloat(max(numberOfComponents, 1)) - Self.gap, 0) }

    private static let naturalSize: CGSize = CGSize(width: 320, height: 216)
    private static let gap: CGFloat = 5

    private lazy var band: UIView = addPart()
    private var wheels: [PickerWheel] = []
    private var chosen: [Int: Int] = [:]
}
