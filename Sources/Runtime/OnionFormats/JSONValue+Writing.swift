internal import COnionFormats

extension JSONValue {
    /// Standard JSON, on one line.
    package var text: String { text(flags: JSON_C_TO_STRING_SPACED) }

    /// Standard JSON, with a line for each value.
    package var indentedText: String { text(flags: JSON_C_TO_STRING_SPACED | JSON_C_TO_STRING_PRETTY) }

    private func text(flags: Int32) -> String {
        let root = makeNode()
        defer { json_object_put(root) }
        return String(cString: json_object_to_json_string_ext(root, flags | JSON_C_TO_STRING_NOSLASHESCAPE))
    }

    /// json-c's null is the null pointer.
    private func makeNode() -> OpaquePointer? {
        switch self {
        case .null: return nil
        case .bool(let value): return json_object_new_boolean(value ? 1 : 0)
        case .number(let value):
            if let whole = Int64(exactly: value) { return json_object_new_int64(whole) }
            // json-c by itself would write 0.1 as 0.10000000000000001.
            return value.isFinite ? json_object_new_double_s(value, value.description) : nil
        case .string(let value): return json_object_new_string_len(value, Int32(value.utf8.count))
        case .array(let elements):
            let node = json_object_new_array_ext(Int32(max(elements.count, 1)))
            for element in elements { json_object_array_add(node, element.makeNode()) }
            return node
        case .object(let members):
            let node = json_object_new_object()
            for member in members { json_object_object_add(node, member.key, member.value.makeNode()) }
            return node
        }
    }
}
