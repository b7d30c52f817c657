import Foundation
import OnionDocuments

/// Decides which project a folder stands for. A repository may have several, and often keeps them in a subfolder.
struct ProjectFinder {
    /// How many folders down a project is looked for.
    private static let depth: Int = 2
    /// The projects in these are other people's.
    private static let dependencyFolders: Set<String> = ["Pods", "Carthage", "SourcePackages", "node_modules"]

    let folder: String
    /// If not, a package is a plain folder.
    let takesPackages: Bool
    let context: Project.Context

    /// The project with the app, or with the target or scheme that is asked for. Nil for a plain folder.
    ///
    /// The nearest app comes first, then a library at the top, and only then an example app.
    func project() throws -> Project? {
        let levels = levels
        let xcode = levels.map(Self.xcodeProjects)
        let isExample = { (path: String) in path.realPath.path(from: folder).soundsLikeExample }
        let top = try read(xcode[0])
        if let project = choose(among: top) { return project }
        for paths in xcode.dropFirst() {
            if let project = choose(among: try read(paths.filter { !isExample($0) })) { return project }
        }
        if folder.isPackageFolder, takesPackages { return try Project(at: folder, context: context) }
        if let library = top.first { return library }
        if folder.isPackageFolder { return nil }
        for paths in xcode.dropFirst() {
            let examples = paths.filter(isExample)
            if let project = choose(among: try read(examples)) { return project }
        }
        let packages = takesPackages ? levels.joined().filter(\.isPackageFolder) : []
        let library = (packages.map { ($0, $0) } + xcode.joined().map { ($0, $0.parentFolder) }).first {
            holdsAllCode($0.1)
        }
        return try library.map { try Project(at: $0.0, context: context) }
    }

    /// The manifests of XcodeGen and Tuist in it, each with the command that makes its Xcode project.
    var generatorManifests: [(path: String, tool: String, command: String)] {
        levels.joined().flatMap(\.entries).compactMap { path in
            guard ["project.yml", "project.yaml", "Project.swift"].contains(path.fileName),
                let text = try? TextFile(contentsOf: URL(typedPath: path)).text
            else { return nil }
            if path.fileExtension == "swift" {
                return text.contains("import ProjectDescription") ? (path, "Tuist", "tuist generate") : nil
            }
            return text.contains(/(?m)^(?:targets|include):/) ? (path, "XcodeGen", "xcodegen generate") : nil
        }
    }

    /// The folder, its subfolders, and theirs.
    private var levels: [[String]] {
        guard !FileTree.isWrapper(folder) else { return [[]] }
        return (0..<Self.depth).reduce(into: [[folder]]) { levels, level in
            levels.append(
                levels[level].flatMap(\.entries).filter {
                    $0.isFolder && !FileTree.isWrapper($0) && !Self.dependencyFolders.contains($0.fileName)
                })
        }
    }

    /// The workspaces in some folders, and the projects that are in none of them.
    private static func xcodeProjects(in folders: [String]) -> [String] {
        let entries = folders.flatMap(\.entries)
        let workspaces = entries.filter { FileKind(of: $0) == .workspace }
        let members = Set(workspaces.flatMap { (try? XcodeWorkspace.members(at: $0)) ?? [] }.map(\.realPath))
        return workspaces + entries.filter { FileKind(of: $0) == .xcodeProject && !members.contains($0.realPath) }
    }

    /// A generated project is often checked in without its main file, and is then no project at all.
    private func read(_ paths: [String]) throws -> [Project] {
        try paths.filter { $0.child("project.pbxproj").fileExists || $0.child("contents.xcworkspacedata").fileExists }
            .map { try Project(at: $0, context: context) }
    }

    /// Of several apps or sets of tests the largest is taken, since the others tend to be its tools and trials.
    private func choose(among projects: [Project]) -> Project? {
        if projects.first?.hasChoice != nil { return projects.first { $0.hasChoice == true } }
        let apps = projects.compactMap { project in
            let targets = context.choice.isForTests ? project.tests : Array(project.apps.prefix(1))
            return targets.isEmpty ? nil : (project: project, size: targets.flatMap(\.files).count)
        }
        guard let chosen = apps.max(by: { $0.size < $1.size })?.project else { return nil }
        let others = apps.map(\.project.path).filter { $0 != chosen.path }
        if !others.isEmpty {
            context.console.note(
                "Using \(chosen.path). For another \(context.choice.isForTests ? "project" : "app"), give its path: \(others.joined(separator: ", "))"
            )
        }
        return chosen
    }

    /// Whether nothing would be lost by taking a subfolder for the whole. Loose files beside a library may be its app.
    private func holdsAllCode(_ subfolder: String) -> Bool {
        FileTree.files(under: folder, console: context.console) { $0 == subfolder }.allSatisfy {
            $0 == subfolder || ![.swift, .document].contains(FileKind(of: $0))
        }
    }
}
