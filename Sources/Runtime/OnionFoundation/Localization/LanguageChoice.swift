import Foundation

/// The language that the device is set to, and what that comes to for the app.
package struct LanguageChoice: Equatable, Sendable {
    /// Stands for the app's own language with each string doubled, as Xcode's double-length pseudolanguage does.
    package static let pseudoCode: String = "pseudo"
    package static let standard: LanguageChoice = LanguageChoice("en")

    private static let stored: PerDevice<LanguageChoice> = PerDevice(wrappedValue: .standard, .setUp)

    package static var current: LanguageChoice {
        get { stored.wrappedValue }
        set { stored.wrappedValue = newValue }
    }

    /// As `Locale.preferredLanguages` has it: `de-DE`.
    package let deviceLanguage: String
    /// What every bundle's localization is matched against.
    package let bundleLanguage: String
    package let localeIdentifier: String
    package let isRightToLeft: Bool
    package let doublesStrings: Bool

    /// An app that lacks the device's language runs in its development language, with the device's region.
    ///
    /// - Parameter app: The app's bundle. Without one, as in a package's tests, every language is taken as it is.
    package init(_ code: String, app: BundleLocalizations? = nil) {
        doublesStrings = code == Self.pseudoCode
        let code = doublesStrings ? app?.development ?? "en" : code
        let device = LanguageTag(code).asDeviceLanguage
        let own = app?.preferred(for: code).first ?? code
        deviceLanguage = device.identifier
        bundleLanguage = app?.allowsMixing == true ? code : own
        localeIdentifier = LanguageTag(bundleLanguage).localeIdentifier(in: device.region)
        isRightToLeft = LanguageTag(own).isRightToLeft
    }

    package var locale: Locale { Locale(identifier: localeIdentifier) }
}
