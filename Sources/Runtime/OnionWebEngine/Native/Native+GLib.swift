// swift-format-ignore-file

// The functions that we use of GLib, GObject and libsoup.
extension Native {
    static var g_main_context_iteration: @convention(c) (Object?, Int32) -> Int32 { find() }
    static var g_timeout_add_full: @convention(c) (Int32, Int32, TimerHandler, Object, Object?) -> Int32 { find() }
    static var g_unix_fd_add: @convention(c) (Int32, Int32, WatchHandler, Object) -> Int32 { find() }
    static var g_signal_connect_data:
        @convention(c) (Object, Text, SignalHandler, Object, Releaser, Int32) -> UInt { find() }
    static var g_object_new_with_properties: @convention(c) (UInt, Int32, Texts, UnsafeRawPointer?) -> Object { find() }
    static var g_object_set_property: @convention(c) (Object, Text, UnsafeRawPointer?) -> Void { find() }
    static var g_object_ref: @convention(c) (Object) -> Object { find() }
    static var g_object_unref: @convention(c) (Object) -> Void { find() }
    static var g_value_init: @convention(c) (Object, UInt) -> Object { find() }
    static var g_value_set_object: @convention(c) (Object, Object) -> Void { find() }
    static var g_value_set_boolean: @convention(c) (Object, Int32) -> Void { find() }
    static var g_quark_to_string: @convention(c) (Int32) -> Text? { find() }
    static var g_error_free: @convention(c) (Object) -> Void { find() }
    static var g_free: @convention(c) (Object?) -> Void { find() }
    static var g_bytes_new: @convention(c) (UnsafeRawPointer?, Int) -> Object { find() }
    static var g_bytes_unref: @convention(c) (Object) -> Void { find() }
    static var soup_message_headers_replace: @convention(c) (Object, Text, Text) -> Void { find() }
    static var soup_message_headers_foreach: @convention(c) (Object, HeaderVisitor, Object) -> Void { find() }
    static var g_signal_handler_disconnect: @convention(c) (Object, UInt) -> Void { find() }
}
