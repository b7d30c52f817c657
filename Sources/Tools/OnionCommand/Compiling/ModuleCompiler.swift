import Foundation
import OnionRewriteOrders

/// Runs the rewriter and the compiler for one module, in a folder of the cache.
///
/// The shared object links nothing of ours. It binds to the runtime and library that this program exports, and to
/// the modules loaded before it.
struct ModuleCompiler {
    private static let options: [String] = [
        "-emit-library", "-emit-module", "-parse-as-library", "-Onone", "-whole-module-optimization",
        "-suppress-warnings", "-diagnostic-style=llvm", "-no-color-diagnostics", "-enable-bare-slash-regex",
        "-package-name", "Project",
        // `onion check` finds the line of a mistake from the stack.
        "-gline-tables-only",
    ]

    private let module: SourceModule
    private let dependencies: [BuiltModule]
    private let scratch: URL

    /// The folder of what is worth keeping.
    var products: URL { scratch.appending(path: "products") }

    init(module: SourceModule, dependencies: [BuiltModule], scratch: URL) throws {
        (self.module, self.dependencies, self.scratch) = (module, dependencies, scratch)
        let needed = [
            Installation.modules.appending(path: "UIKit.swiftmodule"), Installation.rewriter,
            Installation.runtimeSources,
        ]
        if let missing = needed.first(where: { !FileManager.default.fileExists(atPath: $0.path) }) {
            throw Problem(
                "building Swift needs \(missing.path). Use 'make release' to build onion, and 'make install' to move it."
            )
        }
        try FileManager.default.createDirectory(at: products, withIntermediateDirectories: true)
    }

    func rewrite(_ sources: [String], omitting previews: [String]) throws -> RewriteReport {
        let (orderFile, reportFile) = (scratch.appending(path: "order.json"), scratch.appending(path: "report.json"))
        var order = RewriteOrder(
            module: RewriteOrder.Module(name: module.name, sources: sources), runtime: Installation.runtimeSources.path,
            outputs: copies(of: sources))
        order.dependencies = dependencies.map { RewriteOrder.Module(name: $0.name, sources: $0.outcome.sources) }
        order.importable = Installation.moduleNames.sorted()
        (order.resourceBundle, order.omittedPreviews, order.report) = (module.resourceBundle, previews, reportFile.path)
        try JSONEncoder().encode(order).replaceFile(at: orderFile)

        let rewriter = try ChildProcess(Installation.rewriter.path, [orderFile.path])
        let output = String(decoding: rewriter.readAllOutput(), as: UTF8.self)
        guard rewriter.wait() == .exited(0) else {
            throw Problem("cannot rewrite \(module.name): \(output.prefix(2000))")
        }
        return try JSONDecoder().decode(RewriteReport.self, from: Data(contentsOf: reportFile))
    }

    /// Compiles what was last rewritten. Throws if the compiler fails without naming a place.
    func compile(_ sources: [String], entry: EntryFile?) throws -> [CompileError] {
        var files = copies(of: sources)
        if let entry {
            files.append(scratch.appending(path: "OnionScreenEntries.swift").path)
            try Data(entry.text.utf8).replaceFile(at: URL(fileURLWithPath: files[files.count - 1]))
        }
        let compiler: ChildProcess
        do {
            compiler = try ChildProcess("swiftc", arguments + files)
        } catch {
            throw Problem("building Swift needs the Swift compiler on PATH: \(error)")
        }
        let output = String(decoding: compiler.readAllOutput(), as: UTF8.self)
        guard compiler.wait() != .exited(0) else { return [] }
        let errors = CompileError.all(in: output)
        guard !errors.isEmpty else { throw Problem("the compiler failed on \(module.name): \(output.prefix(2000))") }
        return errors
    }

    private var arguments: [String] {
        let folders = [Installation.modules] + dependencies.map(\.folder)
        var arguments = Self.options + ["-module-name", module.name, "-swift-version", module.swiftVersion]
        arguments += folders.flatMap { ["-I", $0.path] } + module.defines.flatMap { ["-D", $0] }
        if module.isMainActorByDefault { arguments += ["-default-isolation", "MainActor"] }
        return arguments + [
            "-o", products.appending(path: BuiltModule.libraryName).path,
            "-emit-module-path", products.appending(path: module.name + ".swiftmodule").path,
        ]
    }

    /// Copies are numbered, since a project may have two files of one name. They carry their originals' names inside.
    private func copies(of sources: [String]) -> [String] {
        sources.indices.map { scratch.appending(path: "\($0).swift").path }
    }
}
