import Foundation
import OnionDocuments

/// The translations in `.strings`, `.stringsdict` and `.xcstrings` files, as plain tables for each language.
///
/// Foundation on Linux cannot choose among plural forms, so each of those gives its `other` form.
struct StringTables {
    /// The language of a table that is in no `.lproj` folder.
    static let unlocalized: String = ""

    /// A string catalog, or a part of one: they nest.
    private struct Entry: Decodable {
        var sourceLanguage: String?
        var strings: [String: Entry]?
        var localizations: [String: Entry]?
        var stringUnit: [String: String]?
        var variations: [String: [String: Entry]]?
        var substitutions: [String: Entry]?
        var formatSpecifier: String?

        var text: String? {
            let forms = variations?["plural"] ?? variations?["device"]
            let text = stringUnit?["value"] ?? (forms?["iphone"] ?? forms?["other"])?.text
            return (substitutions ?? [:]).reduce(text) { text, part in
                let form = part.value.text?.replacing("%arg", with: "%" + (part.value.formatSpecifier ?? "@"))
                return text?.replacing("%#@\(part.key)@", with: form ?? "")
            }
        }
    }

    private let console: Console
    private var tables: [String: [String: [String: String]]] = [:]

    init(console: Console) { self.console = console }

    var languages: [String] { tables.keys.filter { $0 != Self.unlocalized } }

    /// A language's tables by name.
    subscript(language: String) -> [String: [String: String]] { tables[language] ?? [:] }

    /// Adds a file if it holds translations, and returns whether it does. A damaged one gives a warning.
    mutating func add(_ path: String, language: String?) -> Bool {
        do {
            switch path.fileExtension {
            case "strings":
                merge(
                    try PropertyList.dictionary(at: path).compactMapValues { $0 as? String }, from: path,
                    language: language)
            case "stringsdict":
                merge(
                    try PropertyList.dictionary(at: path).compactMapValues(Self.otherForm), from: path,
                    language: language)
                warnOfPlurals(in: path.fileName)
            case "xcstrings": try addCatalog(at: path)
            default: return false
            }
        } catch {
            console.warn("\(error)")
        }
        return true
    }

    private mutating func addCatalog(at path: String) throws {
        let document = try JSONDocument(contentsOf: URL(typedPath: path))
        let catalog = try document.decode(Entry.self)
        guard let entries = catalog.strings else {
            throw Problem("\(path): this is not a string catalog: it has no strings")
        }
        let languages = Set(
            entries.values.flatMap { ($0.localizations ?? [:]).keys } + [catalog.sourceLanguage ?? "en"])
        // Each becomes the name of a folder.
        if let odd = languages.filter({ $0.wholeMatch(of: /[A-Za-z0-9_@=-]{1,64}/) == nil }).min() {
            throw document.error(at: [odd], "\(String(odd.prefix(64)).debugDescription) is not a language code")
        }
        for language in languages {
            merge(entries.compactMapValues { $0.localizations?[language]?.text }, from: path, language: language)
        }
        let units = entries.values.flatMap { ($0.localizations ?? [:]).values }
        if units.contains(where: { $0.variations?["plural"] != nil || $0.substitutions != nil }) {
            warnOfPlurals(in: path.fileName)
        }
    }

    private mutating func merge(_ table: [String: String], from path: String, language: String?) {
        tables[language ?? Self.unlocalized, default: [:]][path.fileStem, default: [:]].merge(table) { first, _ in first
        }
    }

    private func warnOfPlurals(in name: String) {
        console.warn("\(name): plural rules are not supported yet, so every count gets the form 'other'")
    }

    private static func otherForm(_ entry: Any) -> String? {
        guard let entry = entry as? [String: Any] else { return nil }
        return entry.reduce(entry["NSStringLocalizedFormatKey"] as? String) { text, part in
            guard let form = (part.value as? [String: Any])?["other"] as? String else { return text }
            return text?.replacing("%#@\(part.key)@", with: form)
        }
    }
}
