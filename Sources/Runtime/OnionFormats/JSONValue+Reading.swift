internal import COnionFormats

extension JSONValue {
    /// Parses JSON that may have comments and trailing commas, as files that people edit do.
    package init(parsing text: String, maximumDepth: Int) throws(SyntaxError) {
        // json-c counts the innermost value as a level.
        guard let parser = json_tokener_new_ex(Int32(maximumDepth + 1)) else { fatalError("Out of memory") }
        defer { json_tokener_free(parser) }
        // The line feed ends a number or a comment that is last in the text.
        let root = json_tokener_parse_ex(parser, text + "\n", Int32(text.utf8.count + 1))
        defer { json_object_put(root) }

        let status = json_tokener_get_error(parser)
        let end = json_tokener_get_parse_end(parser)
        guard status != json_tokener_success || end < text.utf8.count else {
            self.init(copying: root)
            return
        }
        let line = 1 + text.utf8.prefix(end).count { $0 == UInt8(ascii: "\n") }
        if status == json_tokener_error_depth {
            throw SyntaxError(kind: .tooDeep, line: line, message: "the values are nested too deeply")
        }
        throw SyntaxError(
            kind: end < text.utf8.count ? .malformed : .endsEarly, line: line,
            message: status == json_tokener_success
                ? "there is text after its end" : String(cString: json_tokener_error_desc(status)))
    }

    private init(copying node: OpaquePointer?) {
        switch json_object_get_type(node) {
        case json_type_boolean: self = .bool(json_object_get_boolean(node) != 0)
        case json_type_int, json_type_double: self = .number(json_object_get_double(node))
        case json_type_string:
            let count = Int(json_object_get_string_len(node))
            let bytes = UnsafeRawBufferPointer(start: json_object_get_string(node), count: count)
            self = .string(String(decoding: bytes, as: UTF8.self))
        case json_type_array:
            let indices = 0..<json_object_array_length(node)
            self = .array(indices.map { JSONValue(copying: json_object_array_get_idx(node, $0)) })
        case json_type_object:
            var members: [Member] = []
            var position = json_object_iter_begin(node)
            for _ in 0..<json_object_object_length(node) {
                let key = String(cString: json_object_iter_peek_name(&position))
                members.append(Member(key: key, value: JSONValue(copying: json_object_iter_peek_value(&position))))
                json_object_iter_next(&position)
            }
            self = .object(members)
        default: self = .null
        }
    }
}
