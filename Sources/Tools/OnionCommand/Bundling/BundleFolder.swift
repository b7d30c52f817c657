import Foundation
import OnionFoundation

/// Fills the folder of one bundle. Of two files with one name, or two strings with one key, the first stays.
struct BundleFolder {
    private let url: URL
    private var copier: ResourceCopier
    /// By their paths in the bundle.
    private var tables: [String: StringTables.Table] = [:]
    /// Those of the target whose bundle this is, once they have been added.
    private var owner: TargetResources?
    private var catalogCount: Int = 0

    init(at url: URL, info: [String: Any], console: Console) throws {
        try FileManager.default.createDirectory(at: url, withIntermediateDirectories: true)
        self.url = url
        copier = ResourceCopier(into: url, console: console)
        try write(info, as: "Info.plist")
    }

    /// Adds a target's resources, in its own languages.
    mutating func add(_ resources: TargetResources) throws {
        try addUnlocalized(resources)
        for folder in resources.folders { try add(resources, from: [folder], as: folder) }
        owner = resources
    }

    /// Adds a framework's resources to the app's. It speaks only the app's languages, each as well as it can.
    mutating func add(_ resources: TargetResources, translatedInto languages: [String]) throws {
        try addUnlocalized(resources)
        guard !resources.folders.isEmpty else { return }
        for language in languages {
            try add(resources, from: resources.searchList(for: language), as: language)
        }
    }

    /// Writes the strings. Returns the project's file for each path in the bundle that the runtime is to read there.
    func finish() throws -> [String: String] {
        for (path, table) in tables { try write(table, as: path) }
        return copier.originals
    }

    private mutating func addUnlocalized(_ resources: TargetResources) throws {
        for path in resources.unlocalized {
            let isCatalog = path.fileExtension == "xcassets"
            if isCatalog { catalogCount += 1 }
            // Apps look for a Core Data model under the name of its compiled form.
            let compiled = ["xcdatamodeld": ".momd", "xcdatamodel": ".mom"][path.fileExtension].map {
                path.fileStem + $0
            }
            try copier.copy(
                path, as: isCatalog ? String(format: "%06d.xcassets", catalogCount) : compiled ?? path.fileName)
        }
        for (name, table) in resources.tables[StringTables.unlocalized] { merge(table, into: name) }
    }

    /// Takes each file from the first of some folders that has it.
    private mutating func add(_ resources: TargetResources, from folders: [String], as language: String) throws {
        let lproj = language + ".lproj"
        try FileManager.default.createDirectory(at: url.appending(path: lproj), withIntermediateDirectories: true)
        for path in folders.flatMap({ resources.localized[$0] ?? [] }) {
            try copier.copy(path, as: lproj.child(path.fileName))
        }
        for (name, table) in folders.flatMap({ resources.tables[$0] }).uniqued(by: \.key) {
            // A framework's table must not hide one of the same name that the app would have found in another folder.
            if tables[lproj.child(name)] == nil, let owner {
                let fallbacks = owner.searchList(for: language).compactMap { owner.tables[$0][name] }
                tables[lproj.child(name)] = fallbacks.first
            }
            merge(table, into: tables[name] == nil ? lproj.child(name) : name)
        }
    }

    private mutating func merge(_ table: StringTables.Table, into path: String) {
        tables[path, default: [:]].merge(table) { first, _ in first }
    }

    private func write(_ list: [String: Any], as name: String) throws {
        try PropertyListSerialization.data(fromPropertyList: list, format: .xml, options: 0)
            .write(to: url.appending(path: name))
    }
}
