import Foundation
import OnionDocuments

/// A value in a flow's file, which knows its place for an error.
struct FlowValue: Sendable {
    let node: YAMLNode
    let file: String
    /// The command or the key that it belongs to.
    let name: String

    var isNull: Bool {
        if case .scalar(let text, isPlain: true) = node.content { ["", "~", "null"].contains(text) } else { false }
    }

    var isScalar: Bool {
        if case .scalar = node.content { true } else { false }
    }

    /// As it is written, on one line. Variables are not filled in, so no secret gets into a log.
    var source: String {
        switch node.content {
        case .scalar(let text, let isPlain): isPlain ? text : text.quoted
        case .list(let items): "[" + items.map { child($0).source }.joined(separator: ", ") + "]"
        case .map(let pairs):
            "{" + pairs.map { "\(child($0.key).source): \(child($0.value).source)" }.joined(separator: ", ") + "}"
        }
    }

    func error(_ message: String) -> DocumentError {
        DocumentError(file: file, line: node.line, cause: .badValue, message: message)
    }

    func text() throws -> String {
        guard case .scalar(let text, _) = node.content, !isNull else { throw error("\(name) needs a text") }
        return text
    }

    /// A lone value counts as a list of one.
    var items: [FlowValue] {
        if case .list(let items) = node.content { items.map { child($0) } } else { isNull ? [] : [self] }
    }

    /// The entries of a map in order, with those that `<<` merges in.
    func entries() throws -> [FlowValue] {
        guard case .map(let pairs) = node.content else {
            if isNull { return [] }
            throw error("\(name) needs keys with values")
        }
        let own = try pairs.map { FlowValue(node: $0.value, file: file, name: try child($0.key).text()) }
        var seen: Set<String> = []
        if let twin = own.first(where: { !seen.insert($0.name).inserted }) {
            throw twin.error("\(twin.name) is given twice")
        }
        let merged = try own.filter { $0.name == "<<" }.flatMap(\.items).flatMap { try $0.entries() }
        return merged.filter { seen.insert($0.name).inserted } + own.filter { $0.name != "<<" }
    }

    /// - Parameters:
    ///   - keys: Any other is refused.
    ///   - shorthand: The key that a lone text stands for.
    func fields(_ keys: [String], shorthand: String? = nil) throws -> FlowFields {
        let all =
            try isScalar && !isNull
            ? shorthand.map { [FlowValue(node: node, file: file, name: $0)] } ?? entries() : entries()
        if let odd = all.first(where: { !keys.contains($0.name) }) {
            throw odd.error("\(name): " + Spelling.refusal(of: odd.name, as: "key", among: keys))
        }
        return FlowFields(owner: self, all: all)
    }

    /// A value that may have `${…}` in it. One without is checked now.
    func parameter<Value>(_ expected: String, _ convert: @escaping @Sendable (String) -> Value?) throws
        -> FlowParameter<Value>
    {
        let text = try text()
        if !text.contains("${"), convert(text) == nil { throw error("\(name) needs \(expected), not '\(text)'") }
        return { player in
            guard let value = convert(try player.variables.fill(text)) else {
                throw StepFailure("\(name) needs \(expected)")
            }
            return value
        }
    }

    func string() throws -> FlowParameter<String> { try parameter("a text") { $0 } }

    func flag() throws -> FlowParameter<Bool> {
        try parameter("true or false") { ["true": true, "false": false][$0.lowercased()] }
    }

    func count(in range: ClosedRange<Int>) throws -> FlowParameter<Int> {
        try parameter("a whole number from \(range.lowerBound) to \(range.upperBound)") { text in
            Double(text.filter { $0 != "_" }).flatMap { Int(exactly: $0) }.flatMap { range.contains($0) ? $0 : nil }
        }
    }

    /// Maestro gives each time in milliseconds.
    func seconds() throws -> FlowParameter<Double> {
        let milliseconds = try count(in: 0...3_600_000)
        return { Double(try milliseconds($0)) / 1000 }
    }

    func word<Value: Sendable>(among words: KeyValuePairs<String, Value>) throws -> FlowParameter<Value> {
        try parameter("one of " + words.map(\.key).joined(separator: ", ")) { text in
            words.first { $0.key.lowercased() == text.lowercased() }?.value
        }
    }

    private func child(_ node: YAMLNode) -> FlowValue { FlowValue(node: node, file: file, name: name) }
}

/// Gives a value when its step is played.
typealias FlowParameter<Value> = @Sendable (FlowPlayer) throws -> Value

/// The checked keys of a command or a selector.
struct FlowFields {
    let owner: FlowValue
    let all: [FlowValue]

    subscript(key: String) -> FlowValue? { all.first { $0.name == key && !$0.isNull } }

    func required(_ key: String) throws -> FlowValue {
        guard let value = self[key] else { throw owner.error("\(owner.name) needs \(key)") }
        return value
    }
}
