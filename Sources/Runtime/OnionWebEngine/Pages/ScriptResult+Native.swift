import Foundation

extension ScriptResult {
    /// - Parameter value: A `JSCValue`.
    init(value: Object) {
        if Native.jsc_value_is_undefined(value) != 0 {
            self = .undefined
        } else if Native.jsc_value_is_number(value) != 0, !Native.jsc_value_to_double(value).isFinite {
            self = .nonFinite("\(Native.jsc_value_to_double(value))")
        } else if Native.jsc_value_is_object(value) != 0, Native.jsc_value_object_is_instance_of(value, "Date") != 0,
            Native.jsc_value_to_double(value).isFinite
        {
            self = .date(Date(timeIntervalSince1970: Native.jsc_value_to_double(value) / 1000))
        } else if let json = Native.jsc_value_to_json(value, 0) {
            self = .json(String(cString: json.assumingMemoryBound(to: CChar.self)))
            Native.g_free(json)
        } else {
            Native.jsc_context_clear_exception(Native.jsc_value_get_context(value))
            self = .unsupportedType
        }
    }

    init(failure: LoadFailure?) {
        let invalidResult: Int = 601
        self = failure?.code == invalidResult ? .unsupportedType : .exception(failure?.message ?? "")
    }

    func decoded<Value: Decodable>() -> Value? {
        guard case .json(let json) = self else { return nil }
        return try? JSONDecoder().decode(Value.self, from: Data(json.utf8))
    }
}
