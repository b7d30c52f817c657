import Foundation
import OnionFormats

/// A flow's variables, and the filling in of `${…}`. Anything more than a name is JavaScript.
final class FlowVariables {
    /// The bytes that may be filled into one text. A variable that doubles at each turn stops here.
    private static let lengthLimit: Int = 1_000_000

    /// Maestro's own clipboard, which is not the phone's.
    var copiedText: String?
    private var values: [String: String]
    private var engine: ScriptEngine?
    private var seed: UInt64 = 1

    init(_ values: [String: String]) { self.values = values }

    func scope(adding environment: [(name: String, value: String)], _ body: () throws -> Void) throws {
        let outer = values
        defer { values = outer }
        for (name, value) in environment { values[name] = try fill(value, allowsUndefined: true) }
        try body()
    }

    func fill(_ text: String, allowsUndefined: Bool = false) throws -> String {
        guard text.contains("${") else { return text }
        var length = 0
        return try text.replacing(/(\\?)\$\{([^$]*)\}/) { match in
            guard match.1.isEmpty else { return "${\(match.2)}" }
            let value = try value(of: match.2.trimmingCharacters(in: .whitespaces), allowsUndefined: allowsUndefined)
            length += value.utf8.count
            guard length <= Self.lengthLimit else {
                throw StepFailure("its variables are longer than the limit of \(Self.lengthLimit / 1_000_000) MB")
            }
            return value
        }
    }

    func isTrue(_ text: String) throws -> Bool {
        let value = try fill(text, allowsUndefined: true).trimmingCharacters(in: .whitespaces).lowercased()
        return !["", "false", "undefined", "null", "nan"].contains(value) && Double(value) != 0
    }

    func run(_ script: String) throws { _ = try evaluate(script) }

    /// The same numbers in every run, so that pictures repeat.
    func randomNumber(below limit: Int) -> Int {
        seed = seed &* 6_364_136_223_846_793_005 &+ 1_442_695_040_888_963_407
        return Int(seed >> 33) % limit
    }

    private func value(of code: String, allowsUndefined: Bool) throws -> String {
        if let value = code == "maestro.copiedText" ? copiedText : values[code] { return value }
        guard code == code.asIdentifier, !["true", "false", "null"].contains(code) else { return try evaluate(code) }
        guard allowsUndefined else { throw StepFailure("\(code) has no value. Give it one with --env \(code)=…") }
        return "undefined"
    }

    private func evaluate(_ code: String) throws -> String {
        let engine = try engine ?? ScriptEngine()
        self.engine = engine
        let names = String(decoding: try JSONEncoder().encode(values), as: UTF8.self)
        let result = try engine.evaluate(
            "maestro.copiedText = \(JSONValue(copiedText).text); __evaluate(\(names), \(JSONValue.string(code).text))")
        copiedText =
            try engine.evaluate("typeof maestro.copiedText") == "string"
            ? try engine.evaluate("maestro.copiedText") : nil
        return result
    }
}
