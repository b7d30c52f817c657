import Foundation

/// Leads from the app's bundle, which is a copy, back to the project.
///
/// The runtime reads storyboards, xibs and asset catalogues there, so that a message names the file to edit.
package enum ProjectFiles {
    /// A JSON file in the bundle, with the project's path for each path in the bundle that has one.
    package static let tableName: String = ".project-files.json"

    private static let root: [String] = Bundle.main.bundleURL.resolvingSymlinksInPath().pathComponents
    private static let table: [String: String] = {
        let data: Data? = try? Data(contentsOf: Bundle.main.bundleURL.appending(path: tableName))
        return data.flatMap { try? JSONDecoder().decode([String: String].self, from: $0) } ?? [:]
    }()

    /// The file or folder that `url` stands for, or else its own real path.
    package static func original(of url: URL) -> URL {
        let real: URL = url.resolvingSymlinksInPath()
        let parts: [String] = real.pathComponents
        guard parts.starts(with: root), let path = table[parts.dropFirst(root.count).joined(separator: "/")] else {
            return real
        }
        return URL(fileURLWithPath: path)
    }
}
