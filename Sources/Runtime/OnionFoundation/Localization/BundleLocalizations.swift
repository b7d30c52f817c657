import Foundation
import Synchronization

/// The languages that a bundle has.
package struct BundleLocalizations: Sendable {
    private static let known: Mutex<[String: BundleLocalizations]> = Mutex([:])
    private static let searchLists: Mutex<[[String]: [String]]> = Mutex([:])

    /// The development language first. `Base` is not a language.
    package let names: [String]
    /// Whether frameworks may use a language that the app itself lacks.
    package let allowsMixing: Bool

    package var development: String { names[0] }

    /// - Parameter info: The bundle's `Info.plist`.
    package init(folders: [String], info: [String: Any]) {
        let stated = info["CFBundleDevelopmentRegion"] as? String ?? ""
        let listed = Set(folders + (info["CFBundleLocalizations"] as? [String] ?? [])).sorted().filter {
            $0.lowercased() != "base" && !$0.isEmpty && !$0.contains("/")
        }
        let code = stated.isEmpty || stated.contains("/") ? "en" : stated
        let development = LanguageTag.matches(for: code, among: listed).first ?? code
        names = [development] + listed.filter { $0 != development }
        allowsMixing = info["CFBundleAllowMixedLocalizations"] as? Bool ?? false
    }

    /// Those of the bundle whose resources are in a folder.
    package static func of(folder: String) -> BundleLocalizations {
        if let found = known.withLock({ $0[folder] }) { return found }
        let entries = (try? FileManager.default.contentsOfDirectory(atPath: folder)) ?? []
        let lprojs = entries.filter { $0.hasSuffix(".lproj") }.map { String($0.dropLast(".lproj".count)) }
        // SwiftPM on Linux copies a string catalog as it is.
        let catalogs = entries.filter { $0.hasSuffix(".xcstrings") }.compactMap { StringCatalog(at: folder + "/" + $0) }
        var info = StringTable.propertyList(at: folder + "/Info.plist") ?? [:]
        info["CFBundleDevelopmentRegion"] = info["CFBundleDevelopmentRegion"] ?? catalogs.first?.sourceLanguage
        let found = BundleLocalizations(folders: lprojs + catalogs.flatMap(\.languages), info: info)
        known.withLock { $0[folder] = found }
        return found
    }

    package func has(_ language: String) -> Bool { !LanguageTag.matches(for: language, among: names).isEmpty }

    /// The localizations for a language, or else the development language.
    package func preferred(for language: String) -> [String] {
        let matches = LanguageTag.matches(for: language, among: names)
        return matches.isEmpty ? [development] : matches
    }

    /// The `.lproj` folders in which a file is looked for, in order.
    package static func searchList(ofFolder folder: String, language: String) -> [String] {
        if let list = searchLists.withLock({ $0[[folder, language]] }) { return list }
        let bundle = of(folder: folder)
        let preferred = bundle.preferred(for: language)
        let list = preferred + ["Base"] + (preferred.contains(bundle.development) ? [] : [bundle.development])
        searchLists.withLock { $0[[folder, language]] = list }
        return list
    }
}
