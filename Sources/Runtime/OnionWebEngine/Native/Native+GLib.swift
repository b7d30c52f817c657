// swift-format-ignore-file

// The functions that we use of GLib, GObject and libsoup.
extension Native {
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
}
