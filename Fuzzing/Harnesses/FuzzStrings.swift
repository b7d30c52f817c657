import Foundation

/// Reads the input as each kind of file that it might be.
func fuzz(_ input: Data) {
    var tables = StringTables(console: Console())
    for type in ["strings", "stringsdict", "xcstrings"] { _ = tables.add(input.save(as: "A." + type), language: "de") }
    for language in tables.languages {
        precondition(!language.utf8.contains(UInt8(ascii: "/")), "a language is a path")
        _ = try? PropertyListSerialization.data(fromPropertyList: tables[language], format: .xml, options: 0)
    }
}
