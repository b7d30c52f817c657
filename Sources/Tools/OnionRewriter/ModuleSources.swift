import OnionRewriteOrders
import SwiftSyntax

/// All that a rewrite reads. It is parsed once, however many rounds the build takes.
struct ModuleSources {
    let order: RewriteOrder
    /// The module's own, with `#if` answered.
    let files: [SourceFile]
    /// The types and extensions of the modules that it may import.
    let imported: [TypeDeclaration]
    let importable: Importable
    let runtime: RuntimeSources
    /// Whether any file imports WebKit. Only then are its declarations looked at.
    let usesWebKit: Bool

    init(_ order: RewriteOrder, read: (String) throws -> [UInt8]) throws {
        let importable = Importable(Set(order.importable + order.dependencies.map(\.name) + [order.module.name]))
        func parse(_ module: RewriteOrder.Module, defines: [String]?) throws -> [SourceFile] {
            try module.sources.enumerated().map { number, path in
                let file = SourceFile(path: path, bytes: try read(path), module: module.name, number: number)
                return Conditions(importable: importable, defines: defines).resolved(file)
            }
        }
        (self.order, self.importable) = (order, importable)
        files = try parse(order.module, defines: order.repair?.defines)
        imported = try order.dependencies.flatMap { try parse($0, defines: nil) }.flatMap(TypeDeclaration.all)
        let names = files.flatMap { $0.all(ImportDeclSyntax.self) }.compactMap { $0.path.first?.name.name }
        usesWebKit = importable.canImport("WebKit") && names.contains(where: ["WebKit", "OnionWeb"].contains)
        runtime = RuntimeSources(folder: order.runtime, withWebKit: usesWebKit)
    }

    /// The modules that a file imports and that are not there.
    func missingImports(of file: SourceFile) -> [String] {
        file.all(ImportDeclSyntax.self).compactMap { $0.path.first?.name.name }.filter {
            importable.name(for: $0) == nil
        }
    }
}
