import Foundation
import Synchronization

extension URL {
    /// The folder in which the user typed paths, for a process that has left it. Nil for the current folder.
    package static let baseOfTypedPaths: Mutex<URL?> = Mutex(nil)

    /// A file's URL whose `relativePath`, which messages use, is the path as the user typed it.
    package init(typedPath path: String) {
        self.init(
            fileURLWithPath: path.hasPrefix("~") ? "./" + path : path, isDirectory: false,
            relativeTo: path.hasPrefix("/") ? nil : Self.baseOfTypedPaths.withLock { $0 })
    }
}
