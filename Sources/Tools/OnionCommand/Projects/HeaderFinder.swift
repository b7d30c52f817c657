import Foundation
import OnionDocuments

/// Follows the `#import` and `#include` lines of a target's headers, as far as they stay within the project.
struct HeaderFinder {
    private let target: Target
    /// The targets whose headers `<Module/Name.h>` may mean.
    private let modules: [Target]
    private let console: Console
    private var seen: Set<String> = []
    private var found: [String] = []

    /// The headers that a target shows to Swift, each after those that it imports.
    static func headers(of target: Target, among targets: [Target], console: Console) -> [String] {
        let linked = targets.filter { target.module.dependencies.contains($0.module.name) }
        var finder = HeaderFinder(target: target, modules: [target] + linked, console: console)
        for path in target.headers.exposed where path.fileExists { finder.add(path) }
        return finder.found
    }

    private mutating func add(_ start: String) {
        // A list and not recursion, since a chain of headers may be of any length.
        var pending = [(path: start, isRead: false)]
        while let (path, isRead) = pending.popLast() {
            if isRead {
                found.append(path)
            } else if seen.insert(path.realPath).inserted {
                do {
                    pending += [(path, true)] + (try imports(of: path)).reversed().map { ($0, false) }
                } catch {
                    console.warn("\(error)")
                }
            }
        }
    }

    private func imports(of path: String) throws -> [String] {
        let directive = /\s*+#\s*+(?:import|include)\s*+(["<])([^">]++)[">]/
        // Old headers often have a copyright sign in another encoding, which Clang passes over too.
        return try Data(projectFile: URL(typedPath: path)).split { $0 == 0x0A || $0 == 0x0D }
            .filter { $0.contains(UInt8(ascii: "#")) }
            .compactMap { String(decoding: $0, as: UTF8.self).prefixMatch(of: directive) }
            .compactMap { locate(String($0.2), isQuoted: $0.1 == "\"", from: path) }
    }

    private func locate(_ name: String, isQuoted: Bool, from importer: String) -> String? {
        let beside = isQuoted ? [importer.parentFolder, importer.realPath.parentFolder] : []
        let direct = (beside + target.headers.searchPaths).lazy.map { $0.following(name) }
        // An absolute search path leads to the headers of a Mac, and must not find this machine's.
        if let path = direct.first(where: { $0.fileExists && !$0.isFolder && !$0.hasPrefix("/usr/include/") }) {
            return path
        }
        let owners = modules.filter { isQuoted || [$0.name, $0.module.name].contains(name.parentFolder) }
        let listed = owners.flatMap(\.headers.own) + (isQuoted ? target.headers.ofProject : [])
        let wanted = name.fileName.lowercased()
        return listed.first { $0.fileName.lowercased() == wanted && $0.fileExists }
    }
}
