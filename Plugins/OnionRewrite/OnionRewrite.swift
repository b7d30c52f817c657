import Foundation
import PackagePlugin

/// Compiles iOS sources on Linux: each Swift file that a target's manifest excludes is rewritten, and its copy built.
@main
struct OnionRewrite: BuildToolPlugin {
    /// The fields of `RewriteOrder`, which a plugin cannot import.
    private struct Order: Encodable {
        struct Module: Encodable {
            let name: String
            let sources: [String]
        }

        let module: Module
        let dependencies: [Module]
        let importable: [String]
        let outputs: [String]
    }

    func createBuildCommands(context: PluginContext, target: any Target) throws -> [Command] {
        let dependencies = target.recursiveTargetDependencies
        guard dependencies.contains(where: { $0.name == "UIKit" }), let module = target.sourceModule else {
            Diagnostics.error("\(target.name) must depend on Onion's UIKit product to use OnionRewrite")
            return []
        }
        let sources = excludedSources(of: module)
        guard !sources.isEmpty else {
            Diagnostics.warning("\(target.name) excludes no Swift file, so OnionRewrite has nothing to rewrite")
            return []
        }
        let others = dependencies.compactMap(\.sourceModule)
            .map { Order.Module(name: $0.moduleName, sources: excludedSources(of: $0)) }.filter { !$0.sources.isEmpty }
        // The compiler wants each file of a module to have a name of its own.
        let folder = context.pluginWorkDirectoryURL
        let outputs = sources.enumerated().map { number, path in
            folder.appending(path: "\(URL(filePath: path).deletingPathExtension().lastPathComponent)+\(number).swift")
        }
        let order = Order(
            module: Order.Module(name: module.moduleName, sources: sources), dependencies: others,
            importable: dependencies.map { $0.sourceModule?.moduleName ?? $0.name },
            outputs: outputs.map(\.path))
        let orderFile = folder.appending(path: "order.json")
        try write(order, to: orderFile)
        return [
            .buildCommand(
                displayName: "Rewriting \(target.name) for Linux",
                executable: try context.tool(named: "OnionRewriteMain").url,
                arguments: [orderFile.path],
                inputFiles: [orderFile] + (sources + others.flatMap(\.sources)).map { URL(filePath: $0) },
                outputFiles: outputs)
        ]
    }

    private func excludedSources(of module: any SourceModuleTarget) -> [String] {
        let included = Set(module.sourceFiles.map { $0.url.resolvingSymlinksInPath().path })
        var visited: Set<String> = []
        func sources(at url: URL) -> [String] {
            let path = url.resolvingSymlinksInPath().path
            guard visited.insert(path).inserted, !included.contains(path) else { return [] }
            guard let names = try? FileManager.default.contentsOfDirectory(atPath: path) else {
                return url.pathExtension == "swift" && url.lastPathComponent != "Package.swift" ? [path] : []
            }
            return names.filter { !$0.hasPrefix(".") }.sorted().flatMap { sources(at: url.appending(path: $0)) }
        }
        return sources(at: module.directoryURL)
    }

    /// An unchanged order keeps its date, so that the rewrite does not run again.
    private func write(_ order: Order, to url: URL) throws {
        let encoder = JSONEncoder()
        encoder.outputFormatting = .sortedKeys
        let data = try encoder.encode(order)
        if (try? Data(contentsOf: url)) != data { try data.write(to: url) }
    }
}
