internal import COnionPangoCairo

/// One emission of a GObject signal: its arguments after the sender, and its return value.
package struct Signal {
    private typealias Handler = UserData<(Signal) -> Void>

    private let values: UnsafePointer<GValue>
    private let returnValue: UnsafeMutablePointer<GValue>?

    package func double(_ index: Int) -> Double { g_value_get_double(values + index + 1) }
    package func int(_ index: Int) -> Int32 { g_value_get_int(values + index + 1) }
    package func unsigned(_ index: Int) -> UInt32 { g_value_get_uint(values + index + 1) }
    package func flags(_ index: Int) -> UInt32 { g_value_get_flags(values + index + 1) }
    package func enumeration(_ index: Int) -> Int { Int(g_value_get_enum(values + index + 1)) }

    package func string(_ index: Int) -> String {
        g_value_get_string(values + index + 1).map { String(cString: $0) } ?? ""
    }

    /// An object or a boxed value, which the signal always has.
    package func object(_ index: Int) -> UnsafeMutableRawPointer {
        guard let object = g_value_peek_pointer(values + index + 1) else {
            fatalError("A signal lacks argument \(index)")
        }
        return object
    }

    /// Keeps the event from any other handler, by returning true if the signal returns anything.
    package func markHandled() {
        if let returnValue { g_value_set_boolean(returnValue, 1) }
    }

    /// Returns the number to `disconnect` with. Until then, the handler lives as long as the object.
    @discardableResult
    package static func connect(
        _ object: UnsafeMutableRawPointer, _ name: String, _ handler: @escaping (Signal) -> Void
    ) -> UInt {
        let userData = Handler.retain(handler)
        let closure = g_closure_new_simple(UInt32(MemoryLayout<GClosure>.size), userData)
        g_closure_set_marshal(closure) { closure, returnValue, _, values, _, _ in
            guard let handler = closure?.pointee.data, let values else { return }
            Handler.at(handler).value(Signal(values: values, returnValue: returnValue))
        }
        g_closure_add_finalize_notifier(closure, userData) { handler, _ in
            if let handler { Handler.release(handler) }
        }
        return g_signal_connect_closure(object, name, closure, 0)
    }

    package static func disconnect(_ connection: UInt, from object: UnsafeMutableRawPointer) {
        g_signal_handler_disconnect(object, connection)
    }
}
