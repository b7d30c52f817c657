import OnionTesting
import Testing
import UIKit

@MainActor
struct LocalizedStringTests {
    func list(_ entries: [String: Any]) throws -> Data {
        try PropertyListSerialization.data(fromPropertyList: entries, format: .xml, options: 0)
    }

    func rule(_ forms: [String: String]) -> [String: String] {
        forms.merging(["NSStringFormatSpecTypeKey": "NSStringPluralRuleType", "NSStringFormatValueTypeKey": "d"]) { $1 }
    }

    /// The categories are those of Unicode's table of plural rules.
    @Test(arguments: [
        ("en", "other one other other other other"), ("fr", "one one other other other other"),
        ("ru", "many one few many many one"), ("ar", "zero one two few many many"),
        ("ja", "other other other other other other"), ("pl", "many one few many many many"),
    ])
    func `a plural takes its language's form, and beats the plain string`(language: String, forms: String) throws {
        let names =
            language == "ar" ? ["zero", "one", "two", "few", "many", "other"] : ["one", "few", "many", "other"]
        let entry: [String: Any] = [
            "NSStringLocalizedFormatKey": "%#@n@", "n": rule(Dictionary(uniqueKeysWithValues: zip(names, names))),
        ]
        let files = try TestBundle(
            [language + ".lproj/Localizable.strings": #""k" = "plain";"#],
            binary: [language + ".lproj/Localizable.stringsdict": list(["k": entry])])
        let phone = TestDevice(language: language)
        let format = NSLocalizedString("k", bundle: files.bundle, comment: "")
        #expect(
            [0, 1, 2, 5, 11, 21].map { String.localizedStringWithFormat(format, $0) }.joined(separator: " ") == forms)
        withExtendedLifetime(phone) {}
    }

    @Test func `positional plurals take their own arguments`() throws {
        let entry: [String: Any] = [
            "NSStringLocalizedFormatKey": "%3$@ has %2$#@b@ and %1$#@a@",
            "a": rule(["zero": "no apples", "one": "%1$d apple", "other": "%1$d apples"]),
            "b": rule(["one": "a loaf", "other": "%d loaves"]),
        ]
        let files = try TestBundle(binary: ["en.lproj/Localizable.stringsdict": list(["k": entry])])
        let format = NSLocalizedString("k", bundle: files.bundle, comment: "")
        #expect(String(format: format, 1, 7, "Ada") == "Ada has 7 loaves and 1 apple")
        #expect(String(format: format, 0, 1, "Ada") == "Ada has a loaf and no apples")
    }

    @Test func `a string catalog has plurals, substitutions and device variants`() throws {
        func unit(_ text: String) -> String { #"{"stringUnit": {"value": "\#(text)"}}"# }
        func plural(_ one: String, _ other: String) -> String {
            #""variations": {"plural": {"one": \#(unit(one)), "other": \#(unit(other))}}"#
        }
        let files = try TestBundle([
            "Localizable.xcstrings": """
            {"sourceLanguage": "en", "strings": {
             "%lld loaves": {"localizations": {"de": {\(plural("%lld Brot", "%lld Brote"))}}},
             "%lld in %lld": {"localizations": {"de": {"stringUnit": {"value": "%#@bags@: %#@loaves@"}, "substitutions": {
               "bags": {"argNum": 2, "formatSpecifier": "lld", \(plural("eine Tüte", "%arg Tüten"))},
               "loaves": {"argNum": 1, "formatSpecifier": "lld", \(plural("ein Brot", "%arg Brote"))}}}}},
             "device": {"localizations": {"de": {"variations": {"device": {"ipad": \(unit("Tablet")), "other": \(unit("Gerät"))}}}}}}}
            """
        ])
        for (id, word) in [("iphone-16", "Gerät"), ("ipad-10", "Tablet")] {
            let phone = TestDevice(id, language: "de")
            #expect(
                [1, 1200].map { String(localized: "\($0) loaves", bundle: files.bundle) } == ["1 Brot", "1.200 Brote"])
            #expect(String(localized: "\(3) in \(1)", bundle: files.bundle) == "eine Tüte: 3 Brote")
            #expect(String(localized: "device", bundle: files.bundle) == word)
            withExtendedLifetime(phone) {}
        }
    }

    @Test func `a string varies by width`() throws {
        let entry = ["NSStringVariableWidthRuleType": ["1": "Hi", "25": "Hello", "50": "Hello and welcome"]]
        let files = try TestBundle(binary: ["en.lproj/Localizable.stringsdict": list(["k": entry])])
        for (id, text) in [("iphone-se-1", "Hi"), ("iphone-16", "Hello"), ("ipad-10", "Hello and welcome")] {
            let phone = TestDevice(id)
            let found = NSLocalizedString("k", bundle: files.bundle, comment: "")
            #expect(found == text && NSString(string: found).variantFittingPresentationWidth(20) == "Hi")
            withExtendedLifetime(phone) {}
        }
    }

    @Test func `a key that a translation lacks is not taken from another language`() throws {
        let files = try TestBundle([
            "en.lproj/Localizable.strings": #""a" = "One"; "b" = "Two";"#,
            "de.lproj/Localizable.strings": #""a" = "Eins";"#,
            "en.lproj/More.strings": #""c" = "Three";"#,
        ])
        let phone = TestDevice(language: "de-CH")
        #expect(["a", "b"].map { files.bundle.localizedString(forKey: $0, value: nil, table: nil) } == ["Eins", "b"])
        #expect(files.bundle.localizedString(forKey: "c", value: nil, table: "More") == "Three")
        withExtendedLifetime(phone) {}
    }

    @Test func `a device's language sets the locale, the direction and the system's words`() throws {
        let phone = TestDevice(language: "he")
        #expect(phone.show(UIViewController()).view.effectiveUserInterfaceLayoutDirection == .rightToLeft)
        #expect(Locale.current.identifier == "he_IL" && Calendar.current.locale?.identifier == "he_IL")
        let german = TestDevice(language: "de")
        let screen = UIViewController()
        screen.navigationItem.rightBarButtonItem = UIBarButtonItem(systemItem: .cancel)
        german.show(UINavigationController(rootViewController: screen))
        #expect(german.window.findView(label: "Abbrechen") != nil && 1234.5.formatted() == "1.234,5")
        #expect(
            TestDevice.matrix(devices: ["iphone-x"], languages: [nil, "ja"]).map(\.description) == [
                "iphone-x", "iphone-x.ja",
            ])
    }

    @Test(arguments: [
        ("Futura-Medium", "Futura"), ("GillSans-SemiBold", "Gill Sans"), ("AvenirNext-DemiBold", "Avenir Next"),
        ("PingFangSC-Regular", "PingFang SC"), ("Zapfino", "Zapfino"), ("Chalkduster", "Chalkduster"),
        ("TimesNewRomanPS-BoldMT", "Times New Roman"), ("HiraginoSans-W3", "Hiragino Sans"),
    ])
    func `a font that iOS ships is found by its name and its family`(name: String, family: String) throws {
        let font = try #require(UIFont(name: name, size: 17))
        #expect(font.fontName == name && font.familyName == family && UIFont.familyNames.contains(family))
        #expect(
            UIFont.fontNames(forFamilyName: family).contains(name)
                && "Wi".size(withAttributes: [.font: font]).width > 10)
        #expect(UIFont(name: name + "ish", size: 17) == nil)
    }
}
