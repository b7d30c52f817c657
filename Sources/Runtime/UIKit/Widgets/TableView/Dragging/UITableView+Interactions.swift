extension UITableView: InteractiveList {
    func cell(at point: CGPoint) -> (path: IndexPath, view: UIView)? {
        indexPathForRow(at: point).flatMap { path in cellForRow(at: path).map { (path, $0) } }
    }

    func menuConfiguration(at path: IndexPath?, point: CGPoint) -> UIContextMenuConfiguration? {
        path.flatMap { tableDelegate?.tableView(self, contextMenuConfigurationForRowAt: $0, point: point) }
    }

    func menuPreview(for configuration: UIContextMenuConfiguration, isOpening: Bool) -> UITargetedPreview? {
        isOpening
            ? tableDelegate?.tableView(self, previewForHighlightingContextMenuWithConfiguration: configuration)
            : tableDelegate?.tableView(self, previewForDismissingContextMenuWithConfiguration: configuration)
    }

    func announce(_ event: ListInteractions.Event) {
        switch event {
        case .menuWillOpen(let menu, let animator):
            tableDelegate?.tableView(self, willDisplayContextMenu: menu, animator: animator)
        case .menuWillClose(let menu, let animator):
            tableDelegate?.tableView(self, willEndContextMenuInteraction: menu, animator: animator)
        case .previewWasTapped(let menu, let animator):
            tableDelegate?.tableView(self, willPerformPreviewActionForMenuWith: menu, animator: animator)
        case .dragWillBegin(let session): dragDelegate?.tableView(self, dragSessionWillBegin: session)
        case .dragDidEnd(let session): dragDelegate?.tableView(self, dragSessionDidEnd: session)
        case .dropDidEnter(let session): dropDelegate?.tableView(self, dropSessionDidEnter: session)
        case .dropDidExit(let session): dropDelegate?.tableView(self, dropSessionDidExit: session)
        case .dropDidEnd(let session): dropDelegate?.tableView(self, dropSessionDidEnd: session)
        }
    }

    func dragItems(at path: IndexPath, for session: any UIDragSession) -> [UIDragItem] {
        dragDelegate?.tableView(self, itemsForBeginning: session, at: path) ?? []
    }

    func allowsMove(in session: any UIDragSession) -> Bool {
        dragDelegate?.tableView(self, dragSessionAllowsMoveOperation: session) != false
    }

    /// Without a drop delegate, a table still reorders its own rows.
    func canHandle(_ session: any UIDropSession) -> Bool {
        dropDelegate?.tableView(self, canHandle: session) ?? hasActiveDrag
    }

    func proposal(for session: any UIDropSession, at path: IndexPath?) -> UIDropProposal {
        dropDelegate?.tableView(self, dropSessionDidUpdate: session, withDestinationIndexPath: path)
            ?? UITableViewDropProposal(operation: .move, intent: .insertAtDestinationIndexPath)
    }

    /// The move of one row goes to the data source, if that moves rows.
    func perform(
        _ session: any UIDropSession, of items: [ListDropItem], at path: IndexPath?, as proposal: UIDropProposal
    ) {
        guard let proposal = proposal as? UITableViewDropProposal else { return }
        if items.count == 1, let start = items[0].sourceIndexPath, let path, proposal.operation == .move,
            proposal.intent != .insertIntoDestinationIndexPath, editor.move(from: start, to: path)
        {
            return
        }
        dropDelegate?.tableView(self, performDropWith: TableDrop(session, of: items, at: path, proposal: proposal))
    }
}
