/// A cell's `textLabel`, `detailTextLabel` and `imageView`, which are created lazily.
@MainActor
final class StandardCellLabels {
    var title: UILabel?
    var detail: UILabel?
    var image: UIImageView?

    private unowned let cell: UITableViewCell

    init(of cell: UITableViewCell) { self.cell = cell }

    var isInUse: Bool { title?.text?.isEmpty == false || detail?.text?.isEmpty == false || image?.image != nil }

    func makeTitle() -> UILabel? {
        cell.setNeedsLayout()
        if title == nil {
            let isCaption = cell.cellStyle == .value2
            title = makeLabel(isCaption ? .footnote : .body, color: isCaption ? .tintColor : .label)
            if isCaption { title?.textAlignment = .right }
        }
        return title
    }

    func makeDetail() -> UILabel? {
        cell.setNeedsLayout()
        guard detail == nil else { return detail }
        switch cell.cellStyle {
        case .default: break
        case .value1: detail = makeLabel(.body, color: .secondaryLabel)
        case .value2: detail = makeLabel(.footnote, color: .label)
        case .subtitle: detail = makeLabel(.caption1, color: .label)
        }
        return detail
    }

    func makeImage() -> UIImageView? {
        cell.setNeedsLayout()
        if image == nil, cell.cellStyle != .value2 {
            image = UIImageView()
            image.map(cell.contentView.addSubview)
        }
        return image
    }

    /// - Parameter height: The cell's height, which limits the image. It is 0 while the cell is being measured.
    func layout(inHeight height: CGFloat) -> ListContentLayout {
        var margins = cell.contentView.directionalLayoutMargins
        // The text starts where the separator does.
        if let inset = cell.ownSeparatorInset ?? cell.setting.separatorInset, inset.left > 0,
            inset.left < cell.bounds.width / 2, !cell.setting.insetsFromMargins
        {
            margins.leading = inset.left
        }
        margins.leading += CGFloat(cell.indentationLevel) * cell.indentationWidth
        if cell.cellStyle == .subtitle, detail?.text?.isEmpty == false { (margins.top, margins.bottom) = (10, 10) }
        var layout = ListContentLayout(title: title, detail: detail, image: image, margins: margins)
        layout.arrangement = [.value1: .sideBySide, .value2: .captioned][cell.cellStyle] ?? .stacked
        layout.textGap = layout.arrangement == .stacked ? 1 : 6
        layout.stretchesTitle = cell.cellStyle == .default
        layout.largestImage.height = height > 0 ? height : cell.listMetrics.rowHeight - margins.top - margins.bottom
        return layout
    }

    private func makeLabel(_ style: UIFont.TextStyle, color: UIColor) -> UILabel {
        let label = UILabel()
        label.settingDefaults {
            label.adjustsFontForContentSizeCategory = true
            label.font = .preferredFont(forTextStyle: style)
            label.textColor = color
        }
        cell.contentView.addSubview(label)
        return label
    }
}
