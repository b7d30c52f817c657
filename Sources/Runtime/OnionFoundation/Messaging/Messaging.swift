/// Sends messages by selector, for controls, recognisers and the responder chain.
package enum Messaging {
    /// Whether `target` has a method of this name.
    package static func target(_ target: AnyObject, respondsTo selector: Selector) -> Bool {
        SelectorRegistry.method(for: selector, sentTo: target) != nil
    }

    package static func instances(of type: AnyClass, respondTo selector: Selector) -> Bool {
        SelectorRegistry.method(for: selector, of: type) != nil
    }

    /// Calls an action, which takes as many of `sender` and `event` as it declares. Raises if there is no such method.
    package static func sendAction(_ action: Selector, to target: AnyObject, from sender: Any?, for event: Any? = nil) {
        send(action, to: target, arguments: [sender, event])
    }

    /// Calls a method and returns its result, or nil if it has none. Raises if there is no such method.
    @discardableResult
    package static func send(_ selector: Selector, to target: AnyObject, arguments: [Any?]) -> Any? {
        guard let method = SelectorRegistry.method(for: selector, sentTo: target) else {
            let forwarding: Selector = "forwardingTargetFor:"
            if self.target(target, respondsTo: forwarding),
                let next = send(forwarding, to: target, arguments: [selector]), next as AnyObject !== target
            {
                return send(selector, to: next as AnyObject, arguments: arguments)
            }
            raiseUnrecognized(selector, sentTo: target)
        }
        return method(target, SelectorRegistry.Arguments(selector: selector, values: arguments)).flatMap(
            Bridging.flattened)
    }

    static func raiseUnrecognized(_ selector: Selector, sentTo target: AnyObject) -> Never {
        let address = "0x" + String(UInt(bitPattern: ObjectIdentifier(target)), radix: 16)
        RuntimeLog.raise(
            "NSInvalidArgumentException",
            reason: "-[\(type(of: target)) \(selector)]: unrecognized selector sent to instance \(address)")
    }
}
