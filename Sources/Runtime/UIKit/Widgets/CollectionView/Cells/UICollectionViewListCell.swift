/// A collection view's cell with the margins, accessories and separator of a table's.
open class UICollectionViewListCell: UICollectionViewCell {
    open var accessories: [UICellAccessory] = [] { didSet { showAccessories() } }
    open var indentationLevel: Int = 0 { didSet { setNeedsLayout() } }
    open var indentationWidth: CGFloat = 10 { didSet { setNeedsLayout() } }

    open func defaultContentConfiguration() -> UIListContentConfiguration {
        if attributes?.representedElementKind == UICollectionView.elementKindSectionFooter { return .groupedFooter() }
        return attributes != nil && attributes?.listSetting == nil && attributes?.representedElementKind != nil
            ? .groupedHeader() : .cell()
    }

    open override func apply(_ layoutAttributes: UICollectionViewLayoutAttributes) { setNeedsLayout() }

    open override func layoutSubviews() {
        super.layoutSubviews()
        var (start, end) = (side, bounds.width - trailingWidth)
        for (view, isLeading) in marks {
            let origin = CGPoint(x: isLeading ? start : end, y: (bounds.height - view.bounds.height) / 2)
            view.frame = mirroredIfNeeded(CGRect(origin: origin, size: view.bounds.size))
            if isLeading { start += view.bounds.width + Self.gap } else { end += view.bounds.width + Self.gap }
        }
        guard let setting = attributes?.listSetting else { return }
        if backgroundConfiguration == nil {
            let base: UIBackgroundConfiguration = setting.style == .plain ? .listPlainCell() : .listGroupedCell()
            fill.backgroundColor = backgroundColor ?? base.updated(for: configurationState).backgroundColor
        }
        (fill.frame, fill.isHidden) = (bounds, backgroundConfiguration != nil)
        sendSubviewToBack(fill)
        let inset = leadingWidth + ((layers.configuredView as? UIListContentView)?.parts.textStart ?? side)
        line.frame = mirroredIfNeeded(
            CGRect(
                x: inset, y: bounds.height - 1 / pixelScale, width: max(bounds.width - inset, 0), height: 1 / pixelScale
            ))
        line.backgroundColor = setting.isLast && setting.style != .plain ? nil : setting.separatorColor
        roundCorners(for: setting)
    }

    open override func systemLayoutSizeFitting(
        _ targetSize: CGSize, withHorizontalFittingPriority horizontalFittingPriority: UILayoutPriority,
        verticalFittingPriority: UILayoutPriority
    ) -> CGSize {
        var size = super.systemLayoutSizeFitting(
            targetSize, withHorizontalFittingPriority: horizontalFittingPriority,
            verticalFittingPriority: verticalFittingPriority)
        if attributes?.listSetting != nil, layers.configuredView is UIListContentView {
            size.height = max(size.height, listMetrics.rowHeight)
        }
        return size
    }

    override var contentInsets: UIEdgeInsets {
        NSDirectionalEdgeInsets(top: 0, leading: leadingWidth, bottom: 0, trailing: trailingWidth)
            .resolved(in: effectiveUserInterfaceLayoutDirection)
    }

    override func placeContent() {
        if configurationState.isEditing != wasEditing { showAccessories() }
        super.placeContent()
        let margins = NSDirectionalEdgeInsets(
            top: 11, leading: side, bottom: 11, trailing: trailingWidth > 0 ? 8 : side
        )
        .resolved(in: effectiveUserInterfaceLayoutDirection)
        if contentView.systemMargins != margins { contentView.systemMargins = margins }
    }

    private static let gap: CGFloat = 8

    private lazy var fill: UIView = addPart()
    private lazy var line: UIView = addPart()
    private var marks: [(view: UIView, isLeading: Bool)] = []
    private var wasEditing: Bool = false

    private var side: CGFloat { DeviceMetrics.sideMargin(forWidth: superview?.bounds.width ?? bounds.width) }

    private var leadingWidth: CGFloat {
        marks.filter(\.isLeading).reduce(CGFloat(indentationLevel) * indentationWidth) {
            $0 + $1.view.bounds.width + 2 * Self.gap
        }
    }

    private var trailingWidth: CGFloat {
        let trailing = marks.filter { !$0.isLeading }
        return trailing.isEmpty ? 0 : trailing.reduce(side - Self.gap) { $0 + $1.view.bounds.width + Self.gap }
    }

    private func showAccessories() {
        wasEditing = configurationState.isEditing
        for mark in marks { mark.view.removeFromSuperview() }
        let shown = accessories.filter { $0.displayed != (wasEditing ? .whenNotEditing : .whenEditing) }
        marks = [true, false].flatMap { isLeading in
            UICellAccessory.views(for: shown.filter { $0.isLeading == isLeading }).map { ($0, isLeading) }
        }
        for (view, _) in marks {
            if view.bounds.isEmpty { view.sizeToFit() }
            addSubview(view)
        }
        setNeedsLayout()
    }
}
