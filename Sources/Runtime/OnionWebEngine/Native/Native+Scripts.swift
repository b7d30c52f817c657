// swift-format-ignore-file

// The functions that we use of WebKitGTK's scripts, and JavaScriptCore.
extension Native {
    static var webkit_web_view_evaluate_javascript:
        @convention(c) (Object, Text, Int, Text?, Text?, Object?, Completion, Object) -> Void { find() }
    static var webkit_web_view_evaluate_javascript_finish:
        @convention(c) (Object, Object, ErrorSlot) -> Object? { find() }
    static var webkit_web_view_call_async_javascript_function:
        @convention(c) (Object, Text, Int, Object?, Text?, Text?, Object?, Completion, Object) -> Void { find() }
    static var webkit_web_view_call_async_javascript_function_finish:
        @convention(c) (Object, Object, ErrorSlot) -> Object? { find() }
    static var webkit_user_script_new: @convention(c) (Text, Int32, Int32, Object?, Object?) -> Object { find() }
    static var webkit_user_script_new_for_world:
        @convention(c) (Text, Int32, Int32, Text, Object?, Object?) -> Object { find() }
    static var webkit_user_script_unref: @convention(c) (Object) -> Void { find() }
    static var webkit_user_style_sheet_new: @convention(c) (Text, Int32, Int32, Object?, Object?) -> Object { find() }
    static var webkit_user_style_sheet_unref: @convention(c) (Object) -> Void { find() }
    static var webkit_user_content_manager_add_script: @convention(c) (Object, Object) -> Void { find() }
    static var webkit_user_content_manager_add_style_sheet: @convention(c) (Object, Object) -> Void { find() }
    static var webkit_user_content_manager_remove_all_scripts: @convention(c) (Object) -> Void { find() }
    static var webkit_user_content_manager_register_script_message_handler:
        @convention(c) (Object, Text, Text?) -> Int32 { find() }
    static var webkit_user_content_manager_register_script_message_handler_with_reply:
        @convention(c) (Object, Text, Text?) -> Int32 { find() }
    static var webkit_user_content_manager_unregister_script_message_handler:
        @convention(c) (Object, Text, Text?) -> Void { find() }
    static var webkit_script_message_reply_ref: @convention(c) (Object) -> Object { find() }
    static var webkit_script_message_reply_unref: @convention(c) (Object) -> Void { find() }
    static var webkit_script_message_reply_return_value: @convention(c) (Object, Object) -> Void { find() }
    static var webkit_script_message_reply_return_error_message: @convention(c) (Object, Text) -> Void { find() }
    static var jsc_context_clear_exception: @convention(c) (Object) -> Void { find() }
    static var jsc_value_get_context: @convention(c) (Object) -> Object { find() }
    static var jsc_value_new_undefined: @convention(c) (Object) -> Object { find() }
    static var jsc_value_new_from_json: @convention(c) (Object, Text) -> Object? { find() }
    static var jsc_value_is_undefined: @convention(c) (Object) -> Int32 { find() }
    static var jsc_value_is_number: @convention(c) (Object) -> Int32 { find() }
    static var jsc_value_is_object: @convention(c) (Object) -> Int32 { find() }
    static var jsc_value_object_is_instance_of: @convention(c) (Object, Text) -> Int32 { find() }
    static var jsc_value_to_double: @convention(c) (Object) -> Double { find() }
    static var jsc_value_to_json: @convention(c) (Object, Int32) -> Object? { find() }
}
