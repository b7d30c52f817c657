internal import Synchronization

/// An ideograph has other shapes in Japanese, Korean and the two kinds of Chinese. Where the text does not show which
/// it is, the app's language decides.
package enum IdeographForms {
    private static let chosen: Mutex<ScriptSpan.Kind> = Mutex(.chinese)

    static var usual: ScriptSpan.Kind { chosen.withLock { $0 } }

    package static func choose(forLocale identifier: String) {
        let prefixes: KeyValuePairs<String, ScriptSpan.Kind> = [
            "ja_": .japanese, "ko_": .korean, "zh_TW": .traditionalChinese, "zh_HK": .traditionalChinese,
            "zh_MO": .traditionalChinese, "zh-Hant": .traditionalChinese,
        ]
        chosen.withLock { $0 = prefixes.first { identifier.hasPrefix($0.key) }?.value ?? .chinese }
    }
}
