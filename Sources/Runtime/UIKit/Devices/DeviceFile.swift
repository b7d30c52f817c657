import OnionDocuments

/// The checked fields of one object in a device's JSON file. A field that is absent reads as nil.
struct DeviceFile {
    private enum Value: Decodable {
        case number(CGFloat)
        case text(String)
        case numbers([CGFloat])
        case object([String: Value])
        case other

        init(from decoder: any Decoder) throws {
            let value = try decoder.singleValueContainer()
            if let number = try? value.decode(CGFloat.self) {
                self = .number(number)
            } else if let text = try? value.decode(String.self) {
                self = .text(text)
            } else if let numbers = try? value.decode([CGFloat].self) {
                self = .numbers(numbers)
            } else {
                self = (try? value.decode([String: Value].self)).map(Value.object) ?? .other
            }
        }
    }

    private let document: JSONDocument
    private var keys: [String] = []
    private var fields: [String: Value]

    init(_ document: JSONDocument) throws(DocumentError) {
        (self.document, fields) = (document, try document.decode([String: Value].self))
    }

    func section(_ key: String) throws(DocumentError) -> DeviceFile {
        guard case .object(let inner) = fields[key] else { throw error(key, "must be an object with a safeArea") }
        var section = self
        (section.keys, section.fields) = (keys + [key], inner)
        return section
    }

    func text(_ key: String) throws(DocumentError) -> String? {
        guard let value = fields[key] else { return nil }
        guard case .text(let text) = value, !text.unicodeScalars.contains(where: { $0.value < 0x20 }) else {
            throw error(key, "must be one line of text")
        }
        return text
    }

    func word(_ key: String, among words: [String]) throws(DocumentError) -> String? {
        guard let word = try text(key) else { return nil }
        guard words.contains(word) else { throw error(key, "must be one of \(words.joined(separator: ", "))") }
        return word
    }

    func number(_ key: String, in range: ClosedRange<CGFloat>) throws(DocumentError) -> CGFloat? {
        guard let value = fields[key] else { return nil }
        guard case .number(let number) = value, range.contains(number) else {
            throw error(key, "must be a number \(Self.words(for: range))")
        }
        return number
    }

    func numbers(_ key: String, count: Int, in range: ClosedRange<CGFloat>) throws(DocumentError) -> [CGFloat]? {
        guard let value = fields[key] else { return nil }
        guard case .numbers(let numbers) = value, numbers.count == count, numbers.allSatisfy(range.contains) else {
            throw error(key, "must be a list of \(count) numbers \(Self.words(for: range))")
        }
        return numbers
    }

    /// A misspelt key would otherwise pass for a figure that is left to be estimated.
    func refuseKeys(but known: [String]) throws(DocumentError) {
        guard let key = fields.keys.filter({ !known.contains($0) }).min() else { return }
        throw error(key, "is not known. The keys here are \(known.joined(separator: ", "))")
    }

    func error(_ key: String, _ predicate: String) -> DocumentError {
        document.error(at: keys + [key], "\((keys + [key]).joined(separator: ".").debugDescription) \(predicate)")
    }

    private static func words(for range: ClosedRange<CGFloat>) -> String {
        "from \(Int(range.lowerBound)) to \(Int(range.upperBound))"
    }
}
