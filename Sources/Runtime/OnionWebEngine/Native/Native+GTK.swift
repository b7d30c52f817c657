// swift-format-ignore-file

// The functions that we use of GTK, GDK and Xlib.
extension Native {
    static var gtk_settings_get_default: @convention(c) () -> Object { find() }
    static var gtk_window_new: @convention(c) () -> Object { find() }
    static var gtk_window_set_decorated: @convention(c) (Object, Int32) -> Void { find() }
    static var gtk_window_set_resizable: @convention(c) (Object, Int32) -> Void { find() }
    static var gtk_window_set_default_size: @convention(c) (Object, Int32, Int32) -> Void { find() }
    static var gtk_window_set_child: @convention(c) (Object, Object) -> Void { find() }
    static var gtk_window_present: @convention(c) (Object) -> Void { find() }
    static var gtk_window_destroy: @convention(c) (Object) -> Void { find() }
    static var gtk_overlay_new: @convention(c) () -> Object { find() }
    static var gtk_overlay_add_overlay: @convention(c) (Object, Object) -> Void { find() }
    static var gtk_widget_set_size_request: @convention(c) (Object, Int32, Int32) -> Void { find() }
    static var gtk_widget_set_opacity: @convention(c) (Object, Double) -> Void { find() }
    static var gtk_widget_get_width: @convention(c) (Object) -> Int32 { find() }
    static var gtk_widget_get_height: @convention(c) (Object) -> Int32 { find() }
    static var gtk_widget_get_frame_clock: @convention(c) (Object) -> Object { find() }
    static var gtk_widget_grab_focus: @convention(c) (Object) -> Int32 { find() }
    static var gtk_native_get_surface: @convention(c) (Object) -> Object { find() }
    static var gdk_texture_get_width: @convention(c) (Object) -> Int32 { find() }
    static var gdk_texture_get_height: @convention(c) (Object) -> Int32 { find() }
    static var gdk_texture_download: @convention(c) (Object, Object, Int) -> Void { find() }
    static var gdk_display_get_default: @convention(c) () -> Object { find() }
    static var gdk_x11_display_get_xdisplay: @convention(c) (Object) -> Object { find() }
    static var gdk_x11_surface_get_xid: @convention(c) (Object) -> UInt { find() }
    static var XSync: @convention(c) (Object, Int32) -> Int32 { find() }
    static var XRaiseWindow: @convention(c) (Object, UInt) -> Int32 { find() }
    static var XMoveWindow: @convention(c) (Object, UInt, Int32, Int32) -> Int32 { find() }
    static var XSetInputFocus: @convention(c) (Object, UInt, Int32, UInt) -> Int32 { find() }
    static var XKeysymToKeycode: @convention(c) (Object, UInt) -> UInt8 { find() }
    static var XkbKeycodeToKeysym: @convention(c) (Object, UInt8, Int32, Int32) -> UInt { find() }
    static var XTestFakeMotionEvent: @convention(c) (Object, Int32, Int32, Int32, UInt) -> Int32 { find() }
    static var XTestFakeButtonEvent: @convention(c) (Object, Int32, Int32, UInt) -> Int32 { find() }
    static var XTestFakeKeyEvent: @convention(c) (Object, Int32, Int32, UInt) -> Int32 { find() }
}
