import Foundation

/// An `.xcstrings` file, and what Xcode compiles it to.
package struct StringCatalog: Decodable, Sendable {
    package struct Entry: Decodable, Sendable {
        package let extractionState: String?
        package let generatesSymbol: Bool?
        let localizations: [String: Unit]?
    }

    /// A translation, or a variant or a substitution within one.
    struct Unit: Decodable, Sendable {
        struct Text: Decodable {
            let state: String?
            let value: String?
        }

        let stringUnit: Text?
        /// By `plural` or `device`, and then by category.
        let variations: [String: [String: Unit]]?
        let substitutions: [String: Unit]?
        let argNum: Int?
        let formatSpecifier: String?

        var forms: [String: String]? { variations?["plural"]?.compactMapValues(\.stringUnit?.value) }

        var sample: String? {
            stringUnit?.value ?? forms?["other"] ?? variations?["device"]?["other"]?.sample
        }
    }

    private enum CodingKeys: String, CodingKey {
        case statedLanguage = "sourceLanguage"
        case entries = "strings"
    }

    private let statedLanguage: String?
    package let entries: [String: Entry]

    package var sourceLanguage: String { statedLanguage ?? "en" }

    package var languages: Set<String> {
        entries.values.reduce(into: [sourceLanguage]) { $0.formUnion(($1.localizations ?? [:]).keys) }
    }

    /// For each key its text, or the dictionary that a `.stringsdict` file would have.
    package func table(for language: String) -> [String: Any] {
        entries.reduce(into: [:]) { table, entry in
            guard let unit = entry.value.localizations?[language] else { return }
            let isUntranslated = unit.stringUnit?.state == "new" && unit.stringUnit?.value?.isEmpty != false
            if !isUntranslated { table[entry.key] = Self.compiled(unit, key: entry.key, substitutions: [:]) }
        }
    }

    /// The arguments that a key's text takes, in order. A plural's has its name as a label.
    package func arguments(ofKey key: String) -> [FormatSpecifier] {
        let unit = entries[key]?.localizations?[sourceLanguage]
        let all = FormatSpecifier.all(in: unit?.sample ?? key).compactMap { specifier -> FormatSpecifier? in
            guard let name = specifier.variable else { return specifier }
            let substitution = unit?.substitutions?[name]
            var argument = FormatSpecifier.all(in: "%" + (substitution?.formatSpecifier ?? "lld")).first
            argument?.position = substitution?.argNum ?? specifier.position
            argument?.label = name
            return argument
        }
        return Dictionary(grouping: all) { $0.position ?? 0 }.sorted { $0.key < $1.key }.map(\.value[0])
    }

    private static func compiled(_ unit: Unit, key: String, substitutions outer: [String: Unit]) -> Any? {
        let substitutions = outer.merging(unit.substitutions ?? [:]) { $1 }
        if let devices = unit.variations?["device"] {
            let variants = devices.compactMapValues { compiled($0, key: key, substitutions: substitutions) }
            return ["NSStringDeviceSpecificRuleType": variants]
        }
        func numbered(_ text: String) -> String {
            FormatSpecifier.rewriting(text) { specifier, position in
                var numbered = specifier
                numbered.position = specifier.variable.flatMap { substitutions[$0]?.argNum } ?? position
                return numbered.text
            }
        }
        var fields: [String: Any] = substitutions.mapValues { part in
            let argument = "%" + (part.argNum.map { "\($0)$" } ?? "") + (part.formatSpecifier ?? "@")
            return rule((part.forms ?? [:]).mapValues { $0.replacing("%arg", with: argument) })
        }
        if let forms = unit.forms {
            // The whole text varies by its first number.
            let candidates = FormatSpecifier.all(in: forms["other"] ?? "") + FormatSpecifier.all(in: key)
            let position = candidates.first { $0.isInteger || $0.isFloatingPoint }?.position ?? 1
            fields["value"] = rule(forms.mapValues(numbered))
            fields["NSStringLocalizedFormatKey"] = "%\(position)$#@value@"
            return fields
        }
        guard let text = unit.stringUnit?.value else { return nil }
        guard !substitutions.isEmpty else { return FormatSpecifier.rewriting(text) { specifier, _ in specifier.text } }
        fields["NSStringLocalizedFormatKey"] = numbered(text)
        return fields
    }

    private static func rule(_ forms: [String: String]) -> [String: String] {
        forms.merging(["NSStringFormatSpecTypeKey": "NSStringPluralRuleType"]) { $1 }
    }
}

extension StringCatalog {
    /// Nil if there is no such file, and with a warning if it is damaged.
    init?(at path: String) {
        guard let data = FileManager.default.contents(atPath: path) else { return nil }
        do {
            self = try JSONDecoder().decode(StringCatalog.self, from: data)
        } catch {
            RuntimeLog.warn("\(path): this is not a string catalog: \(error)")
            return nil
        }
    }
}
