import Foundation

/// Fetches a file's bytes, refusing what is too large before reading it.
enum SourceFile {
    static let compiledAdvice: String = "Onion reads the .storyboard or .xib that it was compiled from"

    static func read(_ url: URL) throws(UnlocatedError) -> Data {
        try check(url)
        do {
            return try Data(contentsOf: url)
        } catch {
            throw UnlocatedError(.unreadable, "the file cannot be read: \(error.localizedDescription)")
        }
    }

    /// Refuses all but a readable, regular file that is within the limit.
    static func check(_ url: URL) throws(UnlocatedError) {
        var status = stat()
        guard stat(url.path, &status) == 0 else { throw unreadable() }
        if ["nib", "storyboardc"].contains(url.pathExtension) {
            throw UnlocatedError(.compiled, "this is a compiled \(url.pathExtension); \(compiledAdvice)")
        }
        guard status.st_mode & S_IFMT == S_IFREG else {
            throw UnlocatedError(.unreadable, "this is not a regular file")
        }
        guard status.st_size <= DocumentLimits.fileBytes else {
            throw UnlocatedError(
                .limit, "the file is larger than the limit of \(DocumentLimits.fileBytes / 1_000_000) MB")
        }
        guard access(url.path, R_OK) == 0 else { throw unreadable() }
    }

    private static func unreadable() -> UnlocatedError {
        UnlocatedError(.unreadable, "the file cannot be read: \(String(cString: strerror(errno)))")
    }
}

extension Data {
    /// Reads any file of a project. A pipe or a device is refused, and so is a file over the limit.
    package init(projectFile url: URL) throws(DocumentError) {
        do { self = try SourceFile.read(url) } catch { throw error.located(in: url.relativePath) }
    }
}
