import Foundation

/// The folder that `--out` names.
struct OutputFolder {
    let url: URL

    var sheet: URL { url.appendingPathComponent("index.html") }

    /// Makes the folder if need be. Refuses one whose `index.html` is somebody else's work.
    init(path: String) throws {
        url = URL(fileURLWithPath: path, isDirectory: true)
        do {
            try FileManager.default.createDirectory(at: url, withIntermediateDirectories: true)
        } catch {
            throw Problem("--out \(path): cannot make the folder: \(error.cause)")
        }
        guard FileManager.default.isWritableFile(atPath: url.path) else {
            throw Problem("--out \(path): the folder cannot be written to")
        }
        if let page = try? Data(contentsOf: sheet), page.range(of: Data(Page.signature.utf8)) == nil {
            throw Problem("--out \(path): the folder holds an index.html that onion did not write. Choose another.")
        }
    }
}
