/// The commands of the edit menu. A responder offers those for which `canPerformAction(_:withSender:)` is true.
@preconcurrency @MainActor
public protocol UIResponderStandardEditActions: NSObjectProtocol {
    // selector: cut:
    func cut(_ sender: Any?)

    // selector: copy:
    func copy(_ sender: Any?)

    // selector: paste:
    func paste(_ sender: Any?)

    // selector: delete:
    func delete(_ sender: Any?)

    // selector: select:
    func select(_ sender: Any?)

    // selector: selectAll:
    func selectAll(_ sender: Any?)
}

extension UIResponder {
    // selector: cut:
    open func cut(_ sender: Any?) { RuntimeLog.unsupported("\(type(of: self)).cut(_:)") }
    // selector: copy:
    open func copy(_ sender: Any?) { RuntimeLog.unsupported("\(type(of: self)).copy(_:)") }
    // selector: paste:
    open func paste(_ sender: Any?) { RuntimeLog.unsupported("\(type(of: self)).paste(_:)") }
    // selector: delete:
    open func delete(_ sender: Any?) { RuntimeLog.unsupported("\(type(of: self)).delete(_:)") }
    // selector: select:
    open func select(_ sender: Any?) { RuntimeLog.unsupported("\(type(of: self)).select(_:)") }
    // selector: selectAll:
    open func selectAll(_ sender: Any?) { RuntimeLog.unsupported("\(type(of: self)).selectAll(_:)") }
}
