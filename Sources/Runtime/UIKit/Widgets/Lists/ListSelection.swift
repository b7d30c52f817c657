/// The delegate calls and cell updates that `ListSelection` needs from a table view or a collection view.
@preconcurrency @MainActor
protocol ListSelectionHost: AnyObject {
    var allowsMultipleSelection: Bool { get }

    /// The item that a touch at a point may select.
    func selectablePath(at point: CGPoint) -> IndexPath?
    func didChangeHighlight(at path: IndexPath, to isHighlighted: Bool)
    /// The item to select or deselect in place of this one; nil refuses.
    func willChangeSelection(at path: IndexPath, to isSelected: Bool) -> IndexPath?
    func didChangeSelection(at path: IndexPath, to isSelected: Bool)
    /// Updates the item's cell, if it is visible, to match the selection.
    func showSelection(at path: IndexPath, animated: Bool)
}

/// The selected items of a table or a collection, and the touches that change them.
@MainActor
final class ListSelection {
    weak var host: (any ListSelectionHost)?
    /// In the order of selection.
    private(set) var selected: [IndexPath] = []
    private(set) var highlighted: IndexPath?
    private var touchStart: CGPoint = .zero

    /// A touch that moves further than this selects nothing.
    private static let slack: CGFloat = 10

    func select(_ path: IndexPath?, animated: Bool) {
        if path == nil || host?.allowsMultipleSelection != true {
            for other in selected where other != path { deselect(other, animated: animated) }
        }
        guard let path, !selected.contains(path) else { return }
        selected.append(path)
        host?.showSelection(at: path, animated: animated)
    }

    func deselect(_ path: IndexPath, animated: Bool) {
        guard let index = selected.firstIndex(of: path) else { return }
        selected.remove(at: index)
        host?.showSelection(at: path, animated: animated)
    }

    func follow(_ mapping: ListMapping?) {
        func moved(_ path: IndexPath) -> IndexPath? { mapping?.isReloaded(path) == false ? mapping?.item(path) : nil }
        (selected, highlighted) = (selected.compactMap(moved), highlighted.flatMap(moved))
    }

    func follow(_ touches: Set<UITouch>, in view: UIView) {
        guard let touch = touches.first, let host else { return }
        switch touch.phase {
        case .began:
            touchStart = touch.location(in: nil)
            highlight(host.selectablePath(at: touch.location(in: view)))
        case .moved, .stationary, .regionEntered, .regionMoved, .regionExited:
            if touchStart.distance(to: touch.location(in: nil)) > Self.slack { highlight(nil) }
        case .ended:
            let path = highlighted
            highlight(nil)
            path.map(toggle)
        case .cancelled:
            highlight(nil)
        }
    }

    private func highlight(_ path: IndexPath?) {
        let old = exchange(&highlighted, with: path)
        for case let changed? in [old, path] where old != path {
            host?.showSelection(at: changed, animated: false)
            host?.didChangeHighlight(at: changed, to: changed == path)
        }
    }

    private func toggle(_ path: IndexPath) {
        guard let host else { return }
        if host.allowsMultipleSelection, selected.contains(path) { return deselectForUser(path) }
        guard let path = host.willChangeSelection(at: path, to: true) else { return }
        if !host.allowsMultipleSelection { selected.filter { $0 != path }.forEach(deselectForUser) }
        select(path, animated: false)
        host.didChangeSelection(at: path, to: true)
    }

    private func deselectForUser(_ path: IndexPath) {
        guard let path = host?.willChangeSelection(at: path, to: false) else { return }
        deselect(path, animated: false)
        host?.didChangeSelection(at: path, to: false)
    }
}
