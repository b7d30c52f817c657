/// A target, which is not retained, and its action. A nil target stands for the responder chain.
struct TargetAction {
    private(set) weak var target: AnyObject?
    /// A class object is boxed when it is bridged, and nothing else retains the box.
    private let box: AnyObject?
    let action: Selector
    let usesResponderChain: Bool

    init(_ target: Any?, _ action: Selector) {
        (self.target, self.action, usesResponderChain) = (target.map { $0 as AnyObject }, action, target == nil)
        box = target is AnyClass ? target as AnyObject? : nil
        if box != nil { self.target = box }
    }

    /// False once the target has been freed.
    var isAlive: Bool { usesResponderChain || target != nil }

    /// Nil matches anything, as in `removeTarget`.
    func matches(_ other: Any?, _ selector: Selector?) -> Bool {
        (other.map { $0 as AnyObject === target } ?? true) && (selector ?? action) == action
    }

    func isSame(as other: TargetAction) -> Bool { isAlive && target === other.target && action == other.action }
}
