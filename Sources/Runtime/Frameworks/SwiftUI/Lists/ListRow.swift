/// A row, a header or a footer of a list. Its view is made when it is first shown, and moves from cell to cell.
@MainActor
final class ListRow {
    /// Adds what the list draws around a row's own view.
    private final class RowElement: WrapperElement {
        lazy var badge: LayoutElement = LayoutElement(in: self)

        override var parts: [Element] { [content, badge] }

        override func measure(_ proposal: ProposedViewSize) -> CGSize {
            CGSize(width: proposal.width ?? 0, height: content.size(for: offer(proposal)).height)
        }

        override func arrange(in size: CGSize, for proposal: ProposedViewSize) -> [Placement] {
            [
                Placement(element: content, proposal: offer(proposal)),
                Placement(
                    element: badge,
                    origin: Alignment.trailing.origin(of: badge.dimensions(for: .unspecified), in: size),
                    proposal: .unspecified),
            ]
        }

        private func offer(_ proposal: ProposedViewSize) -> ProposedViewSize {
            proposal.inset(
                by: EdgeInsets(badge.children.isEmpty ? 0 : badge.size(for: .unspecified).width + 8, on: .trailing))
        }
    }

    let element: Element
    let host: HostView
    private(set) var background: HostView?
    /// The width and the height with which the table has last sized it.
    var measured: CGSize?
    /// The one that was last given it.
    weak var holder: RowHolder?

    private let row: RowElement = RowElement()
    private var shown: (badge: Text?, version: Int)?

    init(_ element: Element, in list: Element) {
        self.element = element
        row.node = list.node
        row.content = element
        host = HostView(showing: row)
        host.alignment = .leading
        host.documentClassName = "ListRow"
    }

    var options: RowOptions { element[RowOptions.self] }
    var action: (@MainActor () -> Void)? {
        guard let actions = element.preference(RowActionKey.self), !actions.isEmpty else { return nil }
        return { for action in actions { action() } }
    }

    /// Takes up what has been set on the row.
    func update(in environment: EnvironmentValues, padding: EdgeInsets) {
        let options = options
        row.environment = environment
        row.content = element
        host.padding = (options.insets ?? padding).resolved(in: environment.layoutDirection)
        if shown?.badge != options.badge {
            row.badge.show(options.badge?.foregroundStyle(.secondary), as: .implicit, in: environment)
        }
        guard exchange(&shown, with: (options.badge, element.version))?.version != element.version else { return }
        guard let view = options.background else {
            background = nil
            return
        }
        let group = background?.element as? LayoutElement ?? LayoutElement(in: row)
        background = background ?? HostView(showing: group)
        background?.prepare()
        group.show(view, as: .layered(), in: environment)
    }

    func height(forWidth width: CGFloat, atLeast least: CGFloat) -> CGFloat {
        max(host.size(for: ProposedViewSize(width: width, height: nil)).height, least)
    }

    /// Where the row's first text starts.
    func separatorStart(inWidth width: CGFloat) -> CGFloat {
        let offer = ProposedViewSize(width: width, height: nil).inset(by: EdgeInsets(host.padding))
        return EdgeInsets(host.padding, in: row.environment.layoutDirection).leading
            + Graph.holding { row.explicitGuide(.separatorStart, for: offer) ?? 0 }
    }
}

/// What a cell and a header view do for the row that they show.
@MainActor
final class RowHolder {
    weak var list: ListElement?
    var row: ListRow? {
        didSet {
            if let oldValue, oldValue !== row, oldValue.host.superview === contentView {
                oldValue.host.removeFromSuperview()
            }
        }
    }

    private unowned let contentView: UIView

    init(in contentView: UIView) { self.contentView = contentView }

    func fittingSize(forWidth width: CGFloat) -> CGSize {
        guard let row, let list else { return .zero }
        list.update(row, in: contentView)
        let size = CGSize(
            width: contentView.bounds.width, height: list.height(of: row, forWidth: contentView.bounds.width))
        row.measured = size
        return CGSize(width: width, height: size.height)
    }

    func layOut() {
        guard let row, row.holder === self else { return }
        list?.update(row, in: contentView)
        row.host.frame = contentView.bounds
        if row.host.superview !== contentView { contentView.addSubview(row.host) }
        if row.measured?.width != contentView.bounds.width { list?.rowDidChange(row) }
    }
}

final class ListCell: UITableViewCell {
    private(set) lazy var holder: RowHolder = RowHolder(in: contentView)
    var hidesSeparator: Bool = false { didSet { if hidesSeparator != oldValue { setNeedsLayout() } } }

    override func systemLayoutSizeFitting(
        _ targetSize: CGSize, withHorizontalFittingPriority horizontalFittingPriority: UILayoutPriority,
        verticalFittingPriority: UILayoutPriority
    ) -> CGSize {
        super.layoutSubviews()
        return holder.fittingSize(forWidth: targetSize.width)
    }

    override func layoutSubviews() {
        super.layoutSubviews()
        holder.layOut()
        guard let row = holder.row, let environment = holder.list?.environment else { return }
        if backgroundView !== row.background { backgroundView = row.background }
        let color: UIColor =
            row.background != nil
            ? .clear : environment.listOptions.style == .plain ? .systemBackground : .secondarySystemGroupedBackground
        if backgroundColor != color { backgroundColor = color }
        let start =
            hidesSeparator
            ? 1e4 : row.separatorStart(inWidth: contentView.bounds.width) + (isEditing ? contentView.frame.minX : 0)
        if abs(separatorInset.left - start) > 0.01 { separatorInset.left = start }
    }
}

final class ListMargin: UITableViewHeaderFooterView {
    private(set) lazy var holder: RowHolder = RowHolder(in: contentView)

    override func systemLayoutSizeFitting(
        _ targetSize: CGSize, withHorizontalFittingPriority horizontalFittingPriority: UILayoutPriority,
        verticalFittingPriority: UILayoutPriority
    ) -> CGSize {
        super.layoutSubviews()
        return holder.fittingSize(forWidth: targetSize.width)
    }

    override func layoutSubviews() {
        super.layoutSubviews()
        holder.layOut()
    }
}
