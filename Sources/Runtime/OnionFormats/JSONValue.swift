/// A JSON value, which json-c reads and writes.
///
/// Foundation's decoder crashes on malformed numbers such as `0x0x`. Its encoder reorders keys, and refuses the
/// nesting of a deep view hierarchy.
///
///     let view: JSONValue = ["class": .string(name), "id": id.map(JSONValue.string), "subviews": []]
package enum JSONValue: Equatable, Sendable {
    package struct Member: Equatable, Sendable {
        package let key: String
        package let value: JSONValue
    }

    case null
    case bool(Bool)
    /// One that is not finite is written as `null`.
    case number(Double)
    case string(String)
    case array([JSONValue])
    case object([Member])

    package init(_ number: Int?) { self = number.map { .number(Double($0)) } ?? .null }

    package init(_ string: String?) { self = string.map(JSONValue.string) ?? .null }

    package init(_ strings: [String]) { self = .array(strings.map(JSONValue.string)) }

    /// Nil unless this is an object that has the key.
    package subscript(key: String) -> JSONValue? { members?.first { $0.key == key }?.value }

    /// Nil unless this is an object.
    package var members: [Member]? {
        if case .object(let members) = self { members } else { nil }
    }
}

extension JSONValue: ExpressibleByArrayLiteral, ExpressibleByDictionaryLiteral {
    package init(arrayLiteral elements: JSONValue...) { self = .array(elements) }

    /// The keys keep their order. One whose value is nil is left out.
    package init(dictionaryLiteral members: (String, JSONValue?)...) {
        self = .object(members.compactMap { key, value in value.map { Member(key: key, value: $0) } })
    }
}
