/// One finger on the screen, from when it lands until it lifts. The same object is updated throughout.
@preconcurrency @MainActor
open class UITouch: NSObject {
    public enum Phase: Int, Sendable {
        case began, moved, stationary, ended, cancelled
        /// Those of a hovering pointer, which a finger never has.
        case regionEntered, regionMoved, regionExited
    }

    public enum TouchType: Int, Sendable { case direct, indirect, pencil, indirectPointer }

    open internal(set) var phase: Phase = .began
    open internal(set) var timestamp: TimeInterval = 0
    open internal(set) var tapCount: Int = 0
    open internal(set) weak var window: UIWindow?
    /// The view that was hit when the finger landed, wherever it has moved since.
    open internal(set) weak var view: UIView?
    open var type: TouchType { .direct }
    open var gestureRecognizers: [UIGestureRecognizer]? { GestureArbiter.shared.recognizers(following: self) }

    /// In the window's coordinates.
    var point: CGPoint = .zero
    var previousPoint: CGPoint = .zero

    var isOver: Bool { phase == .ended || phase == .cancelled }

    public override init() {}

    open func location(in view: UIView?) -> CGPoint { view?.convert(point, from: window) ?? point }

    open func previousLocation(in view: UIView?) -> CGPoint {
        view?.convert(previousPoint, from: window) ?? previousPoint
    }
}
