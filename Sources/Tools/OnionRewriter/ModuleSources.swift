import OnionRewriteOrders
import OnionSystem
import SwiftSyntax

/// All that a rewrite reads. It is parsed once, however many rounds the build takes.
struct ModuleSources {
    let order: RewriteOrder
    /// The module's own, without their inactive `#if` branches.
    let files: [SourceFile]
    /// The types and extensions of the modules that it may import.
    let imported: [TypeDeclaration]
    let importable: ImportableModules
    let runtime: RuntimeIndex

    init(_ order: RewriteOrder, read: (String) throws -> [UInt8]) throws {
        let importable = ImportableModules(Set(order.importable + order.dependencies.map(\.name) + [order.module.name]))
        func parse(_ module: RewriteOrder.Module, with conditions: Conditions) throws -> [SourceFile] {
            let texts = try module.sources.map(read).concurrentMap(threads: order.repair?.jobs ?? 1, ParsedText.init)
            return zip(module.sources, texts).enumerated().map { number, source in
                conditions.resolved(SourceFile(path: source.0, text: source.1, module: module.name, number: number))
            }
        }
        let own = Conditions(
            importable: importable, defines: order.repair?.defines, options: order.languageOptions,
            isDependency: order.repair?.isDependency == true)
        let others = Conditions(importable: importable, defines: nil, options: nil)
        self.order = order
        self.importable = importable
        files = try parse(order.module, with: own)
        imported = try order.dependencies.flatMap { try parse($0, with: others) }.flatMap(TypeDeclaration.all)
        let names = files.flatMap { $0.all(ImportDeclSyntax.self) }.compactMap { $0.path.first?.name.name }
        // The library's web module hands out WebKit's types.
        let frameworks = names.map { $0 == "OnionWeb" ? "WebKit" : $0 }.compactMap(importable.name)
        runtime = RuntimeIndex(importing: Set(frameworks).intersection(order.importable))
    }

    /// The modules that a file imports and that are not there.
    func missingImports(of file: SourceFile) -> [String] {
        file.all(ImportDeclSyntax.self).compactMap { $0.path.first?.name.name }.filter {
            importable.name(for: $0) == nil
        }
    }
}
