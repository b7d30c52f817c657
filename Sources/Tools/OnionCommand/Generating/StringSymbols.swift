import Foundation
import OnionDocuments
import OnionFoundation

/// `String(localized: .welcome)`: the members that Xcode generates for the keys that were added to a string catalog by hand.
struct StringSymbols {
    let catalog: String
    let names: SymbolNames
    /// An expression for the catalog's bundle.
    let bundle: String

    /// None for a damaged catalog, which is reported when the bundle is made.
    var lines: [String] {
        let table = catalog.fileStem
        let namespaces = table == "Localizable" ? [] : names.types(for: table).prefix(1)
        guard table == "Localizable" || !namespaces.isEmpty,
            let contents = try? JSONDocument(contentsOf: URL(typedPath: catalog)).decode(StringCatalog.self)
        else { return [] }
        var tree = SymbolTree()
        for (key, entry) in contents.entries.sorted(by: { $0.key < $1.key })
        where entry.generatesSymbol ?? (entry.extractionState == "manual") {
            let arguments = contents.arguments(ofKey: key)
            let parameters = arguments.enumerated().map { "\($1.label ?? "_") value\($0): \(Self.type(for: $1))" }
            let value = arguments.indices.map { #"\(value\#($0))"# }.joined()
            let fallback = arguments.isEmpty ? key.debugDescription : "\"\(value)\""
            let body = """
                LocalizedStringResource { LocalizedStringResource(\(key.debugDescription), defaultValue: \(fallback), \
                table: \(table.debugDescription), bundle: .atURL(\(bundle).bundleURL)) }
                """
            for name in names.members(for: FormatSpecifier.rewriting(key) { _, _ in "" }) {
                let head =
                    arguments.isEmpty ? "var `\(name)`:" : "func `\(name)`(\(parameters.joined(separator: ", "))) ->"
                tree.add("\(head) \(body)", key: head, in: namespaces)
            }
        }
        return tree.lines(extending: "LocalizedStringResource")
    }

    private static func type(for argument: FormatSpecifier) -> String {
        let isLong = argument.length.hasPrefix("l")
        if argument.isFloatingPoint { return isLong ? "Double" : "Float" }
        return argument.isInteger ? (argument.conversion == "u" ? "UInt" : "Int") + (isLong ? "" : "32") : "String"
    }
}
