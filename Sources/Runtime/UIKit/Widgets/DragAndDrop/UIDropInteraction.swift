/// Lets a view take what is dropped on it.
@preconcurrency @MainActor
open class UIDropInteraction: NSObject, UIInteraction {
    open private(set) weak var delegate: (any UIDropInteractionDelegate)?
    open private(set) weak var view: UIView?

    public init(delegate: any UIDropInteractionDelegate) { self.delegate = delegate }

    open func willMove(to view: UIView?) {}
    open func didMove(to view: UIView?) { self.view = view }
}

/// Decides what a view does with a drop.
@preconcurrency @MainActor
public protocol UIDropInteractionDelegate: NSObjectProtocol {
    // optional: dropInteraction:canHandleSession:
    // default: true
    func dropInteraction(_ interaction: UIDropInteraction, canHandle session: any UIDropSession) -> Bool

    // optional: dropInteraction:sessionDidUpdate:
    // default: UIDropProposal(operation: .cancel)
    func dropInteraction(_ interaction: UIDropInteraction, sessionDidUpdate session: any UIDropSession)
        -> UIDropProposal

    // optional: dropInteraction:sessionDidEnter:
    func dropInteraction(_ interaction: UIDropInteraction, sessionDidEnter session: any UIDropSession)

    // optional: dropInteraction:sessionDidExit:
    func dropInteraction(_ interaction: UIDropInteraction, sessionDidExit session: any UIDropSession)

    // optional: dropInteraction:performDrop:
    func dropInteraction(_ interaction: UIDropInteraction, performDrop session: any UIDropSession)

    // optional: dropInteraction:concludeDrop:
    func dropInteraction(_ interaction: UIDropInteraction, concludeDrop session: any UIDropSession)

    // optional: dropInteraction:sessionDidEnd:
    func dropInteraction(_ interaction: UIDropInteraction, sessionDidEnd session: any UIDropSession)
}
