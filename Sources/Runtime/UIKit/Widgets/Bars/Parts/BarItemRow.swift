/// Creates a view for each bar button item, and lays them out in a row.
@MainActor
final class BarItemRow {
    private struct Entry {
        let item: UIBarButtonItem
        /// Nil for a space.
        let view: UIView?
        let width: CGFloat
    }

    private var entries: [Entry] = []
    private var spacing: CGFloat = 0

    typealias Looks = (plain: UIBarButtonItemAppearance, done: UIBarButtonItemAppearance)

    /// The width of the items and the fixed spaces, with the gaps between them.
    var naturalWidth: CGFloat { entries.reduce(0) { $0 + $1.width } + gaps.reduce(0, +) }

    /// The gap before each entry. Neighbours have one, which a flexible space between them replaces.
    private var gaps: [CGFloat] {
        var isAfterView = false
        return entries.map { entry in
            if entry.item.systemItem == .flexibleSpace { isAfterView = false }
            return entry.view != nil && exchange(&isAfterView, with: true) ? spacing : 0
        }
    }

    /// Updates the views. An item that remains keeps its view, so a touch in progress isn't cancelled.
    func show(_ items: [UIBarButtonItem], in bar: UIView & BarItemHost, as looks: Looks) {
        var old = entries
        spacing = CommonBarMetrics.table[bar.traitCollection].itemSpacing
        for item in items {
            item.host = bar
            item.applyAppearance(in: bar)
        }
        entries = items.filter(\.isShown).map { item in
            let index = old.firstIndex {
                $0.item === item && ($0.view is CustomViewContainer) == (item.customView != nil)
            }
            return Self.entry(for: item, reusing: index.flatMap { old.remove(at: $0).view }, in: bar, as: looks)
        }
        for entry in old { entry.view?.removeFromSuperview() }
        for entry in entries { entry.item.shownView = entry.view }
    }

    /// Lays out the items from the leading side of `span`, and divides the remaining width among the flexible spaces.
    func layOut(in span: CGRect, within area: CGRect, of bar: UIView) {
        let flexibleCount = entries.count { $0.item.systemItem == .flexibleSpace }
        let share = max(span.width - naturalWidth, 0) / CGFloat(max(flexibleCount, 1))
        var x = span.minX
        for (entry, gap) in zip(entries, gaps) {
            x += gap
            let width = min(entry.width, max(span.maxX - x, 0))
            entry.view.map {
                bar.place($0, reading: CGRect(x: x, y: span.minY, width: width, height: span.height), within: area)
            }
            x += entry.item.systemItem == .flexibleSpace ? share : entry.width
        }
    }

    private static func entry(for item: UIBarButtonItem, reusing view: UIView?, in bar: UIView, as looks: Looks)
        -> Entry
    {
        if item.systemItem == .flexibleSpace { return Entry(item: item, view: nil, width: 0) }
        if item.systemItem == .fixedSpace { return Entry(item: item, view: nil, width: item.width) }
        if let customView = item.customView {
            let slot = view as? CustomViewContainer ?? CustomViewContainer()
            bar.keep(slot, shown: true)
            slot.show(customView)
            return Entry(item: item, view: slot, width: slot.naturalSize.width)
        }
        let button = view as? BarButton ?? BarButton { [weak item] in item?.trigger(from: $0) }
        bar.keep(button, shown: true)
        button.show(item, as: item.style == .done ? looks.done : looks.plain)
        return Entry(item: item, view: button, width: item.width > 0 ? item.width : button.naturalWidth)
    }
}
