import Foundation

/// A temporary `.app` folder with links to an app's resources, laid out as Xcode would.
///
/// It also holds this program. Foundation takes the folder of the running program for `Bundle.main`, so in a worker
/// that is started from here the app's code finds its files without being changed.
final class AppBundle {
    let executable: URL

    private let scratch: ScratchFolder

    /// Nil if there is nothing but documents, which are read where they are.
    init?(targets: [Target], language: String?, console: Console) throws {
        let resources = targets.reversed().flatMap(\.resources)
        guard let app = targets.last,
            targets.contains(where: { !$0.module.sources.isEmpty })
                || resources.contains(where: { FileKind(of: $0) != .document })
        else { return nil }
        scratch = try Self.makeScratchFolder()
        let folder = scratch.url.appending(path: app.module.name + ".app")
        executable = folder.appending(path: "onion-app")
        do {
            var info = InfoPlist.contents(for: app, console: console)
            info["CFBundleExecutable"] = executable.lastPathComponent
            let languages = [language ?? "en", info["CFBundleDevelopmentRegion"] as? String ?? "en"]
            let main = try BundleFolder(at: folder, languages: languages, console: console)
            try main.write(info, as: "Info.plist")
            // A link to the same file is instant, but cannot cross file systems.
            if link(Installation.executable.path, executable.path) != 0 {
                try FileManager.default.copyItem(at: Installation.executable, to: executable)
            }
            if FileManager.default.fileExists(atPath: Installation.libraries.path) {
                let link = folder.appending(path: Installation.libraries.lastPathComponent)
                try FileManager.default.createSymbolicLink(at: link, withDestinationURL: Installation.libraries)
            }
            for target in targets {
                guard let name = target.module.resourceBundle else { continue }
                let own = [languages[0], target.settings["DEVELOPMENT_LANGUAGE"] ?? "en"]
                try BundleFolder(at: folder.appending(path: name), languages: own, console: console).add(
                    target.resources)
            }
            // `Bundle(for:)` is the main bundle for every class, so frameworks' resources go there too, behind the app's.
            try main.add(resources)
        } catch {
            throw Problem("cannot lay out the app in \(scratch.url.path): \(error.cause)")
        }
    }

    /// Makes an empty home folder and returns the variables that lead Foundation there, so that each screen finds
    /// the app freshly installed, and its defaults and documents stay out of the user's own home.
    func makeHome() -> [String: String] {
        let home = scratch.url.appending(path: "Home-\(UUID().uuidString)")
        try? FileManager.default.createDirectory(
            at: home.appending(path: "Documents"), withIntermediateDirectories: true)
        return ["CFFIXED_USER_HOME": home.path, "XDG_CONFIG_HOME": home.path, "XDG_DATA_HOME": home.path]
    }

    /// The cache comes first, since a system may forbid running programs from its temporary folder.
    private static func makeScratchFolder() throws -> ScratchFolder {
        for parent in [BuildCache().folder, FileManager.default.temporaryDirectory] {
            if let folder = try? ScratchFolder(in: parent) { return folder }
        }
        throw Problem("cannot use the cache \(BuildCache().folder.path). Set ONION_CACHE to another folder.")
    }
}
