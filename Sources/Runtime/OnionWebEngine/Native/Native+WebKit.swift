// swift-format-ignore-file

// The functions that we use of WebKitGTK's views, loads and dialogs.
extension Native {
    static var webkit_web_context_get_default: @convention(c) () -> Object { find() }
    static var webkit_web_context_set_preferred_languages: @convention(c) (Object, Texts) -> Void { find() }
    static var webkit_network_session_new_ephemeral: @convention(c) () -> Object { find() }
    static var webkit_network_session_set_proxy_settings: @convention(c) (Object, Int32, Object) -> Void { find() }
    static var webkit_network_proxy_settings_new: @convention(c) (Text, Texts) -> Object { find() }
    static var webkit_network_proxy_settings_free: @convention(c) (Object) -> Void { find() }
    static var webkit_settings_set_user_agent: @convention(c) (Object, Text) -> Void { find() }
    static var webkit_settings_set_minimum_font_size: @convention(c) (Object, Int32) -> Void { find() }
    static var webkit_settings_set_default_font_family: @convention(c) (Object, Text) -> Void { find() }
    static var webkit_settings_set_hardware_acceleration_policy: @convention(c) (Object, Int32) -> Void { find() }
    static var webkit_web_view_get_type: @convention(c) () -> UInt { find() }
    static var webkit_web_view_get_settings: @convention(c) (Object) -> Object { find() }
    static var webkit_web_view_get_user_content_manager: @convention(c) (Object) -> Object { find() }
    static var webkit_web_view_set_background_color: @convention(c) (Object, UnsafeRawPointer?) -> Void { find() }
    static var webkit_web_view_set_zoom_level: @convention(c) (Object, Double) -> Void { find() }
    static var webkit_web_view_get_snapshot:
        @convention(c) (Object, Int32, Int32, Object?, Completion, Object) -> Void { find() }
    static var webkit_web_view_get_snapshot_finish: @convention(c) (Object, Object, ErrorSlot) -> Object? { find() }
    static var webkit_web_view_execute_editing_command_with_argument:
        @convention(c) (Object, Text, Text) -> Void { find() }
    static var webkit_web_view_load_request: @convention(c) (Object, Object) -> Void { find() }
    static var webkit_web_view_load_html: @convention(c) (Object, Text, Text?) -> Void { find() }
    static var webkit_web_view_load_bytes: @convention(c) (Object, Object, Text, Text, Text) -> Void { find() }
    static var webkit_web_view_reload: @convention(c) (Object) -> Void { find() }
    static var webkit_web_view_reload_bypass_cache: @convention(c) (Object) -> Void { find() }
    static var webkit_web_view_stop_loading: @convention(c) (Object) -> Void { find() }
    static var webkit_web_view_go_to_back_forward_list_item: @convention(c) (Object, Object) -> Void { find() }
    static var webkit_web_view_get_uri: @convention(c) (Object) -> Text? { find() }
    static var webkit_web_view_get_title: @convention(c) (Object) -> Text? { find() }
    static var webkit_web_view_get_estimated_load_progress: @convention(c) (Object) -> Double { find() }
    static var webkit_web_view_is_loading: @convention(c) (Object) -> Int32 { find() }
    static var webkit_web_view_get_back_forward_list: @convention(c) (Object) -> Object { find() }
    static var webkit_back_forward_list_get_nth_item: @convention(c) (Object, Int32) -> Object? { find() }
    static var webkit_back_forward_list_item_get_uri: @convention(c) (Object) -> Text? { find() }
    static var webkit_back_forward_list_item_get_original_uri: @convention(c) (Object) -> Text? { find() }
    static var webkit_back_forward_list_item_get_title: @convention(c) (Object) -> Text? { find() }
    static var webkit_uri_request_new: @convention(c) (Text) -> Object { find() }
    static var webkit_uri_request_get_uri: @convention(c) (Object) -> Text? { find() }
    static var webkit_uri_request_get_http_method: @convention(c) (Object) -> Text? { find() }
    static var webkit_uri_request_get_http_headers: @convention(c) (Object) -> Object? { find() }
    static var webkit_uri_response_get_uri: @convention(c) (Object) -> Text? { find() }
    static var webkit_uri_response_get_status_code: @convention(c) (Object) -> Int32 { find() }
    static var webkit_uri_response_get_mime_type: @convention(c) (Object) -> Text? { find() }
    static var webkit_uri_response_get_content_length: @convention(c) (Object) -> Int { find() }
    static var webkit_uri_response_get_http_headers: @convention(c) (Object) -> Object? { find() }
    static var webkit_policy_decision_use: @convention(c) (Object) -> Void { find() }
    static var webkit_policy_decision_ignore: @convention(c) (Object) -> Void { find() }
    static var webkit_navigation_policy_decision_get_navigation_action: @convention(c) (Object) -> Object { find() }
    static var webkit_navigation_action_get_request: @convention(c) (Object) -> Object { find() }
    static var webkit_navigation_action_get_navigation_type: @convention(c) (Object) -> Int32 { find() }
    static var webkit_response_policy_decision_get_response: @convention(c) (Object) -> Object { find() }
    static var webkit_response_policy_decision_is_mime_type_supported: @convention(c) (Object) -> Int32 { find() }
    static var webkit_response_policy_decision_is_main_frame_main_resource: @convention(c) (Object) -> Int32 { find() }
    static var webkit_script_dialog_ref: @convention(c) (Object) -> Object { find() }
    static var webkit_script_dialog_unref: @convention(c) (Object) -> Void { find() }
    static var webkit_script_dialog_close: @convention(c) (Object) -> Void { find() }
    static var webkit_script_dialog_get_dialog_type: @convention(c) (Object) -> Int32 { find() }
    static var webkit_script_dialog_get_message: @convention(c) (Object) -> Text? { find() }
    static var webkit_script_dialog_confirm_set_confirmed: @convention(c) (Object, Int32) -> Void { find() }
    static var webkit_script_dialog_prompt_get_default_text: @convention(c) (Object) -> Text? { find() }
    static var webkit_script_dialog_prompt_set_text: @convention(c) (Object, Text) -> Void { find() }
    static var webkit_option_menu_get_n_items: @convention(c) (Object) -> Int32 { find() }
    static var webkit_option_menu_get_item: @convention(c) (Object, Int32) -> Object { find() }
    static var webkit_option_menu_activate_item: @convention(c) (Object, Int32) -> Void { find() }
    static var webkit_option_menu_close: @convention(c) (Object) -> Void { find() }
    static var webkit_option_menu_item_get_label: @convention(c) (Object) -> Text? { find() }
    static var webkit_option_menu_item_is_enabled: @convention(c) (Object) -> Int32 { find() }
    static var webkit_option_menu_item_is_group_label: @convention(c) (Object) -> Int32 { find() }
}
