import Foundation
import PackagePlugin

/// Builds a module of the runtime from generated copies of its sources.
///
/// In the copies, each public property announces its changes, and each class has its member table.
@main
struct OnionGenerate: BuildToolPlugin {
    func createBuildCommands(context: PluginContext, target: any Target) throws -> [Command] {
        guard let module = target.sourceModule else { return [] }
        let included = Set(module.sourceFiles.filter { $0.type == .source }.map(\.url.path))
        let sources = try FileManager.default.subpathsOfDirectory(atPath: module.directoryURL.path).sorted()
            .map { module.directoryURL.appending(path: $0) }
            .filter { $0.pathExtension == "swift" && !included.contains($0.path) }
        let folder = context.pluginWorkDirectoryURL
        // A copy cannot have the name of the file that its lines claim to be from.
        let names =
            sources.map { $0.deletingPathExtension().lastPathComponent + "+Copy.swift" } + ["MemberTables.swift"]
        return [
            .buildCommand(
                displayName: "Generating the member tables of \(module.moduleName)",
                executable: try context.tool(named: "OnionGenerator").url,
                arguments: ["module", module.moduleName, folder.path] + sources.map(\.path),
                inputFiles: sources, outputFiles: names.map { folder.appending(path: $0) })
        ]
    }
}
