/// Watches the touches of a view and its subviews, and sends actions when they make a certain gesture.
@preconcurrency @MainActor
open class UIGestureRecognizer: NSObject {
    public enum State: Int, Sendable {
        case possible, began, changed, ended, cancelled, failed

        public static var recognized: State { .ended }
    }

    var progress: GestureProgress = GestureProgress()
    /// The touches that it follows. They are kept after the fingers lift, so that actions can ask for their location.
    var touches: [UITouch] = []
    /// The first of them that is down, or else the last.
    var touch: UITouch? { touches.first { !$0.isOver } ?? touches.last }
    var downTouches: [UITouch] { touches.filter { !$0.isOver } }
    /// Those that are down, or else all.
    private var countedTouches: [UITouch] { touch?.isOver == false ? downTouches : touches }
    /// Their middle, in the window.
    var centroid: CGPoint? {
        let points = countedTouches.map(\.point)
        let count = CGFloat(points.count)
        return points.isEmpty
            ? nil : CGPoint(x: points.map(\.x).reduce(0, +) / count, y: points.map(\.y).reduce(0, +) / count)
    }
    private var targets: [TargetAction] = []
    private var prerequisites: [Prerequisite] = []

    /// The runtime's own recognisers act through this, before any target.
    package var handler: ((UIGestureRecognizer) -> Void)?

    public init(target: Any?, action: Selector?) {
        super.init()
        if let target, let action { targets = [TargetAction(target, action)] }
    }

    public override convenience init() { self.init(target: nil, action: nil) }

    deinit { AssociatedObjects.removeAll(from: self) }

    open weak var delegate: (any UIGestureRecognizerDelegate)?
    open internal(set) weak var view: UIView? {
        didSet { if view !== oldValue { GestureArbiter.shared.withdraw(self) } }
    }
    open var isEnabled: Bool = true { didSet { if !isEnabled { GestureArbiter.shared.withdraw(self) } } }
    open var name: String?
    open var cancelsTouchesInView: Bool = true
    open var delaysTouchesBegan: Bool = false
    open var delaysTouchesEnded: Bool = true
    open var modifierFlags: UIKeyModifierFlags { [] }
    open var numberOfTouches: Int { progress.isContinuous ? downTouches.count : countedTouches.count }

    /// Subclasses set this to say what they have seen.
    open var state: State {
        get { progress.visibleState }
        set { if progress.advance(to: newValue) { GestureArbiter.shared.update() } }
    }

    open func addTarget(_ target: Any, action: Selector) {
        removeTarget(target, action: action)
        targets.append(TargetAction(target, action))
    }

    open func removeTarget(_ target: Any?, action: Selector?) { targets.removeAll { $0.matches(target, action) } }

    open func require(toFail otherGestureRecognizer: UIGestureRecognizer) {
        prerequisites.append(Prerequisite(recognizer: otherGestureRecognizer))
    }

    open func location(in view: UIView?) -> CGPoint {
        centroid.map { view?.convert($0, from: touch?.window) ?? $0 } ?? .zero
    }

    open func location(ofTouch touchIndex: Int, in view: UIView?) -> CGPoint {
        guard (0..<numberOfTouches).contains(touchIndex) else {
            RuntimeLog.raise("NSRangeException", reason: "index (\(touchIndex)) beyond bounds (\(numberOfTouches)).")
        }
        return countedTouches[touchIndex].location(in: view)
    }

    // MARK: For subclasses

    open func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent) {}
    open func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent) {}
    open func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent) {}
    open func touchesCancelled(_ touches: Set<UITouch>, with event: UIEvent) {}
    open func reset() {}
    open func shouldReceive(_ event: UIEvent) -> Bool { true }
    open func canPrevent(_ preventedGestureRecognizer: UIGestureRecognizer) -> Bool { true }
    open func canBePrevented(by preventingGestureRecognizer: UIGestureRecognizer) -> Bool { true }
    open func shouldRequireFailure(of otherGestureRecognizer: UIGestureRecognizer) -> Bool { false }
    open func shouldBeRequiredToFail(by otherGestureRecognizer: UIGestureRecognizer) -> Bool { false }

    open func ignore(_ touch: UITouch, for event: UIEvent) {
        if touches == [touch] { GestureArbiter.shared.withdraw(self) } else { touches.removeAll { $0 === touch } }
    }

    // MARK: For the arena

    /// Whether the view must wait for its touch while this recogniser is undecided.
    var holdsBackTouches: Bool { delaysTouchesBegan }

    func waits(for other: UIGestureRecognizer) -> Bool {
        prerequisites.contains { $0.recognizer === other } || shouldRequireFailure(of: other)
            || other.shouldBeRequiredToFail(by: self)
            || delegate?.gestureRecognizer(self, shouldRequireFailureOf: other) == true
            || other.delegate?.gestureRecognizer(other, shouldBeRequiredToFailBy: self) == true
    }

    func excludes(_ other: UIGestureRecognizer) -> Bool {
        canPrevent(other) && other.canBePrevented(by: self)
            && delegate?.gestureRecognizer(self, shouldRecognizeSimultaneouslyWith: other) != true
            && other.delegate?.gestureRecognizer(other, shouldRecognizeSimultaneouslyWith: self) != true
    }

    func sendActions() {
        handler?(self)
        for message in targets {
            if let target = message.target { Messaging.sendAction(message.action, to: target, from: self) }
        }
    }

    private struct Prerequisite {
        weak var recognizer: UIGestureRecognizer?
    }
}
