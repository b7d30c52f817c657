/// Something that the user did. That of a touch tells of one finger that has changed.
@preconcurrency @MainActor
open class UIEvent: NSObject {
    public enum EventType: Int, Sendable {
        case touches, motion, remoteControl, presses
        case scroll = 10
        case hover
        case transform = 14
    }

    public enum EventSubtype: Int, Sendable { case none, motionShake }

    var touch: UITouch?
    /// The other fingers that are down.
    var others: [UITouch] = []

    open internal(set) var type: EventType = .touches
    open internal(set) var subtype: EventSubtype = .none
    open internal(set) var modifierFlags: UIKeyModifierFlags = []
    open var timestamp: TimeInterval { touch?.timestamp ?? 0 }
    open var allTouches: Set<UITouch>? { touches { _ in true } }

    public override init() {}

    open func touches(for view: UIView) -> Set<UITouch>? { touches { $0.view === view } }

    open func touches(for window: UIWindow) -> Set<UITouch>? { touches { $0.window === window } }

    open func touches(for gesture: UIGestureRecognizer) -> Set<UITouch>? { touches { gesture.touches.contains($0) } }

    private func touches(where isIncluded: (UITouch) -> Bool) -> Set<UITouch>? {
        let found = (others + [touch].compactMap(\.self)).filter(isIncluded)
        return found.isEmpty ? nil : Set(found)
    }
}
