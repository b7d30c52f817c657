/// Supplies what is dragged from a collection view.
@preconcurrency @MainActor
public protocol UICollectionViewDragDelegate: NSObjectProtocol {
    // selector: collectionView:itemsForBeginningDragSession:atIndexPath:
    func collectionView(
        _ collectionView: UICollectionView, itemsForBeginning session: any UIDragSession, at indexPath: IndexPath
    ) -> [UIDragItem]

    // optional: collectionView:dragSessionWillBegin:
    func collectionView(_ collectionView: UICollectionView, dragSessionWillBegin session: any UIDragSession)

    // optional: collectionView:dragSessionDidEnd:
    func collectionView(_ collectionView: UICollectionView, dragSessionDidEnd session: any UIDragSession)

    // optional: collectionView:dragSessionAllowsMoveOperation:
    // default: true
    func collectionView(_ collectionView: UICollectionView, dragSessionAllowsMoveOperation session: any UIDragSession)
        -> Bool
}

/// Decides what a collection view does with a drop.
@preconcurrency @MainActor
public protocol UICollectionViewDropDelegate: NSObjectProtocol {
    // selector: collectionView:performDropWithCoordinator:
    func collectionView(
        _ collectionView: UICollectionView, performDropWith coordinator: any UICollectionViewDropCoordinator)

    // optional: collectionView:canHandleDropSession:
    // default: true
    func collectionView(_ collectionView: UICollectionView, canHandle session: any UIDropSession) -> Bool

    // optional: collectionView:dropSessionDidUpdate:withDestinationIndexPath:
    // default: UICollectionViewDropProposal(operation: .copy)
    func collectionView(
        _ collectionView: UICollectionView, dropSessionDidUpdate session: any UIDropSession,
        withDestinationIndexPath destinationIndexPath: IndexPath?
    ) -> UICollectionViewDropProposal

    // optional: collectionView:dropSessionDidEnter:
    func collectionView(_ collectionView: UICollectionView, dropSessionDidEnter session: any UIDropSession)

    // optional: collectionView:dropSessionDidExit:
    func collectionView(_ collectionView: UICollectionView, dropSessionDidExit session: any UIDropSession)

    // optional: collectionView:dropSessionDidEnd:
    func collectionView(_ collectionView: UICollectionView, dropSessionDidEnd session: any UIDropSession)
}

/// What a collection view would do with a drop.
open class UICollectionViewDropProposal: UIDropProposal {
    public enum Intent: Int, Sendable { case unspecified, insertAtDestinationIndexPath, insertIntoDestinationIndexPath }

    open private(set) var intent: Intent = .unspecified

    public convenience init(operation: UIDropOperation, intent: Intent) {
        self.init(operation: operation)
        self.intent = intent
    }
}

/// One dropped item.
@preconcurrency @MainActor
public protocol UICollectionViewDropItem: NSObjectProtocol {
    var dragItem: UIDragItem { get }
    var sourceIndexPath: IndexPath? { get }
    var previewSize: CGSize { get }
}

/// Describes a drop.
@preconcurrency @MainActor
public protocol UICollectionViewDropCoordinator: NSObjectProtocol {
    var items: [any UICollectionViewDropItem] { get }
    var destinationIndexPath: IndexPath? { get }
    var proposal: UICollectionViewDropProposal { get }
    var session: any UIDropSession { get }
}

extension UICollectionViewDropCoordinator {
    /// The dragged picture vanishes when the finger lifts, so there is no flight to aim.
    @discardableResult
    public func drop(_ dragItem: UIDragItem, toItemAt indexPath: IndexPath) -> any UIDragAnimating { DropAnimator() }

    @discardableResult
    public func drop(_ dragItem: UIDragItem, intoItemAt indexPath: IndexPath, rect: CGRect) -> any UIDragAnimating {
        DropAnimator()
    }
}
