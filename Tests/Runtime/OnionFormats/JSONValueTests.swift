import Foundation
import OnionFormats
import Testing

struct JSONValueTests {
    @Test func `comments and trailing commas are read, and what only looks like them stays text`() throws {
        let text = #"""
            // Before.
            {"a": [1, -1.5e-3, true, null,], /* Between. */ "b": "/* \u00e9\ud83c\udf55, */",} // After.
            """#
        let expected: JSONValue = [
            "a": [.number(1), .number(-0.0015), .bool(true), .null], "b": .string("/* é🍕, */"),
        ]
        #expect(try JSONValue(parsing: text, maximumDepth: 2) == expected)
    }

    @Test func `keys keep their order, a nil value is left out, and numbers are short`() {
        let numbers: JSONValue = .array([375, 0.1, -0.0, 1e20, .nan, .infinity].map(JSONValue.number))
        let value: JSONValue = ["z": numbers, "absent": nil, "a": .string("a/b")]
        #expect(value.text == #"{ "z": [ 375, 0.1, 0, 1e+20, null, null ], "a": "a/b" }"#)
    }

    @Test func `any text that is written is read back by Foundation`() throws {
        let texts = ["", "\"\\\n\r\t\0\u{1b}[31m\u{85}é\u{2028}😀"]
        #expect(try JSONDecoder().decode([String].self, from: Data(JSONValue(texts).indentedText.utf8)) == texts)
    }
}
