import Foundation
import OnionDocuments

/// Reads which projects and packages an `.xcworkspace` brings together.
enum XcodeWorkspace {
    /// The workspaces beside a project that have it as a member.
    static func all(around project: String) -> [String] {
        project.parentFolder.entries.filter { path in
            FileKind(of: path) == .workspace
                && (try? members(at: path))?.map(\.realPath).contains(project.realPath) == true
        }
    }

    static func members(at path: String) throws -> [String] {
        let file = path.following("contents.xcworkspacedata")
        let root = try Element(contentsOf: URL(typedPath: file))
        guard root.name == "Workspace" else { throw Problem("\(file):\(root.line): this is not an Xcode workspace") }
        func members(of group: Element, in folder: String) -> [String] {
            group.children.flatMap { child -> [String] in
                let parts = (child["location"] ?? "").split(separator: ":", maxSplits: 1).map(String.init)
                let base = parts.first == "group" ? folder : path.parentFolder
                let place = base.following(parts.dropFirst().first ?? "")
                return child.name == "Group" ? members(of: child, in: place) : [place]
            }
        }
        return members(of: root, in: path.parentFolder).filter {
            FileKind(of: $0) == .xcodeProject || $0.isPackageFolder
        }
    }
}
