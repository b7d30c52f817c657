/// Supplies what is dragged from a table view.
@preconcurrency @MainActor
public protocol UITableViewDragDelegate: NSObjectProtocol {
    // selector: tableView:itemsForBeginningDragSession:atIndexPath:
    func tableView(_ tableView: UITableView, itemsForBeginning session: any UIDragSession, at indexPath: IndexPath)
        -> [UIDragItem]

    // optional: tableView:dragSessionWillBegin:
    func tableView(_ tableView: UITableView, dragSessionWillBegin session: any UIDragSession)

    // optional: tableView:dragSessionDidEnd:
    func tableView(_ tableView: UITableView, dragSessionDidEnd session: any UIDragSession)

    // optional: tableView:dragSessionAllowsMoveOperation:
    // default: true
    func tableView(_ tableView: UITableView, dragSessionAllowsMoveOperation session: any UIDragSession) -> Bool
}

/// Decides what a table view does with a drop.
@preconcurrency @MainActor
public protocol UITableViewDropDelegate: NSObjectProtocol {
    // selector: tableView:performDropWithCoordinator:
    func tableView(_ tableView: UITableView, performDropWith coordinator: any UITableViewDropCoordinator)

    // optional: tableView:canHandleDropSession:
    // default: true
    func tableView(_ tableView: UITableView, canHandle session: any UIDropSession) -> Bool

    // optional: tableView:dropSessionDidUpdate:withDestinationIndexPath:
    // default: UITableViewDropProposal(operation: .copy)
    func tableView(
        _ tableView: UITableView, dropSessionDidUpdate session: any UIDropSession,
        withDestinationIndexPath destinationIndexPath: IndexPath?
    ) -> UITableViewDropProposal

    // optional: tableView:dropSessionDidEnter:
    func tableView(_ tableView: UITableView, dropSessionDidEnter session: any UIDropSession)

    // optional: tableView:dropSessionDidExit:
    func tableView(_ tableView: UITableView, dropSessionDidExit session: any UIDropSession)

    // optional: tableView:dropSessionDidEnd:
    func tableView(_ tableView: UITableView, dropSessionDidEnd session: any UIDropSession)
}

/// What a table view would do with a drop.
open class UITableViewDropProposal: UIDropProposal {
    public enum Intent: Int, Sendable {
        case unspecified, insertAtDestinationIndexPath, insertIntoDestinationIndexPath, automatic
    }

    open private(set) var intent: Intent = .unspecified

    public convenience init(operation: UIDropOperation, intent: Intent) {
        self.init(operation: operation)
        self.intent = intent
    }
}

/// One dropped item.
@preconcurrency @MainActor
public protocol UITableViewDropItem: NSObjectProtocol {
    var dragItem: UIDragItem { get }
    var sourceIndexPath: IndexPath? { get }
    var previewSize: CGSize { get }
}

/// Describes a drop.
@preconcurrency @MainActor
public protocol UITableViewDropCoordinator: NSObjectProtocol {
    var items: [any UITableViewDropItem] { get }
    var destinationIndexPath: IndexPath? { get }
    var proposal: UITableViewDropProposal { get }
    var session: any UIDropSession { get }
}

extension UITableViewDropCoordinator {
    /// The dragged picture vanishes when the finger lifts, so there is no flight to aim.
    @discardableResult
    public func drop(_ dragItem: UIDragItem, toRowAt indexPath: IndexPath) -> any UIDragAnimating { DropAnimator() }

    @discardableResult
    public func drop(_ dragItem: UIDragItem, intoRowAt indexPath: IndexPath, rect: CGRect) -> any UIDragAnimating {
        DropAnimator()
    }
}
