internal import COnionPangoCairo
import Foundation
import OnionGLib
import OnionSystem

/// The functions of GTK 4 that we call. It is loaded only for a window, so nothing else needs it, or its headers.
///
/// GLib, GObject and Cairo come with Pango, and are called directly.
@MainActor
enum GTK {
    typealias Object = UnsafeMutableRawPointer
    typealias Text = UnsafePointer<CChar>
    typealias Make = @convention(c) () -> Object
    typealias Act = @convention(c) (Object) -> Void
    typealias GetNumber = @convention(c) (Object) -> Int32
    typealias SetNumber = @convention(c) (Object, Int32) -> Void
    typealias GetObject = @convention(c) (Object) -> Object?
    typealias SetObject = @convention(c) (Object, Object?) -> Void
    typealias SetText = @convention(c) (Object, Text) -> Void

    /// The minor version that has every function below.
    private static let oldest: Int32 = 8

    static func start() throws(SystemError) {
        let instead = "'onion render' draws screens without one."
        let names = ["WAYLAND_DISPLAY", "DISPLAY"].compactMap { ProcessInfo.processInfo.environment[$0] }
        guard let display = names.first(where: { !$0.isEmpty }) else {
            throw SystemError(
                "there is no display for a window: neither DISPLAY nor WAYLAND_DISPLAY is set. \(instead)")
        }
        guard GTKLoader.load(.gtk), minorVersion() >= oldest else {
            throw SystemError(
                "a window needs GTK 4.\(oldest) or later (\(Prerequisite.gtk.name)). "
                    + "\(Prerequisite.advice(for: [.gtk])). \(instead)")
        }
        g_set_prgname("onion")
        guard GTKLoader.openDisplay() else {
            throw SystemError("cannot open the display '\(display)' for a window. \(instead)")
        }
    }

    private static func bind<Function>(_ name: String) -> Function { GTKLoader.function(name) }

    private static let minorVersion: @convention(c) () -> Int32 = bind("gtk_get_minor_version")

    // MARK: Widgets

    static let makeBuilder: @convention(c) (Text, Int) -> Object = bind("gtk_builder_new_from_string")
    static let builtObject: @convention(c) (Object, Text) -> Object = bind("gtk_builder_get_object")
    static let present: Act = bind("gtk_window_present")
    static let setTitle: SetText = bind("gtk_window_set_title")
    static let setSize: @convention(c) (Object, Int32, Int32) -> Void = bind("gtk_window_set_default_size")
    static let setVisible: SetNumber = bind("gtk_widget_set_visible")
    static let grabFocus: GetNumber = bind("gtk_widget_grab_focus")
    static let queueDraw: Act = bind("gtk_widget_queue_draw")
    static let scaleFactor: GetNumber = bind("gtk_widget_get_scale_factor")
    static let addController: SetObject = bind("gtk_widget_add_controller")
    static let setMarginStart: SetNumber = bind("gtk_widget_set_margin_start")
    static let setOpacity: @convention(c) (Object, Double) -> Void = bind("gtk_widget_set_opacity")
    static let setDrawFunction:
        @convention(c) (
            Object, @convention(c) (Object, OpaquePointer, Int32, Int32, Object) -> Void, Object, GDestroyNotify?
        ) -> Void = bind("gtk_drawing_area_set_draw_func")

    static let makeLabel: @convention(c) (Text) -> Object = bind("gtk_label_new")
    static let setLabel: SetText = bind("gtk_label_set_text")
    static let setLabelAlignment: @convention(c) (Object, Float) -> Void = bind("gtk_label_set_xalign")
    static let isChecked: GetNumber = bind("gtk_check_button_get_active")
    static let setChecked: SetNumber = bind("gtk_check_button_set_active")
    static let makeStringList: @convention(c) (Object?) -> Object = bind("gtk_string_list_new")
    static let appendString: SetText = bind("gtk_string_list_append")
    static let setChoices: SetObject = bind("gtk_drop_down_set_model")
    static let choice: GetNumber = bind("gtk_drop_down_get_selected")
    static let setChoice: SetNumber = bind("gtk_drop_down_set_selected")
    static let appendRow: SetObject = bind("gtk_list_box_append")
    static let removeRow: SetObject = bind("gtk_list_box_remove")
    static let selectRow: SetObject = bind("gtk_list_box_select_row")
    static let row: @convention(c) (Object, Int32) -> Object? = bind("gtk_list_box_get_row_at_index")
    static let rowIndex: GetNumber = bind("gtk_list_box_row_get_index")

    // MARK: Input

    static let makeDrag: Make = bind("gtk_gesture_drag_new")
    static let makeClick: Make = bind("gtk_gesture_click_new")
    static let setButton: SetNumber = bind("gtk_gesture_single_set_button")
    static let makeMotion: Make = bind("gtk_event_controller_motion_new")
    static let makeScroll: @convention(c) (Int32) -> Object = bind("gtk_event_controller_scroll_new")
    static let scrollUnit: GetNumber = bind("gtk_event_controller_scroll_get_unit")
    static let eventTime: GetNumber = bind("gtk_event_controller_get_current_event_time")
    static let makeKeys: Make = bind("gtk_event_controller_key_new")
    static let makeFocus: Make = bind("gtk_event_controller_focus_new")
    static let setInputMethod: SetObject = bind("gtk_event_controller_key_set_im_context")
    static let makeInputMethod: Make = bind("gtk_im_multicontext_new")
    static let setInputClient: SetObject = bind("gtk_im_context_set_client_widget")
    static let focusIn: Act = bind("gtk_im_context_focus_in")
    static let focusOut: Act = bind("gtk_im_context_focus_out")
    static let resetInput: Act = bind("gtk_im_context_reset")
    static let setCaret: @convention(c) (Object, UnsafePointer<Int32>) -> Void = bind(
        "gtk_im_context_set_cursor_location")
    static let composedText:
        @convention(c) (
            Object, UnsafeMutablePointer<UnsafeMutablePointer<CChar>?>, Object?, UnsafeMutablePointer<Int32>
        ) -> Void = bind("gtk_im_context_get_preedit_string")
    static let keyName: @convention(c) (UInt32) -> Text? = bind("gdk_keyval_name")

    // MARK: The desktop

    static let clipboard: GetObject = bind("gtk_widget_get_clipboard")
    static let setClipboard: SetText = bind("gdk_clipboard_set_text")
    static let readClipboard: @convention(c) (Object, Object?, MainLoop.Completion, Object) -> Void = bind(
        "gdk_clipboard_read_text_async")
    static let clipboardText: @convention(c) (Object, Object, Object?) -> UnsafeMutablePointer<CChar>? = bind(
        "gdk_clipboard_read_text_finish")
    static let display: GetObject = bind("gtk_widget_get_display")
    static let monitors: GetObject = bind("gdk_display_get_monitors")
    static let listItem: @convention(c) (Object, UInt32) -> Object? = bind("g_list_model_get_item")
    static let monitorGeometry: @convention(c) (Object, UnsafeMutablePointer<Int32>) -> Void = bind(
        "gdk_monitor_get_geometry")
}
