import Foundation

/// A language with its script and region, as in `zh-Hant-TW`, or as the name of an `.lproj` folder gives it.
package struct LanguageTag: Hashable, Sendable {
    /// Older codes, and the English names that old projects give their folders.
    private static let aliases: [String: String] = [
        "no": "nb", "iw": "he", "in": "id", "tl": "fil", "ji": "yi", "english": "en", "french": "fr", "german": "de",
        "italian": "it", "japanese": "ja", "spanish": "es", "dutch": "nl",
    ]
    /// A language's international variant, and the regions that do not fall back to it. From Unicode's CLDR.
    private static let parents: [String: (region: String, except: Set<String>)] = [
        "es": ("419", ["ES", "GQ", "PH", "EA", "IC"]), "pt": ("PT", ["BR"]), "zh": ("HK", ["CN", "TW", "SG"]),
        "en": ("GB", ["US", "CA", "PH", "PR", "AS", "GU", "VI", "MP", "MH", "UM"]),
    ]

    package private(set) var language: String
    package private(set) var script: String?
    package private(set) var region: String?

    package init(_ code: String) {
        let parts = code.prefix { $0 != "@" }.split { $0 == "-" || $0 == "_" }.map { $0.lowercased() }
        language = parts.first.map { Self.aliases[$0] ?? $0 } ?? ""
        script = parts.dropFirst().first { $0.count == 4 }.map { $0.prefix(1).uppercased() + $0.dropFirst() }
        region = parts.dropFirst().first { $0.count == 2 || $0.count == 3 }?.uppercased()
    }

    package var identifier: String { [language, script, region].compactMap(\.self).joined(separator: "-") }

    /// With the most likely script and region, where it has none: `he` gives `he-Hebr-IL`.
    package var maximal: LanguageTag {
        // The default language is known without loading ICU's data.
        if language == "en" { return LanguageTag("en-\(script ?? "Latn")-\(region ?? "US")") }
        var tag = LanguageTag(Locale.Language(identifier: identifier).maximalIdentifier)
        tag.language = language
        return tag
    }

    package var isRightToLeft: Bool {
        ["Arab", "Aran", "Hebr", "Thaa", "Syrc", "Nkoo", "Adlm", "Rohg", "Mand", "Samr"].contains(maximal.script)
    }

    /// As a phone's settings list it: with a region, and with a script only if the language has several.
    var asDeviceLanguage: LanguageTag {
        var tag = maximal
        if script == nil, language != "zh" { tag.script = nil }
        return tag
    }

    /// The identifier of the locale that has this language in some region.
    func localeIdentifier(in region: String?) -> String {
        let usualScript = LanguageTag([language, region].compactMap(\.self).joined(separator: "-")).maximal.script
        let script = maximal.script
        return language + (script == usualScript ? "" : script.map { "-" + $0 } ?? "") + (region.map { "_" + $0 } ?? "")
    }

    /// The localizations that serve a language, best first, as iOS chooses them. Another script never serves.
    ///
    /// `es-MX` takes `es-MX`, then `es-419`, then `es`. Only if there is none of these does another region's serve.
    package static func matches(for code: String, among localizations: [String]) -> [String] {
        let wanted = LanguageTag(code).maximal
        let parent = parents[wanted.language].flatMap { $0.except.contains(wanted.region ?? "") ? nil : $0.region }
        let home = LanguageTag([wanted.language, wanted.script].compactMap(\.self).joined(separator: "-")).maximal
        let ranked = localizations.compactMap { name -> (rank: Int, name: String)? in
            let tag = LanguageTag(name)
            guard tag.language == wanted.language, tag.maximal.script == wanted.script else { return nil }
            if name == code { return (0, name) }
            guard let region = tag.region else { return (3, name) }
            return (region == wanted.region ? 1 : region == parent ? 2 : region == home.region ? 4 : 5, name)
        }.sorted { $0 < $1 }
        let close = ranked.prefix { $0.rank <= 3 }
        return (close.isEmpty ? ranked.prefix(1) : close).map(\.name)
    }
}
