import Foundation
import PackagePlugin

/// Builds a module of the runtime from generated copies of its sources.
///
/// In the copies, each public property announces its changes, and each class has its member table. Protocols get their
/// optional methods, and open classes the initializers that can be called through a type.
///
/// For `OnionRuntimeIndex`, it lists the public API of all those modules instead.
@main
struct OnionGenerate: BuildToolPlugin {
    func createBuildCommands(context: PluginContext, target: any Target) throws -> [Command] {
        guard let module = target.sourceModule else { return [] }
        if module.moduleName == "OnionRuntimeIndex" { return [try indexCommand(in: context)] }
        let included = Set(module.sourceFiles.filter { $0.type == .source }.map(\.url.path))
        let sources = try swiftFiles(in: module.directoryURL).filter { !included.contains($0.path) }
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

    /// The index takes in the modules that apps import: those with an `Exports.swift`, and every framework.
    private func indexCommand(in context: PluginContext) throws -> Command {
        let runtime = context.package.directoryURL.appending(path: "Sources/Runtime")
        let exporting = try entries(of: runtime).filter {
            $0.lastPathComponent == "OnionFoundation"
                || FileManager.default.fileExists(atPath: $0.appending(path: "Exports.swift").path)
        }
        let frameworks = try entries(of: runtime.appending(path: "Frameworks")).filter(\.hasDirectoryPath)
        let modules = exporting + frameworks
        let output = context.pluginWorkDirectoryURL.appending(path: "ModuleInterface+All.swift")
        return .buildCommand(
            displayName: "Indexing the runtime's API", executable: try context.tool(named: "OnionGenerator").url,
            arguments: ["index", output.path] + modules.map(\.path), inputFiles: try modules.flatMap(swiftFiles),
            outputFiles: [output])
    }

    private func entries(of folder: URL) throws -> [URL] {
        try FileManager.default.contentsOfDirectory(atPath: folder.path).sorted().map {
            folder.appending(path: $0, directoryHint: .checkFileSystem)
        }
    }

    private func swiftFiles(in folder: URL) throws -> [URL] {
        try FileManager.default.subpathsOfDirectory(atPath: folder.path).filter { $0.hasSuffix(".swift") }.sorted()
            .map { folder.appending(path: $0) }
    }
}
