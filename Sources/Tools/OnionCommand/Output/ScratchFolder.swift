import Foundation

/// A new folder that is deleted with this object, or when the program is interrupted.
final class ScratchFolder {
    static let prefix: String = "building-"
    private static let removalAttempts: Int = 50

    let url: URL

    init(in parent: URL) throws {
        let url = parent.appending(path: Self.prefix + UUID().uuidString)
        try Interruption.deferred {
            try FileManager.default.createDirectory(at: url, withIntermediateDirectories: true)
            $0.folders.insert(url)
        }
        self.url = url
    }

    deinit {
        Interruption.deferred {
            Self.remove(url)
            $0.folders.remove(url)
        }
    }

    /// Also deletes folders that an app has made read-only.
    static func remove(_ url: URL) {
        func unlock(_ path: String) {
            var status = stat()
            guard lstat(path, &status) == 0, status.st_mode & S_IFMT == S_IFDIR, chmod(path, 0o700) == 0 else { return }
            for name in (try? FileManager.default.contentsOfDirectory(atPath: path)) ?? [] { unlock(path.child(name)) }
        }
        // Foundation also gives up when another process deletes a file first, as a window does with its app's folders.
        for _ in 0..<removalAttempts {
            guard (try? FileManager.default.removeItem(at: url)) == nil, url.path.fileExists else { return }
            unlock(url.path)
        }
    }

    static func temporary() throws -> ScratchFolder {
        let parent = FileManager.default.temporaryDirectory
        do { return try ScratchFolder(in: parent) } catch {
            throw Problem("cannot make a folder in \(parent.path): \(error.cause). Set TMPDIR to another folder.")
        }
    }

    /// The variables for one of Swift's tools, which leave temporary files. They then go with this folder.
    var toolEnvironment: [String: String] { ProcessInfo.processInfo.environment.merging(["TMPDIR": url.path]) { $1 } }
}
