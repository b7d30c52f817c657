import Foundation

extension Locale {
    @_spi(OnionRuntime) @_silgen_name("$s20FoundationEssentials6LocaleV7currentACvgZ")
    public static func _current() -> Locale { LanguageChoice.current.locale }

    /// An app is relaunched when the language changes, so it never sees this one update.
    @_spi(OnionRuntime) @_silgen_name("$s20FoundationEssentials6LocaleV19autoupdatingCurrentACvgZ")
    public static func _autoupdatingCurrent() -> Locale { LanguageChoice.current.locale }

    @_spi(OnionRuntime) @_silgen_name("$s20FoundationEssentials6LocaleV18preferredLanguagesSaySSGvgZ")
    public static func _preferredLanguages() -> [String] { [LanguageChoice.current.deviceLanguage] }

    @_spi(OnionRuntime) @_silgen_name("$s20FoundationEssentials6LocaleV16preferredLocalesSayACGvgZ")
    public static func _preferredLocales() -> [Locale] { [Locale(identifier: LanguageChoice.current.deviceLanguage)] }
}

extension Calendar {
    @_spi(OnionRuntime) @_silgen_name("$s20FoundationEssentials8CalendarV7currentACvgZ")
    public static func _current() -> Calendar {
        var calendar = LanguageChoice.current.locale.calendar
        if calendar.timeZone != NSTimeZone.default { calendar.timeZone = NSTimeZone.default }
        return calendar
    }

    @_spi(OnionRuntime) @_silgen_name("$s20FoundationEssentials8CalendarV19autoupdatingCurrentACvgZ")
    public static func _autoupdatingCurrent() -> Calendar { _current() }
}
