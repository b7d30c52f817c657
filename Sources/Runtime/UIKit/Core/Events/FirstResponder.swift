/// The responder that gets actions with no target, and would get what is typed.
@MainActor
package enum FirstResponder {
    @PerDevice private static var first: Weak<UIResponder> = Weak()

    private static var holder: UIResponder? {
        get { first.value }
        set { first.value = newValue }
    }

    /// A responder that leaves its window stops being the first.
    package static var current: UIResponder? {
        if holder?.isInWindow == false { holder = nil }
        return holder
    }

    static func pass(to responder: UIResponder) -> Bool {
        if current === responder { return true }
        guard responder.canBecomeFirstResponder, responder.isInWindow else { return false }
        InputSession.isHandingOver = true
        let isFree = current.map { $0.canResignFirstResponder && $0.resignFirstResponder() } ?? true
        InputSession.isHandingOver = false
        guard isFree else { return false }
        holder = responder
        InputSession.update()
        return true
    }

    static func take(from responder: UIResponder) -> Bool {
        guard current === responder else { return true }
        holder = nil
        InputSession.update()
        return true
    }
}

extension UIResponder {
    /// The responder and all after it.
    var chain: some Sequence<UIResponder> { sequence(first: self, next: \.next) }

    fileprivate var isInWindow: Bool { chain.contains { $0 is UIWindow } }
}

extension UIView {
    /// Asks the first responder to resign, if it is this view or one below it.
    @discardableResult
    open func endEditing(_ force: Bool) -> Bool {
        guard let responder = FirstResponder.current as? UIView, responder.isDescendant(of: self) else { return true }
        if responder.canResignFirstResponder, responder.resignFirstResponder() { return true }
        return force && FirstResponder.take(from: responder)
    }
}

extension UIApplication {
    /// An action with no target goes up the chain from the first responder, and failing that from its sender.
    func dispatch(_ action: Selector, to target: Any?, from sender: Any?, for event: UIEvent?) -> Bool {
        let starts = [FirstResponder.current, sender as? UIResponder ?? keyWindow?.rootViewController, self]
        let receiver = starts.reduce(target) { $0 ?? $1?.target(forAction: action, withSender: sender) }
        guard let receiver else { return false }
        Messaging.sendAction(action, to: receiver as AnyObject, from: sender, for: event)
        return true
    }
}
