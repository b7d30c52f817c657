/// Sends messages by selector, for controls, recognisers, delegates and the responder chain.
package enum Messaging {
    static let respondsToSelector: Selector = "respondsToSelector:"
    static let forwardingTargetForSelector: Selector = "forwardingTargetForSelector:"

    /// Whether `target` has a method of this name, whatever its `responds(to:)` says.
    package static func target(_ target: AnyObject, respondsTo selector: Selector) -> Bool {
        SelectorRegistry.method(for: selector, sentTo: target) != nil
    }

    package static func instances(of type: AnyClass, respondTo selector: Selector) -> Bool {
        SelectorRegistry.method(for: selector, of: type) != nil
    }

    /// What `responds(to:)` gives, which a proxy overrides.
    package static func ask(_ target: AnyObject, ifRespondsTo selector: Selector) -> Bool {
        guard self.target(target, respondsTo: respondsToSelector) else { return implements(selector, target) }
        return send(respondsToSelector, to: target, arguments: [selector]) as? Bool == true
    }

    /// Calls an action, which takes as many of `sender` and `event` as it declares. Raises if there is no such method.
    package static func sendAction(_ action: Selector, to target: AnyObject, from sender: Any?, for event: Any? = nil) {
        send(action, to: target, arguments: [sender, event])
    }

    /// Calls a method and returns its result, or nil if it has none. Raises if there is no such method.
    @discardableResult
    package static func send(_ selector: Selector, to target: AnyObject, arguments: [Any?]) -> Any? {
        guard let method = SelectorRegistry.method(for: selector, sentTo: target) else {
            guard let next = forwardingTarget(of: target, for: selector) else {
                raiseUnrecognized(selector, sentTo: target)
            }
            return send(selector, to: next, arguments: arguments)
        }
        return method(target, SelectorRegistry.Arguments(selector: selector, values: arguments)).flatMap(
            Bridging.flattened)
    }

    /// Whether an object has a method, or the async form of one that takes a completion handler.
    static func implements(_ selector: Selector, _ target: AnyObject) -> Bool {
        self.target(target, respondsTo: selector) || self.target(target, respondsTo: selector.asyncForm)
    }

    /// What an override of `forwardingTarget(for:)` gives.
    static func forwardingTarget(of target: AnyObject, for selector: Selector) -> AnyObject? {
        guard self.target(target, respondsTo: forwardingTargetForSelector),
            let next = send(forwardingTargetForSelector, to: target, arguments: [selector]).map({ $0 as AnyObject })
        else { return nil }
        return next === target ? nil : next
    }

    static func raiseUnrecognized(_ selector: Selector, sentTo target: AnyObject) -> Never {
        let address = "0x" + String(UInt(bitPattern: ObjectIdentifier(target)), radix: 16)
        RuntimeLog.raise(
            "NSInvalidArgumentException",
            reason: "-[\(type(of: target)) \(selector)]: unrecognized selector sent to instance \(address)")
    }
}
