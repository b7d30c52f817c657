import Foundation
import OnionFormats

/// The checked fields of one object in a file of Onion's own: a device, a configuration or a baseline.
///
/// A field that is absent or null reads as nil.
package struct JSONObject {
    private let document: JSONDocument
    /// The keys that lead to this object.
    private var trail: [String] = []
    /// In a list, the marker of each object before this one.
    private var earlier: Repeated<String> = repeatElement("", count: 0)
    /// The prefix of its keys in error messages, such as `portrait.`.
    private var name: String = ""
    private var fields: JSONValue

    /// Reads a file, which must state this version of its format.
    package init(contentsOf url: URL, version: Int) throws(DocumentError) {
        document = try JSONDocument(contentsOf: url)
        fields = document.root
        guard fields.members != nil else { throw document.error(at: [], "the file must hold a JSON object") }
        guard case .number(let found) = fields["version"] else { throw error("version", "must be \(version)") }
        guard found == Double(version) else {
            throw error("version", "must be \(version), the only one that this Onion reads")
        }
    }

    package func object(_ key: String) throws(DocumentError) -> JSONObject? {
        try field(key, "must be an object") { inner($0, at: key, after: repeatElement("", count: 0)) }
    }

    /// - Parameters:
    ///   - key: The list's.
    ///   - marker: A key that each of the objects has, by which an error finds the line of one.
    package func objects(_ key: String, markedBy marker: String) throws(DocumentError) -> [JSONObject]? {
        try list(key, "must be a list of objects") { inner($1, at: key, after: repeatElement(marker, count: $0)) }
    }

    package func text(_ key: String) throws(DocumentError) -> String? { try field(key, "must be a string", Self.text) }

    package func texts(_ key: String) throws(DocumentError) -> [String]? {
        try list(key, "must be a list of strings") { Self.text(in: $1) }
    }

    package func word(_ key: String, among words: [String]) throws(DocumentError) -> String? {
        guard let word = try text(key) else { return nil }
        try refuse([word], at: key, as: key, unless: words)
        return word
    }

    package func number(_ key: String, in range: ClosedRange<CGFloat>) throws(DocumentError) -> CGFloat? {
        try field(key, "must be a number \(Self.words(for: range))") { Self.number(in: $0, range) }
    }

    package func numbers(_ key: String, count: Int, in range: ClosedRange<CGFloat>) throws(DocumentError) -> [CGFloat]?
    {
        let demand = "must be a list of \(count) numbers \(Self.words(for: range))"
        let numbers = try list(key, demand) { Self.number(in: $1, range) }
        guard (numbers?.count ?? count) == count else { throw error(key, demand) }
        return numbers
    }

    /// Throws for an unknown key. Otherwise a misspelt key would look like an omitted one, and its waiver would match
    /// too much.
    package func refuseKeys(but known: [String]) throws(DocumentError) {
        for key in (fields.members ?? []).map(\.key) { try refuse([key], at: key, as: "key", unless: known) }
    }

    /// Throws for the first of a field's words that is not known.
    package func refuse(_ words: [String], at key: String, as kind: String, unless known: [String])
        throws(DocumentError)
    {
        guard let word = words.first(where: { !known.contains($0) }) else { return }
        throw document.error(at: path(to: key), Spelling.refusal(of: word, as: kind, among: known))
    }

    package func error(_ key: String, _ predicate: String) -> DocumentError {
        document.error(at: path(to: key), "\((name + key).debugDescription) \(predicate)")
    }

    private func path(to key: String) -> [String] { trail + earlier + [key] }

    private func field<Result>(_ key: String, _ demand: String, _ convert: (JSONValue) -> Result?) throws(DocumentError)
        -> Result?
    {
        let value = fields[key] ?? .null
        if case .null = value { return nil }
        guard let result = convert(value) else { throw error(key, demand) }
        return result
    }

    private func list<Item>(_ key: String, _ demand: String, _ convert: (Int, JSONValue) -> Item?) throws(DocumentError)
        -> [Item]?
    {
        try field(key, demand) { value in
            guard case .array(let values) = value else { return nil }
            let items = values.enumerated().compactMap(convert)
            return items.count == values.count ? items : nil
        }
    }

    private func inner(_ value: JSONValue, at key: String, after markers: Repeated<String>) -> JSONObject? {
        guard value.members != nil else { return nil }
        var inner = self
        inner.trail = path(to: key)
        inner.earlier = markers
        inner.name = name + key + "."
        inner.fields = value
        return inner
    }

    private static func text(in value: JSONValue) -> String? {
        if case .string(let text) = value { text } else { nil }
    }

    private static func number(in value: JSONValue, _ range: ClosedRange<CGFloat>) -> CGFloat? {
        if case .number(let number) = value, range.contains(CGFloat(number)) { CGFloat(number) } else { nil }
    }

    private static func words(for range: ClosedRange<CGFloat>) -> String {
        "from \(Int(range.lowerBound)) to \(Int(range.upperBound))"
    }
}
