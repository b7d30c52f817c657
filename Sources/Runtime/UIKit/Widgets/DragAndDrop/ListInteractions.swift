/// What a list's delegate is asked about a context menu or a drag, in the terms that tables and collections share.
@MainActor
protocol InteractiveList: UIScrollView {
    var dragInteractionEnabled: Bool { get }

    func cell(at point: CGPoint) -> (path: IndexPath, view: UIView)?
    func menuConfiguration(at path: IndexPath?, point: CGPoint) -> UIContextMenuConfiguration?
    func menuPreview(for configuration: UIContextMenuConfiguration, isOpening: Bool) -> UITargetedPreview?
    func announce(_ event: ListInteractions.Event)
    func dragItems(at path: IndexPath, for session: any UIDragSession) -> [UIDragItem]
    func allowsMove(in session: any UIDragSession) -> Bool
    func canHandle(_ session: any UIDropSession) -> Bool
    func proposal(for session: any UIDropSession, at path: IndexPath?) -> UIDropProposal
    func perform(
        _ session: any UIDropSession, of items: [ListDropItem], at path: IndexPath?, as proposal: UIDropProposal)
}

/// Gives a list its context menu, drag and drop interactions, and stands as their delegate.
@MainActor
final class ListInteractions: NSObject, UIContextMenuInteractionDelegate, UIDragInteractionDelegate,
    UIDropInteractionDelegate
{
    enum Event {
        case menuWillOpen(UIContextMenuConfiguration, (any UIContextMenuInteractionAnimating)?)
        case menuWillClose(UIContextMenuConfiguration, (any UIContextMenuInteractionAnimating)?)
        case previewWasTapped(UIContextMenuConfiguration, any UIContextMenuInteractionCommitAnimating)
        case dragWillBegin(any UIDragSession)
        case dragDidEnd(any UIDragSession)
        case dropDidEnter(any UIDropSession)
        case dropDidExit(any UIDropSession)
        case dropDidEnd(any UIDropSession)
    }

    private(set) lazy var menu: UIContextMenuInteraction = UIContextMenuInteraction(delegate: self)
    private(set) var isDragging: Bool = false
    /// Set while a drag is over the list.
    private(set) var proposal: UIDropProposal?

    private unowned let list: any InteractiveList
    private var source: (path: IndexPath, size: CGSize)?

    init(of list: any InteractiveList) { self.list = list }

    func install() {
        let drag = UIDragInteraction(delegate: self)
        menu.defaultPreview = { [weak list] in list?.cell(at: $0)?.view }
        drag.liftedView = menu.defaultPreview
        [menu, drag, UIDropInteraction(delegate: self)].forEach(list.addInteraction)
    }

    // MARK: Menus

    func contextMenuInteraction(
        _ interaction: UIContextMenuInteraction, configurationForMenuAtLocation location: CGPoint
    ) -> UIContextMenuConfiguration? {
        list.menuConfiguration(at: list.cell(at: location)?.path, point: location)
    }

    func contextMenuInteraction(
        _ interaction: UIContextMenuInteraction,
        previewForHighlightingMenuWithConfiguration configuration: UIContextMenuConfiguration
    ) -> UITargetedPreview? {
        list.menuPreview(for: configuration, isOpening: true)
    }

    func contextMenuInteraction(
        _ interaction: UIContextMenuInteraction,
        previewForDismissingMenuWithConfiguration configuration: UIContextMenuConfiguration
    ) -> UITargetedPreview? {
        list.menuPreview(for: configuration, isOpening: false)
    }

    func contextMenuInteraction(
        _ interaction: UIContextMenuInteraction,
        willPerformPreviewActionForMenuWith configuration: UIContextMenuConfiguration,
        animator: any UIContextMenuInteractionCommitAnimating
    ) {
        list.announce(.previewWasTapped(configuration, animator))
    }

    func contextMenuInteraction(
        _ interaction: UIContextMenuInteraction, willDisplayMenuFor configuration: UIContextMenuConfiguration,
        animator: (any UIContextMenuInteractionAnimating)?
    ) {
        list.announce(.menuWillOpen(configuration, animator))
    }

    func contextMenuInteraction(
        _ interaction: UIContextMenuInteraction, willEndFor configuration: UIContextMenuConfiguration,
        animator: (any UIContextMenuInteractionAnimating)?
    ) {
        list.announce(.menuWillClose(configuration, animator))
    }

    // MARK: Dragging

    func dragInteraction(_ interaction: UIDragInteraction, itemsForBeginning session: any UIDragSession) -> [UIDragItem]
    {
        guard list.dragInteractionEnabled, let (path, cell) = list.cell(at: session.location(in: list)) else {
            return []
        }
        source = (path, cell.bounds.size)
        return list.dragItems(at: path, for: session)
    }

    func dragInteraction(_ interaction: UIDragInteraction, sessionAllowsMoveOperation session: any UIDragSession)
        -> Bool
    { list.allowsMove(in: session) }

    func dragInteraction(_ interaction: UIDragInteraction, sessionWillBegin session: any UIDragSession) {
        isDragging = true
        list.announce(.dragWillBegin(session))
    }

    func dragInteraction(
        _ interaction: UIDragInteraction, session: any UIDragSession, didEndWith operation: UIDropOperation
    ) {
        isDragging = false
        list.announce(.dragDidEnd(session))
    }

    // MARK: Dropping

    func dropInteraction(_ interaction: UIDropInteraction, canHandle session: any UIDropSession) -> Bool {
        list.canHandle(session)
    }
    func dropInteraction(_ interaction: UIDropInteraction, sessionDidEnter session: any UIDropSession) {
        list.announce(.dropDidEnter(session))
    }

    func dropInteraction(_ interaction: UIDropInteraction, sessionDidUpdate session: any UIDropSession)
        -> UIDropProposal
    {
        let new = list.proposal(for: session, at: list.cell(at: session.location(in: list))?.path)
        proposal = new
        return new
    }

    func dropInteraction(_ interaction: UIDropInteraction, sessionDidExit session: any UIDropSession) {
        proposal = nil
        list.announce(.dropDidExit(session))
    }

    func dropInteraction(_ interaction: UIDropInteraction, performDrop session: any UIDropSession) {
        guard let proposal else { return }
        let own = isDragging ? source : nil
        let items = session.items.map { ListDropItem($0, from: own?.path, size: own?.size ?? .zero) }
        list.perform(session, of: items, at: list.cell(at: session.location(in: list))?.path, as: proposal)
    }

    func dropInteraction(_ interaction: UIDropInteraction, sessionDidEnd session: any UIDropSession) {
        proposal = nil
        list.announce(.dropDidEnd(session))
    }
}
