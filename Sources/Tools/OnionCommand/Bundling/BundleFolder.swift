import Foundation

/// Fills the folder of one bundle. Of two files with one name, the first stays.
///
/// Foundation on Linux has no setting for the language, but always prefers a file that is not localised. So besides
/// the `.lproj` folders, the chosen language's files lie at the top.
struct BundleFolder {
    private let url: URL
    private let languages: [String]
    private let console: Console
    /// The bundle's `Info.plist`.
    var info: [String: Any] = [:]

    /// - Parameter languages: The language that is asked for, and the one that the app was written in.
    init(at url: URL, languages: [String], console: Console) throws {
        try FileManager.default.createDirectory(at: url, withIntermediateDirectories: true)
        (self.url, self.languages, self.console) = (url, languages, console)
    }

    /// Returns the project's file for each path in the bundle that the runtime is to read there.
    @discardableResult
    func add(_ resources: [String]) throws -> [String: String] {
        var copier = ResourceCopier(into: url, console: console)
        let files = resources.flatMap { $0.fileExtension == "lproj" ? $0.entries : [$0] }
        var tables = StringTables(console: console)
        var localized: [String: [String]] = [:]
        for (index, path) in files.enumerated() {
            let language = path.parentFolder.fileExtension == "lproj" ? path.parentFolder.fileStem : nil
            if tables.add(path, language: language) { continue }
            if let language {
                localized[language, default: []].append(path)
            } else {
                try copier.copy(
                    path, as: path.fileExtension == "xcassets" ? String(format: "%06d.xcassets", index) : path.fileName)
            }
        }
        let available = Set(localized.keys).union(tables.languages)
        for language in available {
            try FileManager.default.createDirectory(
                at: url.appending(path: language + ".lproj"), withIntermediateDirectories: true)
            for path in localized[language] ?? [] { try copier.copy(path, as: "\(language).lproj/\(path.fileName)") }
            for (name, table) in tables[language] { try write(table, as: "\(language).lproj/\(name).strings") }
        }
        let chosen = languages.map { Self.best(for: $0, among: available) }
        for language in [chosen[0] ?? chosen[1], StringTables.unlocalized, "Base", chosen[1]].compactMap({ $0 }) {
            for path in localized[language] ?? [] { try copier.copy(path, as: path.fileName) }
            for (name, table) in tables[language] { try write(table, as: "\(name).strings") }
        }
        return copier.originals
    }

    func write(_ list: [String: Any], as name: String) throws {
        guard !url.appending(path: name).path.fileExists else { return }
        // Once there is a translation, Foundation on Linux looks for every key of the Info.plist there alone.
        let list = name.fileName == "InfoPlist.strings" ? info.merging(list) { $1 } : list
        try PropertyListSerialization.data(fromPropertyList: list, format: .xml, options: 0)
            .write(to: url.appending(path: name), options: .withoutOverwriting)
    }

    /// `de-CH` falls back to `de`, and `pt` to `pt-BR`.
    static func best(for language: String, among available: Set<String>) -> String? {
        func parts(_ code: String) -> [Substring] {
            (code == "English" ? "en" : code).lowercased().split { $0 == "-" || $0 == "_" }
        }
        let wanted = parts(language)
        let kin = available.sorted().filter { parts($0).first == wanted.first }
        return kin.last { wanted.starts(with: parts($0)) } ?? kin.first
    }
}
