import Foundation
import OnionDocuments
import OnionRewriteOrders
import OnionSystem

/// Builds a package's target of plain C with the toolchain's Clang, so that Swift can import it.
struct CModuleBuild {
    let module: SourceModule
    let settings: CSettings
    let dependencies: [BuiltModule]
    let console: Console

    /// Nil if it does not compile, as when it needs one of Apple's headers.
    func cached() throws -> BuiltModule? {
        var hash = ContentHash(of: [Installation.stamp, "\(module)"] + dependencies.map(\.folder.lastPathComponent))
        let roots = Set([settings.include] + settings.searchPaths + module.foreignSources.map(\.parentFolder))
        let headers = roots.sorted().flatMap(\.entries).filter { ["h", "inc", "modulemap"].contains($0.fileExtension) }
        for path in module.foreignSources + headers + module.headers {
            hash.add(URL(fileURLWithPath: path).path)
            hash.add(try Data(projectFile: URL(typedPath: path)))
        }
        let folder = try BuildCache().entry(named: hash.text + ".build") { scratch in
            console.note("Compiling \(module.name) (\(module.foreignSources.count.counting("C file")))…")
            try compile(into: scratch)
            return scratch
        }
        let outcome = BuiltModule.Outcome(report: RewriteReport(), hasExpressions: false, expressionErrors: [])
        let built = BuiltModule(
            name: module.name, dependencies: dependencies.map(\.name), folder: folder, outcome: outcome,
            include: settings.include)
        return built.library.path.fileExists ? built : nil
    }

    private func compile(into folder: URL) throws {
        let searched = [settings.include] + settings.searchPaths + dependencies.compactMap(\.include)
        let options =
            ["-shared", "-fPIC", "-O1", "-w", "-Werror=implicit-function-declaration", "-DSWIFT_PACKAGE=1"]
            + settings.defines.map { "-D" + $0 }
            + searched.map { "-I" + $0 } + ["-o", folder.appending(path: BuiltModule.libraryName).path]
        let scratch = try ScratchFolder.temporary()
        defer { withExtendedLifetime(scratch) {} }
        let clang = try ChildProcess(
            "clang", options + module.foreignSources.map { URL(fileURLWithPath: $0).path },
            environment: scratch.toolEnvironment)
        while clang.output.drain() != nil { _ = Descriptor.waitForAny(of: [clang.output], seconds: 0.5) }
        guard clang.wait() == .exited(0), !settings.include.child("module.modulemap").fileExists else { return }
        let (include, umbrella) = (URL(fileURLWithPath: settings.include).path, "\(module.name).h")
        let contents =
            include.child(umbrella).fileExists
            ? "umbrella header \(include.child(umbrella).quoted)" : "umbrella \(include.quoted)"
        try Data("module \(module.name) { \(contents) export * }\n".utf8).replaceFile(
            at: folder.appending(path: "module.modulemap"))
    }
}
