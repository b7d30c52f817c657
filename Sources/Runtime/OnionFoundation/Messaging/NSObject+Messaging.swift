import Foundation

extension NSObjectProtocol {
    // selector: respondsToSelector:
    public func responds(to aSelector: Selector!) -> Bool {
        aSelector.map { Messaging.ask(self, ifRespondsTo: $0) } ?? false
    }

    /// What `super.responds(to:)` is rewritten to, since that would find the override again.
    @_spi(OnionRuntime)
    public func _superResponds(to aSelector: Selector!) -> Bool {
        aSelector.map { Messaging.implements($0, self) } ?? false
    }

    @discardableResult
    public func perform(_ aSelector: Selector!) -> Unmanaged<AnyObject>! {
        perform(aSelector, with: nil, with: nil)
    }

    @discardableResult
    public func perform(_ aSelector: Selector!, with object: Any!) -> Unmanaged<AnyObject>! {
        perform(aSelector, with: object, with: nil)
    }

    @discardableResult
    public func perform(_ aSelector: Selector!, with object1: Any!, with object2: Any!) -> Unmanaged<AnyObject>! {
        Messaging.send(aSelector, to: self, arguments: [object1, object2]).map { Autorelease.hold($0 as AnyObject) }
    }
}

extension NSObject {
    /// Override this to have messages that the object has no method for passed to another.
    // selector: forwardingTargetForSelector:
    public func forwardingTarget(for aSelector: Selector!) -> Any? {
        aSelector.flatMap { Messaging.forwardingTarget(of: self, for: $0) }
    }

    /// What `super.forwardingTarget(for:)` is rewritten to.
    @_spi(OnionRuntime)
    public func _superForwardingTarget(for aSelector: Selector!) -> Any? { nil }

    /// Nil if the object has no such method. What it gives cannot be called.
    public func method(for aSelector: Selector!) -> OpaquePointer! {
        let refusal: @convention(c) () -> Void = { fatalError("A method cannot be called through its IMP on Linux") }
        return responds(to: aSelector) ? unsafeBitCast(refusal, to: OpaquePointer.self) : nil
    }

    public static func responds(to aSelector: Selector!) -> Bool {
        aSelector.map { Messaging.target(self as AnyObject, respondsTo: $0) } ?? false
    }

    @discardableResult
    public static func perform(_ aSelector: Selector!, with object: Any! = nil) -> Unmanaged<AnyObject>! {
        Messaging.send(aSelector, to: self as AnyObject, arguments: [object]).map { Autorelease.hold($0 as AnyObject) }
    }

    public static func instancesRespond(to aSelector: Selector!) -> Bool {
        aSelector.flatMap { SelectorRegistry.method(for: $0, of: self) } != nil
    }
}
