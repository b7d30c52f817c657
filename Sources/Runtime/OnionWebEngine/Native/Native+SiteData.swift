// swift-format-ignore-file

// The functions that we use for cookies, storage, an app's schemes and content rules.
extension Native {
    typealias CookieCall = @convention(c) (Object, Object, Object?, Completion, Object) -> Void
    typealias Finish = @convention(c) (Object, Object, ErrorSlot) -> Object?
    typealias SchemeVisitor = @convention(c) (Object, Object) -> Void

    static var webkit_web_view_get_network_session: @convention(c) (Object) -> Object { find() }
    static var webkit_network_session_get_cookie_manager: @convention(c) (Object) -> Object { find() }
    static var webkit_network_session_get_website_data_manager: @convention(c) (Object) -> Object { find() }
    static var webkit_website_data_manager_clear:
        @convention(c) (Object, UInt32, Int64, Object?, Completion, Object) -> Void { find() }
    static var webkit_cookie_manager_add_cookie: CookieCall { find() }
    static var webkit_cookie_manager_delete_cookie: CookieCall { find() }
    static var webkit_cookie_manager_get_all_cookies: @convention(c) (Object, Object?, Completion, Object) -> Void { find() }
    static var webkit_cookie_manager_get_all_cookies_finish: Finish { find() }
    static var soup_cookie_new: @convention(c) (Text, Text, Text, Text, Int32) -> Object { find() }
    static var soup_cookie_free: @convention(c) (Object) -> Void { find() }
    static var soup_cookie_set_secure: @convention(c) (Object, Int32) -> Void { find() }
    static var soup_cookie_set_http_only: @convention(c) (Object, Int32) -> Void { find() }
    static var soup_cookie_get_name: @convention(c) (Object) -> Text { find() }
    static var soup_cookie_get_value: @convention(c) (Object) -> Text { find() }
    static var soup_cookie_get_domain: @convention(c) (Object) -> Text { find() }
    static var soup_cookie_get_path: @convention(c) (Object) -> Text { find() }
    static var soup_cookie_get_expires: @convention(c) (Object) -> Object? { find() }
    static var soup_cookie_get_secure: @convention(c) (Object) -> Int32 { find() }
    static var soup_cookie_get_http_only: @convention(c) (Object) -> Int32 { find() }
    static var g_date_time_to_unix: @convention(c) (Object) -> Int64 { find() }
    static var g_list_nth_data: @convention(c) (Object?, UInt32) -> Object? { find() }
    static var g_list_free: @convention(c) (Object?) -> Void { find() }

    static var webkit_web_context_register_uri_scheme:
        @convention(c) (Object, Text, SchemeVisitor, Object, Object?) -> Void { find() }
    static var webkit_web_context_get_security_manager: @convention(c) (Object) -> Object { find() }
    static var webkit_security_manager_register_uri_scheme_as_cors_enabled: @convention(c) (Object, Text) -> Void { find() }
    static var webkit_uri_scheme_request_get_web_view: @convention(c) (Object) -> Object? { find() }
    static var webkit_uri_scheme_request_get_uri: @convention(c) (Object) -> Text? { find() }
    static var webkit_uri_scheme_request_get_http_method: @convention(c) (Object) -> Text? { find() }
    static var webkit_uri_scheme_request_get_http_headers: @convention(c) (Object) -> Object? { find() }
    static var webkit_uri_scheme_request_finish_with_response: @convention(c) (Object, Object) -> Void { find() }
    static var webkit_uri_scheme_request_finish_error: @convention(c) (Object, Object) -> Void { find() }
    static var webkit_uri_scheme_response_new: @convention(c) (Object, Int64) -> Object { find() }
    static var webkit_uri_scheme_response_set_status: @convention(c) (Object, UInt32, Text?) -> Void { find() }
    static var webkit_uri_scheme_response_set_content_type: @convention(c) (Object, Text) -> Void { find() }
    static var webkit_uri_scheme_response_set_http_headers: @convention(c) (Object, Object) -> Void { find() }
    static var soup_message_headers_new: @convention(c) (Int32) -> Object { find() }
    static var g_memory_input_stream_new_from_bytes: @convention(c) (Object) -> Object { find() }
    static var g_quark_from_string: @convention(c) (Text) -> Int32 { find() }
    static var g_error_new_literal: @convention(c) (Int32, Int32, Text) -> Object { find() }

    static var webkit_user_content_filter_store_new: @convention(c) (Text) -> Object { find() }
    static var webkit_user_content_filter_store_save:
        @convention(c) (Object, Text, Object, Object?, Completion, Object) -> Void { find() }
    static var webkit_user_content_filter_store_save_finish: Finish { find() }
    static var webkit_user_content_filter_unref: @convention(c) (Object) -> Void { find() }
    static var webkit_user_content_manager_add_filter: @convention(c) (Object, Object) -> Void { find() }
    static var webkit_user_content_manager_remove_all_filters: @convention(c) (Object) -> Void { find() }
}
