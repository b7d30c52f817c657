import Foundation
import OnionDocuments
import OnionFoundation

/// The translations in one target's `.strings`, `.stringsdict` and `.xcstrings` files, as Xcode compiles them.
struct StringTables {
    /// A text or a dictionary of variants for each key.
    typealias Table = [String: Any]

    /// The language of a table that is in no `.lproj` folder.
    static let unlocalized: String = ""

    private let console: Console
    private var tables: [String: [String: Table]] = [:]

    init(console: Console) { self.console = console }

    var languages: [String] { tables.keys.filter { $0 != Self.unlocalized } }

    /// A language's tables, by the names of their files in the bundle.
    subscript(language: String) -> [String: Table] { tables[language] ?? [:] }

    /// Adds a file if it holds translations, and returns whether it does. A damaged one gives a warning.
    mutating func add(_ path: String, language: String?) -> Bool {
        do {
            switch path.fileExtension {
            case "strings", "stringsdict":
                let name = "\(path.fileStem).\(path.fileExtension)"
                merge(try PropertyList.dictionary(at: path), into: name, language: language ?? Self.unlocalized)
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
        let catalog = try document.decode(StringCatalog.self)
        // Each becomes the name of a folder.
        if let odd = catalog.languages.filter({ $0.wholeMatch(of: /[A-Za-z0-9_@=-]{1,64}/) == nil }).min() {
            throw document.error(at: [odd], "\(String(odd.prefix(64)).debugDescription) is not a language code")
        }
        for language in catalog.languages {
            let table = catalog.table(for: language)
            // Both files are made, so that neither is taken from another language.
            merge(table.filter { $0.value is String }, into: path.fileStem + ".strings", language: language)
            merge(table.filter { !($0.value is String) }, into: path.fileStem + ".stringsdict", language: language)
        }
    }

    private mutating func merge(_ table: Table, into name: String, language: String) {
        tables[language, default: [:]][name, default: [:]].merge(table) { first, _ in first }
    }
}
