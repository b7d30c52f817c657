import Foundation

/// What a strings table has for one key.
enum StringEntry: Sendable {
    case text(String)
    case plural(LocalizedFormat)
    /// By `iphone`, `ipad` or `other`.
    case byDevice([String: StringEntry])
    /// By the least width, in ems.
    case byWidth([Int: StringEntry])

    /// A value of a `.strings` or `.stringsdict` file.
    init?(_ value: Any) {
        let fields = value as? [String: Any] ?? [:]
        if let text = value as? String {
            self = .text(text)
        } else if let devices = fields["NSStringDeviceSpecificRuleType"] as? [String: Any] {
            self = .byDevice(devices.compactMapValues(StringEntry.init))
        } else if let widths = fields["NSStringVariableWidthRuleType"] as? [String: Any] {
            let pairs = widths.compactMap { key, value in Int(key).flatMap { width in Self(value).map { (width, $0) } }
            }
            self = .byWidth(Dictionary(pairs) { first, _ in first })
        } else if let format = fields["NSStringLocalizedFormatKey"] as? String {
            let variables = fields.compactMapValues { ($0 as? [String: Any])?.compactMapValues { $0 as? String } }
            self = .plural(LocalizedFormat(format: format, variables: variables))
        } else {
            return nil
        }
    }

    /// Nil if it has no variant for the device.
    func text(on screen: ScreenVariants, doubled: Bool) -> String? {
        switch self {
        case .text(let text):
            return doubled ? text.doubled : text
        case .plural(var plural):
            guard doubled else { return plural.markedText }
            plural.format = plural.format.doubled
            plural.variables = plural.variables.mapValues { $0.mapValues(\.doubled) }
            return plural.markedText
        case .byDevice(let entries):
            return (entries[screen.device] ?? entries["other"])?.text(on: screen, doubled: doubled)
        case .byWidth(let entries):
            return screen.choose(among: entries.compactMapValues { $0.text(on: screen, doubled: doubled) })
        }
    }
}

extension String {
    /// The text twice. Only the second has the format's specifiers, so it takes the same arguments.
    package var doubled: String {
        let first = FormatSpecifier.rewriting(self) { _, _ in "" }.trimmingCharacters(in: .whitespacesAndNewlines)
        return first.isEmpty ? self : first + " " + self
    }
}
