import Foundation
import OnionFoundation

/// A temporary `.app` folder with copies of an app's resources, laid out as Xcode would. It becomes `Bundle.main`.
final class AppBundle {
    /// An empty file, which stands for the app's program.
    static let executableName: String = "onion-app"

    let url: URL
    let localizations: BundleLocalizations
    /// Whether the app is for iPad alone.
    let isForPadOnly: Bool

    private let scratch: ScratchFolder

    /// Nil if there is nothing but documents, which are read where they are.
    init?(targets: [Target], console: Console) throws {
        let resources = targets.reversed().flatMap(\.resources)
        guard let app = targets.last,
            targets.contains(where: { !$0.module.sources.isEmpty })
                || resources.contains(where: { FileKind(of: $0) != .document })
        else { return nil }
        scratch = try Self.makeScratchFolder()
        url = scratch.url.appending(path: app.module.name + ".app")
        var info = InfoPlist.contents(for: app, console: console)
        info["CFBundleExecutable"] = Self.executableName
        info[Bundle.frameworksKey] = targets.dropLast().compactMap { $0.settings["PRODUCT_BUNDLE_IDENTIFIER"] }
        isForPadOnly = info["UIDeviceFamily"] as? [Int] == [2]
        let sorted = targets.map { TargetResources(of: $0, console: console) }
        // The app's own files say which languages it has. Libraries that are shown without an app have all of theirs.
        let allowsMixing = info["CFBundleAllowMixedLocalizations"] as? Bool == true
        let speakers = zip(targets, sorted).filter {
            $0.0.name == app.name || allowsMixing || app.kind != .app && !$0.0.module.isDependency
        }
        localizations = BundleLocalizations(folders: speakers.flatMap(\.1.folders), info: info)
        do {
            var main = try BundleFolder(at: url, info: info, console: console)
            try Data().write(to: url.appending(path: Self.executableName))
            var originals: [String: String] = [:]
            for (target, resources) in zip(targets, sorted) {
                guard let name = target.module.resourceBundle else { continue }
                let own = ["CFBundleDevelopmentRegion": target.settings["DEVELOPMENT_LANGUAGE"] ?? "en"]
                var folder = try BundleFolder(at: url.appending(path: name), info: own, console: console)
                try folder.add(resources)
                originals.merge(try folder.finish()) { $1 }
            }
            // `Bundle(for:)` is the main bundle for every class, so frameworks' resources go there too, behind the app's.
            try main.add(sorted[sorted.count - 1])
            for resources in sorted.dropLast().reversed() {
                try main.add(resources, translatedInto: localizations.names)
            }
            originals.merge(try main.finish()) { $1 }
            try writeTable(of: originals)
        } catch {
            throw Problem("cannot create the app bundle in \(scratch.url.path): \(error.cause)")
        }
    }

    /// Its paths start at the bundle, so that it holds for a copy of the bundle too.
    private func writeTable(of originals: [String: String]) throws {
        let start = url.path.utf8.count + 1
        let table = originals.map { (String(Substring($0.utf8.dropFirst(start))), $1) }
        try JSONEncoder().encode(Dictionary(table) { $1 }).write(to: url.appending(path: ProjectFiles.tableName))
    }

    /// The cache comes first, since a system's temporary folder may be small, or held in memory.
    private static func makeScratchFolder() throws -> ScratchFolder {
        for parent in [BuildCache().folder, FileManager.default.temporaryDirectory] {
            if let folder = try? ScratchFolder(in: parent) { return folder }
        }
        throw Problem("cannot use the cache \(BuildCache().folder.path). Set ONION_CACHE to another folder.")
    }
}
