import Foundation

/// Xcode's build settings, from the project's level up to the target's.
struct BuildSettings {
    /// In bytes. A setting that doubles at each turn stops here.
    static let lengthLimit: Int = 1_000_000
    /// For one value, however deep they lie. Settings that refer to each other in a circle stop here.
    private static let substitutionLimit: Int = 64

    private var values: [String: String]

    init(_ values: [String: String] = [:]) { self.values = values }

    /// A setting with its references filled in. Nil if that leaves nothing.
    subscript(key: String) -> String? {
        values[key].map(expand).flatMap { $0.isEmpty ? nil : $0 }
    }

    func words(_ key: String) -> [String] {
        (self[key] ?? "").split(whereSeparator: \.isWhitespace).map { String($0).replacing("\"", with: "") }
    }

    /// The settings with this prefix, keyed by the rest of their names.
    func all(withPrefix prefix: String) -> [String: String] {
        values.keys.filter { $0.hasPrefix(prefix) }.reduce(into: [:]) {
            $0[String($1.dropFirst(prefix.count))] = self[$1]
        }
    }

    /// Fills in `$(NAME)`, `${NAME}` and `$(NAME:modifier)`, innermost first.
    func expand(_ text: String) -> String {
        var budget = Self.substitutionLimit
        return expand(text, budget: &budget)
    }

    private func expand(_ text: String, budget: inout Int) -> String {
        var text = text
        while budget > 0, text.utf8.count <= Self.lengthLimit, text.utf8.contains(UInt8(ascii: "$")) {
            guard let match = text.firstMatch(of: /\$[({]([^$(){}:]*)(?::([^$(){}]*))?[)}]/) else { break }
            budget -= 1
            var value = values[String(match.1)] ?? ""
            if let modifier = match.2 {
                // A modifier applies to the finished value, which no longer needs this setting.
                var others = self
                others.values[String(match.1)] = nil
                value = Self.modify(others.expand(value, budget: &budget), as: modifier)
            }
            text.replaceSubrange(match.range, with: value)
        }
        return text
    }

    /// Applies a level of settings over these. Conditional settings apply if they are for the iOS SDK.
    mutating func override(with level: [String: Any]) {
        for key in level.keys.sorted() {
            let value = (level[key] as? [String])?.joined(separator: " ") ?? level[key] as? String ?? ""
            set(key, to: value)
        }
    }

    /// Returns false, and changes nothing, if the value would be too long with what it inherits.
    @discardableResult
    mutating func set(_ key: String, to value: String) -> Bool {
        let name = String(key.prefix { $0 != "[" })
        guard name == key || key.contains("sdk=iphoneos") || key.contains("config=Debug") else { return true }
        let inherited = values[name] ?? ""
        let parts = ["$(inherited)", "${inherited}", "$(\(name))"].reduce([value]) { parts, reference in
            parts.flatMap { $0.components(separatedBy: reference) }
        }
        let length = parts.reduce((parts.count - 1) * inherited.utf8.count) { $0 + $1.utf8.count }
        guard length <= Self.lengthLimit else { return false }
        values[name] = parts.joined(separator: inherited)
        return true
    }

    private static func modify(_ value: String, as modifier: Substring) -> String {
        switch modifier {
        case "c99extidentifier", "identifier": value.asIdentifier
        case "rfc1034identifier": String(value.map { $0.isLetter || $0.isNumber || $0 == "." ? $0 : "-" })
        case "lower": value.lowercased()
        case "upper": value.uppercased()
        default: value.isEmpty && modifier.hasPrefix("default=") ? String(modifier.dropFirst("default=".count)) : value
        }
    }
}
