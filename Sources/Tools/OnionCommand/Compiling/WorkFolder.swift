import Foundation
import OnionRewriteOrders
import OnionSystem

/// The cache's folder for the rewritten copies and object files of a module. They outlast the run, so that the next
/// edit compiles only what it touches. One run at a time has the folder.
final class WorkFolder {
    let url: URL

    private let lock: Descriptor
    private var hasCompiled: Bool = false

    init(key: String, cache: BuildCache = BuildCache()) throws {
        url = try cache.folder(named: key + ".work.build")
        // Children inherit the lock, so a compiler that outlives a killed run keeps the next one out until it ends.
        let number = open(url.appending(path: "lock").path, O_RDWR)
        guard number >= 0 else { throw Problem("cannot use \(url.path): \(String(cString: strerror(errno)))") }
        lock = Descriptor(number)
        while flock(number, LOCK_EX) != 0, errno == EINTR {}
    }

    /// Runs the compiler, and gives it the path for its record of what is up to date.
    ///
    /// A run that ends before the compiler has succeeded leaves objects that this record does not describe. The next
    /// run then starts afresh.
    func compiling(afresh: Bool, _ compile: (_ record: URL) throws -> [CompileError]) throws -> [CompileError] {
        let (records, marker) = (url.appending(path: "records"), url.appending(path: "unfinished"))
        let isFirst = !exchange(&hasCompiled, with: true)
        if afresh || isFirst && marker.path.fileExists { try? FileManager.default.removeItem(at: records) }
        try FileManager.default.createDirectory(at: records, withIntermediateDirectories: true)
        try Data().replaceFile(at: marker)
        let errors = try compile(records.appending(path: "module.swiftdeps"))
        if errors.isEmpty { try FileManager.default.removeItem(at: marker) }
        return errors
    }
}
