import Foundation
import Synchronization

/// A bundle's strings table in one language, from its `.strings` and `.stringsdict` files or its string catalog.
///
/// As on iOS, each file comes whole from the first language that has it. A key that it lacks is not looked up in another.
package struct StringTable: Sendable {
    private static let loaded: Mutex<[[String]: StringTable]> = Mutex([:])

    private let entries: [String: StringEntry]

    package var isEmpty: Bool { entries.isEmpty }

    package var plainTexts: [String: String] {
        entries.compactMapValues { $0.text(on: .current, doubled: false) }
    }

    /// - Parameter folder: The bundle's folder of resources.
    package static func named(_ name: String?, inFolder folder: String, language: String? = nil) -> StringTable {
        let name = name.flatMap { $0.isEmpty ? nil : $0 } ?? "Localizable"
        let key = [folder, name, language ?? LanguageChoice.current.bundleLanguage]
        if let table = loaded.withLock({ $0[key] }) { return table }
        let table = StringTable(name, in: folder, BundleLocalizations.searchList(ofFolder: folder, language: key[2]))
        loaded.withLock { $0[key] = table }
        return table
    }

    private init(_ name: String, in folder: String, _ languages: [String]) {
        let folders = [folder] + languages.map { "\(folder)/\($0).lproj" }
        var files = ["strings", "stringsdict"].compactMap { type in
            folders.lazy.compactMap { Self.propertyList(at: "\($0)/\(name).\(type)") }.first
        }
        if files.isEmpty, let catalog = StringCatalog(at: "\(folder)/\(name).xcstrings") {
            let language = languages.first(where: catalog.languages.contains) ?? catalog.sourceLanguage
            files = [catalog.table(for: language)]
        }
        entries = files.reduce(into: [:]) { $0.merge($1.compactMapValues(StringEntry.init)) { $1 } }
    }

    /// Nil if the table lacks the key.
    package func text(forKey key: String) -> String? {
        entries[key]?.text(on: .current, doubled: LanguageChoice.current.doublesStrings)
    }

    /// What `Bundle.localizedString(forKey:value:table:)` returns.
    func text(forKey key: String, value: String?) -> String {
        if let text = text(forKey: key) { return text }
        let fallback = value.flatMap { $0.isEmpty ? nil : $0 } ?? key
        return LanguageChoice.current.doublesStrings ? fallback.doubled : fallback
    }

    static func propertyList(at path: String) -> [String: Any]? {
        guard let data = FileManager.default.contents(atPath: path) else { return nil }
        do {
            return data.isEmpty
                ? [:] : try PropertyListSerialization.propertyList(from: data, format: nil) as? [String: Any]
        } catch {
            RuntimeLog.warn("\(path): this is not a property list or a strings file")
            return nil
        }
    }
}
