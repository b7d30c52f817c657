import Foundation
import Testing

struct LanguageRunTests {
    func bakery() throws -> Workspace {
        let titles = [
            "en": "Bread", "de": "Backwarenfachgeschäftsangebot", "ar": "خبز", "zh-Hans": "面包", "zh-Hant": "麵包",
            "es": "Pan de España", "es-419": "Pan",
        ]
        let space = try Workspace([
            "Home.swift": """
            import UIKit

            class Home: UIViewController {
                override func viewDidLoad() {
                    let label = UILabel(frame: CGRect(x: 20, y: 100, width: 80, height: 30))
                    label.text = NSLocalizedString("title", comment: "")
                    view.addSubview(label)
                    let isMirrored = view.effectiveUserInterfaceLayoutDirection == .rightToLeft
                    print("say", label.text!, Bundle.main.preferredLocalizations[0], Locale.current.identifier,
                        Locale.preferredLanguages[0], Calendar.current.firstWeekday, isMirrored)
                }
            }
            """
        ])
        for (language, title) in titles {
            try space.write("\"title\" = \"\(title)\";", to: language + ".lproj/Localizable.strings")
        }
        return space
    }

    @Test func `each language takes its localization, locale and direction`() async throws {
        let space = try bakery()
        #expect(try await space.onion("layout", ".").said == ["Bread en en_US en-US 1 false"])
        let run = try await space.onion(
            "layout", ".", "--language", "zh-TW,es-MX,de-CH,ar-SA,he,pseudo", "--jobs", "1", "--format", "json")
        #expect(
            run.said == [
                "麵包 zh-Hant zh_TW zh-Hant-TW 1 false", "Pan es-419 es_MX es-MX 1 false",
                "Backwarenfachgeschäftsangebot de de_CH de-CH 2 false", "خبز ar ar_SA ar-SA 1 true",
                "Bread en en_IL he-IL 1 false", "Bread Bread en en_US en-US 1 false",
            ])
        #expect(run.screens.map { ($0["configuration"] as? [String: Any])?["language"] as? String }.first == "zh-TW")
        #expect(run.errors.components(separatedBy: "no such localization").count == 2)
        #expect(run.errors.contains("--language he: the app has no such localization, so it runs in en."))
    }

    @Test func `check names the languages in which a text is cut off`() async throws {
        let space = try bakery()
        let run = try await space.onion(
            "check", ".", "--language", "all", "--device", "iphone-se-1", "--format", "json", "--out", "out")
        let findings = run.json["findings"] as? [[String: Any]] ?? []
        #expect(run.status == 1 && findings.allSatisfy { $0["rule"] as? String == "clipped" }, "\(run.errors)")
        #expect(findings.flatMap { $0["languages"] as? [String] ?? [] }.sorted() == ["de", "es"])
        #expect(
            try space.pictures(in: "out").count == 8
                && space.pictures(in: "out").contains("Home.iphone-se-1.zh-Hant.png"))
    }
}
