/// Carries a cell of a collection view with the finger, and moves its item to where it is let go.
@MainActor
final class InteractiveMovement {
    private(set) var lifted: (path: IndexPath, cell: UICollectionViewCell)?

    private unowned let view: UICollectionView

    init(in view: UICollectionView) { self.view = view }

    func canMove(_ path: IndexPath) -> Bool {
        OptionalMethodProbe.result { view.source?.collectionView(view, canMoveItemAt: path) } != false
    }

    func begin(at path: IndexPath) -> Bool {
        guard lifted == nil, canMove(path), let cell = view.cellForItem(at: path) else { return false }
        lifted = (path, cell)
        view.bringSubviewToFront(cell)
        cell.setNeedsUpdateConfiguration()
        return true
    }

    func follow(_ point: CGPoint) { lifted?.cell.center = point }

    /// Follows a recognizer through its states.
    func follow(_ gesture: UIGestureRecognizer, keepingColumn: Bool) {
        let point = gesture.location(in: view)
        switch gesture.state {
        case .began, .changed: follow(CGPoint(x: keepingColumn ? lifted?.cell.center.x ?? 0 : point.x, y: point.y))
        default: end(completing: gesture.state == .ended)
        }
    }

    func end(completing: Bool) {
        guard let (start, cell) = lifted.take() else { return }
        let target = view.indexPathForItem(at: cell.center)
        if let attributes = cell.attributes { cell.center = attributes.center }
        cell.setNeedsUpdateConfiguration()
        if completing, let target { move(from: start, to: target) }
    }

    /// Returns whether the data source moves items.
    @discardableResult
    func move(from start: IndexPath, to proposed: IndexPath) -> Bool {
        var end =
            view.collectionDelegate?.collectionView(
                view, targetIndexPathForMoveFromItemAt: start, toProposedIndexPath: proposed) ?? proposed
        end =
            view.collectionDelegate?.collectionView(
                view, targetIndexPathForMoveOfItemFromOriginalIndexPath: start, atCurrentIndexPath: start,
                toProposedIndexPath: end) ?? end
        return end == start
            || view.data.move(from: start, to: end) { view.source?.collectionView(view, moveItemAt: start, to: end) }
    }
}
