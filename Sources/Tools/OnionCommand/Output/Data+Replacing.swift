import Foundation

extension Data {
    /// Replaces the file atomically, so that nobody sees it half written.
    func replaceFile(at url: URL, makingFolders: Bool = false) throws {
        do {
            if makingFolders {
                try FileManager.default.createDirectory(
                    at: url.deletingLastPathComponent(), withIntermediateDirectories: true)
            }
            try Interruption.deferred { _ in try write(to: url, options: .atomic) }
        } catch {
            throw Problem("cannot write \(url.path): \(error.cause)")
        }
    }
}
