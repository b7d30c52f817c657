import Foundation

/// Compiled screens, kept outside the user's tree under the hash of all that went into them.
///
/// Concurrent runs can share it: an entry is built in a folder of its own, and moved into place atomically.
struct BuildCache {
    /// An entry that has not been used for this long is deleted when another is built.
    private static let lifetime: TimeInterval = 7 * 86_400

    let folder: URL

    init(environment: [String: String] = ProcessInfo.processInfo.environment) {
        let setting = { (name: String) in environment[name].flatMap { $0.isEmpty ? nil : URL(fileURLWithPath: $0) } }
        let caches = setting("XDG_CACHE_HOME") ?? (setting("HOME") ?? .homeDirectory).appending(path: ".cache")
        folder = (setting("ONION_CACHE") ?? caches.appending(path: "onion")).appending(path: "screens")
    }

    /// The entry of this name. If there is none, `build` gets an empty folder and returns the file or folder it made there.
    func entry(named name: String, build: (URL) throws -> URL) throws -> URL {
        let entry = folder.appending(path: name)
        if FileManager.default.fileExists(atPath: entry.path) {
            utimes(entry.path, nil)
            return entry
        }
        let scratch: ScratchFolder
        do {
            scratch = try ScratchFolder(in: folder)
        } catch {
            throw Problem("cannot use the cache \(folder.path): \(error.cause). Set ONION_CACHE to another folder.")
        }
        defer { withExtendedLifetime(scratch) {} }
        removeStaleEntries()
        let built = try build(scratch.url)
        try Interruption.deferred { _ in
            // A folder that is in the way is another run's build of the same thing.
            guard rename(built.path, entry.path) == 0 || errno == ENOTEMPTY else {
                throw Problem("cannot write \(entry.path): \(String(cString: strerror(errno)))")
            }
        }
        return entry
    }

    /// An entry that is a folder to work in, and is made if need be.
    func folder(named name: String) throws -> URL {
        try entry(named: name) { scratch in
            // A folder with something in it is taken for another run's, and is not replaced.
            try Data().replaceFile(at: scratch.appending(path: "lock"))
            return scratch
        }
    }

    private func removeStaleEntries() {
        let entries = try? FileManager.default.contentsOfDirectory(at: folder, includingPropertiesForKeys: nil)
        for entry in entries ?? []
        where entry.pathExtension == "build" || entry.lastPathComponent.hasPrefix(ScratchFolder.prefix) {
            let used = try? entry.resourceValues(forKeys: [.contentModificationDateKey]).contentModificationDate
            if let used, -used.timeIntervalSinceNow > Self.lifetime { try? FileManager.default.removeItem(at: entry) }
        }
    }
}
