/// Slides a row aside to show its actions, and performs the one that is tapped.
@MainActor
final class RowSwipe {
    private unowned let table: UITableView
    private var opened: (path: IndexPath, cell: UITableViewCell, tray: UIView, shift: CGFloat)?

    private static let leastButtonWidth: CGFloat = 74
    /// A swipe across this share of the row performs the first action.
    private static let fullSwipe: CGFloat = 0.6

    init(_ table: UITableView) { self.table = table }

    func shift(of cell: UITableViewCell) -> CGFloat { opened?.cell === cell ? opened?.shift ?? 0 : 0 }

    func install() {
        let pan = ConditionalPanGestureRecognizer()
        pan.delaysTouchesEnded = false
        pan.accepts = { [unowned self, unowned pan] vector in
            guard abs(vector.x) > abs(vector.y), !table.isEditing,
                let path = table.indexPathForRow(at: pan.location(in: table))
            else { return false }
            return opened != nil || !actions(at: path, atTrailingEdge: isTrailing(vector.x)).actions.isEmpty
        }
        pan.handler = { [unowned self, unowned pan] _ in follow(pan) }
        table.addGestureRecognizer(pan)
    }

    func open(_ path: IndexPath, atTrailingEdge isTrailing: Bool) {
        close()
        let actions = actions(at: path, atTrailingEdge: isTrailing).actions
        guard let cell = table.cellForRow(at: path), !actions.isEmpty else { return }
        table.tableDelegate?.tableView(table, willBeginEditingRowAt: path)
        let (row, tray) = (table.rectForRow(at: path), UIView())
        let isRight = isTrailing == (table.effectiveUserInterfaceLayoutDirection == .leftToRight)
        var width: CGFloat = 0
        // The first action is the outermost.
        for action in isRight ? actions.reversed() : actions {
            let button = makeButton(for: action)
            let length = max(button.intrinsicContentSize.width + 24, Self.leastButtonWidth)
            button.frame = CGRect(x: width, y: 0, width: length, height: row.height)
            tray.addSubview(button)
            width += length
        }
        tray.frame = CGRect(x: isRight ? row.maxX - width : row.minX, y: row.minY, width: width, height: row.height)
        table.addSubview(tray)
        opened = (path, cell, tray, isRight ? -width : width)
        cell.showingDeleteConfirmation = true
    }

    /// Returns whether a row was open.
    @discardableResult
    func close() -> Bool {
        guard let (path, cell, tray, _) = opened.take() else { return false }
        tray.removeFromSuperview()
        cell.showingDeleteConfirmation = false
        table.tableDelegate?.tableView(table, didEndEditingRowAt: path)
        return true
    }

    private func isTrailing(_ distance: CGFloat) -> Bool {
        (distance < 0) == (table.effectiveUserInterfaceLayoutDirection == .leftToRight)
    }

    private func follow(_ pan: UIPanGestureRecognizer) {
        let (distance, point) = (pan.translation(in: table), pan.location(in: table))
        guard pan.state == .ended, !close(),
            let path = table.indexPathForRow(at: CGPoint(x: table.bounds.midX, y: point.y - distance.y))
        else { return }
        let offer = actions(at: path, atTrailingEdge: isTrailing(distance.x))
        guard offer.performsFirstActionWithFullSwipe, abs(distance.x) > table.bounds.width * Self.fullSwipe,
            let first = offer.actions.first
        else { return open(path, atTrailingEdge: isTrailing(distance.x)) }
        first.handler(first, table.cellForRow(at: path) ?? table) { _ in }
    }

    private func actions(at path: IndexPath, atTrailingEdge isTrailing: Bool) -> UISwipeActionsConfiguration {
        let (table, delegate, none) = (table, table.tableDelegate, UISwipeActionsConfiguration(actions: []))
        let canEdit = OptionalMethodProbe.result { table.source?.tableView(table, canEditRowAt: path) }
        guard canEdit != false else { return none }
        guard isTrailing else {
            return delegate?.tableView(table, leadingSwipeActionsConfigurationForRowAt: path) ?? none
        }
        if let offer = delegate?.tableView(table, trailingSwipeActionsConfigurationForRowAt: path) { return offer }
        if let old = delegate?.tableView(table, editActionsForRowAt: path) {
            return UISwipeActionsConfiguration(actions: old.map { $0.contextualAction(at: path) })
        }
        // There is no way to tell whether `tableView(_:commit:forRowAt:)` is implemented without calling it, so look
        // for another sign that the row is editable.
        let style = OptionalMethodProbe.result { delegate?.tableView(table, editingStyleForRowAt: path) }
        guard style == .delete || style == nil && (canEdit == true || table.isEditing) else { return none }
        let title = delegate?.tableView(table, titleForDeleteConfirmationButtonForRowAt: path) ?? SystemWord.delete.text
        let delete = UIContextualAction(style: .destructive, title: title) { [weak table] _, _, done in
            if let table { table.source?.tableView(table, commit: .delete, forRowAt: path) }
            done(true)
        }
        return UISwipeActionsConfiguration(actions: [delete])
    }

    private func makeButton(for action: UIContextualAction) -> UIButton {
        let button = UIButton(type: .system)
        button.setTitle(action.image == nil ? action.title : nil, for: .normal)
        button.setImage(action.image, for: .normal)
        (button.tintColor, button.backgroundColor, button.accessibilityLabel) = (
            .white, action.backgroundColor, action.accessibilityLabel ?? action.title
        )
        let perform = UIAction { [weak self, unowned button] _ in action.handler(action, button) { _ in self?.close() }
        }
        button.addAction(perform, for: .touchUpInside)
        return button
    }
}
