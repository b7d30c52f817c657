extension UICollectionView: InteractiveList {
    func cell(at point: CGPoint) -> (path: IndexPath, view: UIView)? {
        indexPathForItem(at: point).flatMap { path in cellForItem(at: path).map { (path, $0) } }
    }

    func menuConfiguration(at path: IndexPath?, point: CGPoint) -> UIContextMenuConfiguration? {
        collectionDelegate?.collectionView(
            self, contextMenuConfigurationForItemsAt: path.map { [$0] } ?? [], point: point)
            ?? path.flatMap {
                collectionDelegate?.collectionView(self, contextMenuConfigurationForItemAt: $0, point: point)
            }
    }

    func menuPreview(for configuration: UIContextMenuConfiguration, isOpening: Bool) -> UITargetedPreview? {
        isOpening
            ? collectionDelegate?.collectionView(
                self, previewForHighlightingContextMenuWithConfiguration: configuration)
            : collectionDelegate?.collectionView(self, previewForDismissingContextMenuWithConfiguration: configuration)
    }

    func announce(_ event: ListInteractions.Event) {
        switch event {
        case .menuWillOpen(let menu, let animator):
            collectionDelegate?.collectionView(self, willDisplayContextMenu: menu, animator: animator)
        case .menuWillClose(let menu, let animator):
            collectionDelegate?.collectionView(self, willEndContextMenuInteraction: menu, animator: animator)
        case .previewWasTapped(let menu, let animator):
            collectionDelegate?.collectionView(self, willPerformPreviewActionForMenuWith: menu, animator: animator)
        case .dragWillBegin(let session): dragDelegate?.collectionView(self, dragSessionWillBegin: session)
        case .dragDidEnd(let session): dragDelegate?.collectionView(self, dragSessionDidEnd: session)
        case .dropDidEnter(let session): dropDelegate?.collectionView(self, dropSessionDidEnter: session)
        case .dropDidExit(let session): dropDelegate?.collectionView(self, dropSessionDidExit: session)
        case .dropDidEnd(let session): dropDelegate?.collectionView(self, dropSessionDidEnd: session)
        }
    }

    func dragItems(at path: IndexPath, for session: any UIDragSession) -> [UIDragItem] {
        dragDelegate?.collectionView(self, itemsForBeginning: session, at: path) ?? []
    }

    func allowsMove(in session: any UIDragSession) -> Bool {
        dragDelegate?.collectionView(self, dragSessionAllowsMoveOperation: session) != false
    }

    func canHandle(_ session: any UIDropSession) -> Bool {
        dropDelegate?.collectionView(self, canHandle: session) == true
    }

    func proposal(for session: any UIDropSession, at path: IndexPath?) -> UIDropProposal {
        dropDelegate?.collectionView(self, dropSessionDidUpdate: session, withDestinationIndexPath: path)
            ?? UIDropProposal(operation: .cancel)
    }

    /// The move of one item goes to the data source, if that says that the item can move.
    func perform(
        _ session: any UIDropSession, of items: [ListDropItem], at path: IndexPath?, as proposal: UIDropProposal
    ) {
        guard let proposal = proposal as? UICollectionViewDropProposal else { return }
        if items.count == 1, let start = items[0].sourceIndexPath, let path, proposal.operation == .move,
            proposal.intent == .insertAtDestinationIndexPath, movement.canMove(start),
            movement.move(from: start, to: path)
        {
            return
        }
        dropDelegate?.collectionView(
            self, performDropWith: CollectionDrop(session, of: items, at: path, proposal: proposal))
    }
}
