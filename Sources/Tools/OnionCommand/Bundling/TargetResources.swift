import Foundation
import OnionFoundation

/// A target's resources, sorted by language.
struct TargetResources {
    private(set) var unlocalized: [String] = []
    private(set) var tables: StringTables
    /// By the names of their `.lproj` folders.
    private(set) var localized: [String: [String]] = [:]
    private let developmentLanguage: String

    init(of target: Target, console: Console) {
        tables = StringTables(console: console)
        developmentLanguage = target.settings["DEVELOPMENT_LANGUAGE"] ?? "en"
        for path in target.resources.flatMap({ $0.fileExtension == "lproj" ? $0.entries : [$0] }) {
            let language = path.parentFolder.fileExtension == "lproj" ? path.parentFolder.fileStem : nil
            if tables.add(path, language: language) { continue }
            if let language { localized[language, default: []].append(path) } else { unlocalized.append(path) }
        }
    }

    /// The names of its `.lproj` folders, with `Base`.
    var folders: [String] { Set(localized.keys).union(tables.languages).sorted() }

    /// The folders that it would search if it were a bundle of its own, and the app ran in some language.
    func searchList(for language: String) -> [String] {
        let own = BundleLocalizations(folders: folders, info: ["CFBundleDevelopmentRegion": developmentLanguage])
        return own.preferred(for: language) + ["Base", own.development]
    }
}
