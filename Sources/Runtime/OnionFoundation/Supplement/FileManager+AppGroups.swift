import Foundation
import Synchronization

extension FileManager {
    /// Where the containers of app groups are made. Nil outside the app's sandbox.
    package static let appGroupsFolder: Mutex<URL?> = Mutex(nil)

    /// An app in its sandbox counts as a member of every group. Other code is a member of none, and gets nil.
    public func containerURL(forSecurityApplicationGroupIdentifier groupIdentifier: String) -> URL? {
        guard let groups = Self.appGroupsFolder.withLock({ $0 }), !["", ".", ".."].contains(groupIdentifier),
            !groupIdentifier.utf8.contains(UInt8(ascii: "/"))
        else { return nil }
        let container: URL = groups.appending(path: groupIdentifier, directoryHint: .isDirectory)
        guard !fileExists(atPath: container.path) else { return container }
        do {
            for folder in ["Library/Caches", "Library/Preferences"] {
                try createDirectory(at: container.appending(path: folder), withIntermediateDirectories: true)
            }
        } catch {
            return nil
        }
        return container
    }
}
