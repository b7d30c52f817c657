import Foundation
import OnionFoundation
import Testing

/// Apple's Technical Note 2418 and Q&A 1828 describe the matching.
struct LanguageChoiceTests {
    @Test(arguments: [
        ("zh-TW", ["zh-Hans", "zh-Hant"], ["zh-Hant"]),
        ("zh-HK", ["zh-Hans", "zh-Hant", "zh-HK"], ["zh-HK", "zh-Hant"]),
        ("zh-TW", ["zh-Hans"], []), ("zh", ["zh-Hant", "zh_CN"], ["zh_CN"]),
        ("es-MX", ["es", "es-419"], ["es-419", "es"]),
        ("es-ES", ["es-419", "es"], ["es"]), ("en-AU", ["en", "en-GB"], ["en-GB", "en"]),
        ("pt", ["pt-PT", "pt-BR"], ["pt-BR"]),
        ("de-CH", ["German", "en"], ["German"]), ("nb", ["no"], ["no"]), ("fr-CA", ["fr-CH", "fr-FR"], ["fr-FR"]),
    ])
    func `a language takes the nearest localization in its own script`(code: String, app: [String], chosen: [String]) {
        #expect(LanguageTag.matches(for: code, among: app) == chosen)
    }

    @Test(arguments: [
        ("en", "en_US", false), ("he", "he_IL", true), ("ja", "ja_JP", false), ("de-AT", "de_AT", false),
        ("fr", "en_FR", false), ("ar-EG", "en_EG", false),
    ])
    func `the locale has the app's language and the device's region`(code: String, locale: String, isMirrored: Bool) {
        let choice = LanguageChoice(code, app: BundleLocalizations(folders: ["Base", "de", "he", "ja"], info: [:]))
        #expect(choice.localeIdentifier == locale && choice.isRightToLeft == isMirrored)
    }

    @Test(arguments: [("Save", "Save Save"), ("%d loaves", "loaves %d loaves"), ("%@", "%@"), ("", "")])
    func `a doubled string takes the same arguments`(text: String, doubled: String) {
        #expect(text.doubled == doubled)
    }
}
