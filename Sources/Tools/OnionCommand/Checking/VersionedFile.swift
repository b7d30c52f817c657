import Foundation
import OnionDocuments

/// Reads the JSON files that are Onion's own, each of which starts with the version of its format.
enum VersionedFile {
    static let version: Int = 1

    private struct Head: Decodable {
        let version: Int?
    }

    static func read<Value: Decodable>(_ type: Value.Type, at path: String) throws -> Value {
        let found = try decode(Head.self, at: path).version
        guard found == version else {
            let cause = found.map { "its format is version \($0), and this onion reads" } ?? "it needs"
            throw Problem("\(path): \(cause) \"version\": \(version)")
        }
        return try decode(type, at: path)
    }

    private static func decode<Value: Decodable>(_ type: Value.Type, at path: String) throws -> Value {
        guard !path.isFolder else { throw Problem("\(path): this is a folder") }
        do {
            return try JSONFile.decode(type, from: Data(contentsOf: URL(fileURLWithPath: path)))
        } catch {
            throw Problem("\(path): \((error as? JSONFile.Failure)?.description ?? error.cause)")
        }
    }
}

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
