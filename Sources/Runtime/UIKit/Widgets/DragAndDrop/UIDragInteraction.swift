/// Lets the user lift something from a view with a long press, and drag it away.
@preconcurrency @MainActor
open class UIDragInteraction: NSObject, UIInteraction {
    open class var isEnabledByDefault: Bool { true }

    open private(set) weak var delegate: (any UIDragInteractionDelegate)?
    open private(set) weak var view: UIView?
    open var isEnabled: Bool = true

    /// The view to lift, if that is not the whole view.
    final var liftedView: (CGPoint) -> UIView? = { _ in nil }

    private var session: DragSession?
    private lazy var hold: HoldGestureRecognizer = HoldGestureRecognizer { [weak self] in
        self?.lift(at: $0) == true
    } handler: { [weak self] in
        self?.follow($0)
    }

    public init(delegate: any UIDragInteractionDelegate) { self.delegate = delegate }

    open func willMove(to view: UIView?) {}

    open func didMove(to view: UIView?) {
        self.view = view
        hold.move(to: view)
    }

    private func lift(at point: CGPoint) -> Bool {
        guard isEnabled, let window = view?.window, let delegate else { return false }
        let session = DragSession(at: window.convert(point, from: view), in: window)
        session.items = delegate.dragInteraction(self, itemsForBeginning: session)
        self.session = session.items.isEmpty ? nil : session
        return self.session != nil
    }

    private func follow(_ hold: UIGestureRecognizer) {
        guard let session, let view else { return }
        let point = hold.location(in: nil)
        if hold.state == .changed, !session.hasBegun,
            point.distance(to: session.point) > UIPanGestureRecognizer.hysteresis
        {
            session.allowsMoveOperation = delegate?.dragInteraction(self, sessionAllowsMoveOperation: session) != false
            session.isRestrictedToDraggingApplication =
                delegate?.dragInteraction(self, sessionIsRestrictedToDraggingApplication: session) == true
            session.begin(lifting: liftedView(session.location(in: view)) ?? view)
            delegate?.dragInteraction(self, sessionWillBegin: session)
        }
        if session.hasBegun, hold.state == .changed {
            session.move(to: point)
            delegate?.dragInteraction(self, sessionDidMove: session)
        }
        guard hold.state == .ended || hold.state == .cancelled else { return }
        self.session = nil
        guard session.hasBegun else { return }
        let operation = session.end(dropping: hold.state == .ended)
        delegate?.dragInteraction(self, session: session, willEndWith: operation)
        delegate?.dragInteraction(self, session: session, didEndWith: operation)
    }
}

/// Supplies what is dragged from a view.
@preconcurrency @MainActor
public protocol UIDragInteractionDelegate: NSObjectProtocol {
    // selector: dragInteraction:itemsForBeginningSession:
    func dragInteraction(_ interaction: UIDragInteraction, itemsForBeginning session: any UIDragSession) -> [UIDragItem]

    // optional: dragInteraction:sessionAllowsMoveOperation:
    // default: true
    func dragInteraction(_ interaction: UIDragInteraction, sessionAllowsMoveOperation session: any UIDragSession)
        -> Bool

    // optional: dragInteraction:sessionIsRestrictedToDraggingApplication:
    // default: false
    func dragInteraction(
        _ interaction: UIDragInteraction, sessionIsRestrictedToDraggingApplication session: any UIDragSession
    ) -> Bool

    // optional: dragInteraction:sessionWillBegin:
    func dragInteraction(_ interaction: UIDragInteraction, sessionWillBegin session: any UIDragSession)

    // optional: dragInteraction:sessionDidMove:
    func dragInteraction(_ interaction: UIDragInteraction, sessionDidMove session: any UIDragSession)

    // optional: dragInteraction:session:willEndWithOperation:
    func dragInteraction(
        _ interaction: UIDragInteraction, session: any UIDragSession, willEndWith operation: UIDropOperation)

    // optional: dragInteraction:session:didEndWithOperation:
    func dragInteraction(
        _ interaction: UIDragInteraction, session: any UIDragSession, didEndWith operation: UIDropOperation)
}
