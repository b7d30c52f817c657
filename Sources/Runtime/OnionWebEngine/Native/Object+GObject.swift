import OnionGLib
import OnionSystem

extension Object {
    /// GObject's numbers for two fundamental types.
    private static let booleanType: UInt = 5 << 2
    private static let objectType: UInt = 20 << 2

    /// Makes an object with one property that can only be set at the start.
    static func make(_ type: UInt, _ property: String, _ value: Object) -> Object {
        withValue(of: objectType) { holder in
            Native.g_value_set_object(holder, value)
            defer { Native.g_object_unref(value) }
            return [property].withCStrings { Native.g_object_new_with_properties(type, 1, $0, holder) }
        }
    }

    func set(_ property: String, _ flag: Bool) {
        Self.withValue(of: Self.booleanType) { holder in
            Native.g_value_set_boolean(holder, flag ? 1 : 0)
            Native.g_object_set_property(self, property, holder)
        }
    }

    /// The contents of a `SoupMessageHeaders`.
    var headers: [String: String] {
        typealias Found = UserData<[String: String]>
        let found: Object = Found.retain([:])
        let visit: Native.HeaderVisitor = { name, value, found in
            Found.at(found).value.merge([String(cString: name): String(cString: value)]) { "\($0), \($1)" }
        }
        Native.soup_message_headers_foreach(self, visit, found)
        return Found.release(found)
    }

    /// The contents of a `GError`.
    var failure: LoadFailure {
        LoadFailure(
            domain: String(native: Native.g_quark_to_string(load(as: Int32.self))) ?? "",
            code: Int(load(fromByteOffset: 4, as: Int32.self)),
            message: String(native: load(fromByteOffset: 8, as: Native.Text?.self)) ?? "")
    }

    private static func withValue<Result>(of type: UInt, _ body: (Object) -> Result) -> Result {
        var value: (UInt64, UInt64, UInt64) = (0, 0, 0)
        return withUnsafeMutablePointer(to: &value) { body(Native.g_value_init($0, type)) }
    }
}
