import Foundation

/// `EXCLUDED_SOURCE_FILE_NAMES` and `INCLUDED_SOURCE_FILE_NAMES`, which apply to the files of every build phase.
struct FileNameFilter {
    private let excluded: [String]
    private let included: [String]

    /// - Parameter folder: The project's, which `$(SRCROOT)` stands for.
    init(settings: BuildSettings, folder: String) {
        func patterns(_ key: String) -> [String] {
            settings.words(key).map { $0.hasPrefix("./") ? folder.following($0) : $0 }
        }
        excluded = patterns("EXCLUDED_SOURCE_FILE_NAMES")
        included = patterns("INCLUDED_SOURCE_FILE_NAMES")
    }

    func keeps(_ path: String) -> Bool { !Self.matches(path, excluded) || Self.matches(path, included) }

    /// A pattern is for the last parts of a path, as many as it has itself.
    private static func matches(_ path: String, _ patterns: [String]) -> Bool {
        patterns.contains { pattern in
            let parts = pattern.split(separator: "/")
            let end = path.split(separator: "/").suffix(parts.count).joined(separator: "/")
            return fnmatch(parts.joined(separator: "/"), end, FNM_PATHNAME) == 0
        }
    }
}
