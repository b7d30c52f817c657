import Foundation
import OnionDocuments

@testable import OnionFoundation

/// Reads the input as a format string, as a language's code, and as a string catalog whose texts are then filled in.
func fuzz(_ input: Data) {
    let text = String(decoding: input, as: UTF8.self)
    fill(text.doubled)
    _ = LanguageTag.matches(for: text, among: ["en", "zh-Hant", "es-419", text])
    guard let catalog = try? JSONDocument(contentsOf: URL(filePath: input.save(as: "A"))).decode(StringCatalog.self)
    else { return }
    for key in catalog.entries.keys { _ = catalog.arguments(ofKey: key) }
    for value in catalog.languages.flatMap({ catalog.table(for: $0).values }) where !isForC("\(value)") {
        fill(StringEntry(value)?.text(on: .current, doubled: false) ?? "")
    }
}

private func fill(_ format: String) {
    precondition(FormatSpecifier.all(in: format).allSatisfy { $0.position ?? 0 >= 1 }, "a specifier has no argument")
    guard !isForC(format) else { return }
    _ = LocalizedFormat.filling(format, locale: Locale(identifier: "ru_RU"), arguments: [3, 1.5, "pear", -1])
}

/// On iOS too, `%s` takes its argument for a pointer, and a width of millions makes a text that long.
private func isForC(_ format: String) -> Bool {
    FormatSpecifier.all(in: format).contains { ["s", "S"].contains($0.conversion) || $0.options.count > 4 }
}
