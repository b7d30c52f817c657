import Foundation

/// A new folder that is deleted with this object, or when the program is interrupted.
final class ScratchFolder {
    static let prefix: String = "building-"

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
            try? FileManager.default.removeItem(at: url)
            $0.folders.remove(url)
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
