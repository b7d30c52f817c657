import Foundation
import OnionGLib

/// Asks the app for what its pages request in schemes of its own. WebKitGTK keeps those for all pages together.
final class AppSchemes {
    private var registered: Set<String> = []
    private let page: (_ view: Object?) -> Page?

    init(page: @escaping (_ view: Object?) -> Page?) {
        self.page = page
    }

    func register(_ scheme: String) {
        guard registered.insert(scheme).inserted else { return }
        let context: Object = Native.webkit_web_context_get_default()
        let visit: Native.SchemeVisitor = { UserData<AppSchemes>.at($1).value.ask(for: Native.g_object_ref($0)) }
        Native.webkit_web_context_register_uri_scheme(context, scheme, visit, UserData.retain(self), nil)
        Native.webkit_security_manager_register_uri_scheme_as_cors_enabled(
            Native.webkit_web_context_get_security_manager(context), scheme)
    }

    private func ask(for request: Object) {
        guard let page = page(Native.webkit_uri_scheme_request_get_web_view(request)) else {
            return Self.finish(request, with: .no)
        }
        let question: Question = .resource(
            address: String(native: Native.webkit_uri_scheme_request_get_uri(request)) ?? "",
            method: String(native: Native.webkit_uri_scheme_request_get_http_method(request)) ?? "GET",
            headers: Native.webkit_uri_scheme_request_get_http_headers(request)?.headers ?? [:])
        page.ask(question) { Self.finish(request, with: $0) }
    }

    private static func finish(_ request: Object, with answer: Answer) {
        defer { Native.g_object_unref(request) }
        guard case .resource(let resource) = answer else {
            var failure: (code: Int32, text: String) = (301, "unsupported URL")
            if case .error(let text) = answer { failure = (399, text) }
            let error: Object = Native.g_error_new_literal(
                Native.g_quark_from_string("WebKitNetworkError"), failure.code, failure.text)
            Native.webkit_uri_scheme_request_finish_error(request, error)
            return Native.g_error_free(error)
        }
        let bytes: Object = resource.body.withUnsafeBytes { Native.g_bytes_new($0.baseAddress, $0.count) }
        let stream: Object = Native.g_memory_input_stream_new_from_bytes(bytes)
        let response: Object = Native.webkit_uri_scheme_response_new(stream, Int64(resource.body.count))
        let headers: Object = Native.soup_message_headers_new(1)
        for (name, value) in resource.headers { Native.soup_message_headers_replace(headers, name, value) }
        Native.webkit_uri_scheme_response_set_http_headers(response, headers)
        Native.webkit_uri_scheme_response_set_status(response, UInt32(clamping: resource.status), nil)
        Native.webkit_uri_scheme_response_set_content_type(response, resource.mimeType)
        Native.webkit_uri_scheme_request_finish_with_response(request, response)
        for object in [response, stream] { Native.g_object_unref(object) }
        Native.g_bytes_unref(bytes)
    }
}
