/// Something that the user did. Here that is always a touch of one finger.
@preconcurrency @MainActor
open class UIEvent: NSObject {
    public enum EventType: Int, Sendable {
        case touches, motion, remoteControl, presses
        case scroll = 10
        case hover
        case transform = 14
    }

    var touch: UITouch?

    open var type: EventType { .touches }
    open var timestamp: TimeInterval { touch?.timestamp ?? 0 }
    open var allTouches: Set<UITouch>? { touches { _ in true } }

    public override init() {}

    open func touches(for view: UIView) -> Set<UITouch>? { touches { $0.view === view } }

    open func touches(for window: UIWindow) -> Set<UITouch>? { touches { $0.window === window } }

    open func touches(for gesture: UIGestureRecognizer) -> Set<UITouch>? { touches { gesture.touch === $0 } }

    private func touches(where isIncluded: (UITouch) -> Bool) -> Set<UITouch>? {
        touch.flatMap { isIncluded($0) ? [$0] : nil }
    }
}
