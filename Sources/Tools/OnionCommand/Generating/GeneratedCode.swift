import Foundation
import OnionDocuments
import OnionRewriteOrders

/// The Swift that Xcode generates from a target's resources.
///
/// Only the symbols that the target's code names are written. So adding an asset has nothing compiled again.
struct GeneratedCode {
    private let target: Target

    init(for target: Target) { self.target = target }

    /// Writes it into the cache. No file if it has nothing.
    func files(in cache: BuildCache) throws -> [String] {
        guard case let text = try text(), !text.isEmpty else { return [] }
        let name = "GeneratedSymbols.swift"
        let entry = try cache.entry(named: ContentHash(of: [name, text]).text + ".build") { scratch in
            try Data(text.utf8).replaceFile(at: scratch.appending(path: name))
            return scratch
        }
        return [entry.appending(path: name).path]
    }

    func text() throws -> String {
        let settings = target.settings
        func catalogs(_ type: String, if setting: String) -> [String] {
            settings.flag(setting) == true ? target.resources.filter { $0.fileExtension == type } : []
        }
        let assets = catalogs("xcassets", if: "ASSETCATALOG_COMPILER_GENERATE_ASSET_SYMBOLS")
        let strings = catalogs("xcstrings", if: "STRING_CATALOG_GENERATE_SYMBOLS")
        let models = target.resources.filter { ["xcdatamodeld", "xcdatamodel"].contains($0.fileExtension) }
        guard !target.module.sources.isEmpty, !(assets + strings + models + target.embeddedFiles).isEmpty else {
            return ""
        }
        let names = SymbolNames(usedIn: target.module.sources)
        let bundle = target.module.resourceBundle == nil ? "Foundation.Bundle.main" : "Foundation.Bundle.module"
        let extendsUIKit = settings.flag("ASSETCATALOG_COMPILER_GENERATE_SWIFT_ASSET_SYMBOL_EXTENSIONS") == true
        let extendsSwiftUI =
            extendsUIKit && !assets.isEmpty && Stubs.imports(in: target.module.sources).contains("SwiftUI")
        let lines =
            try AssetSymbols(
                catalogs: assets, names: names, bundle: bundle, extendsUIKit: extendsUIKit,
                extendsSwiftUI: extendsSwiftUI
            ).lines
            + strings.flatMap { StringSymbols(catalog: $0, names: names, bundle: bundle).lines } + embeddedFiles()
            + models.flatMap { try ManagedClasses(model: $0).lines }
        return lines.isEmpty
            ? ""
            : (["import UIKit"] + (extendsSwiftUI ? ["import SwiftUI"] : []) + lines).joined(separator: "\n") + "\n"
    }

    private func embeddedFiles() throws -> [String] {
        let members = try target.embeddedFiles.map { path in
            let text = try Data(projectFile: URL(typedPath: path)).base64EncodedString()
            return
                "    static let \(path.fileName.asIdentifier) = [UInt8](Foundation.Data(base64Encoded: \"\(text)\")!)"
        }
        return members.isEmpty ? [] : ["nonisolated struct PackageResources {"] + members + ["}"]
    }
}
