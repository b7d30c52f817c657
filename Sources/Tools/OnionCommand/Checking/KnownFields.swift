/// An object's fields. A misspelt one is an error, since a waiver that lost a condition would waive too much.
struct KnownFields {
    private struct Key: CodingKey {
        let stringValue: String
        var intValue: Int? { nil }

        init(stringValue: String) { self.stringValue = stringValue }
        init?(intValue: Int) { nil }
    }

    private let container: KeyedDecodingContainer<Key>

    init(_ decoder: any Decoder, _ names: [String]) throws {
        container = try decoder.container(keyedBy: Key.self)
        guard
            let key = container.allKeys.filter({ !names.contains($0.stringValue) }).min(by: {
                $0.stringValue < $1.stringValue
            })
        else { return }
        let advice = "There are: \(names.joined(separator: ", "))"
        let problem = Problem(unknown: "key", key.stringValue, among: names, otherwise: advice)
        throw DecodingError.dataCorruptedError(forKey: key, in: container, debugDescription: problem.description)
    }

    func optional<Value: Decodable>(_ name: String) throws -> Value? {
        try container.decodeIfPresent(Value.self, forKey: Key(stringValue: name))
    }

    func required<Value: Decodable>(_ name: String) throws -> Value {
        try container.decode(Value.self, forKey: Key(stringValue: name))
    }
}
