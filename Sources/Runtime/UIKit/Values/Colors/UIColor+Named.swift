extension UIColor {
    public static let black: UIColor = UIColor(white: 0, alpha: 1)
    public static let darkGray: UIColor = UIColor(white: 1 / 3, alpha: 1)
    public static let gray: UIColor = UIColor(white: 0.5, alpha: 1)
    public static let lightGray: UIColor = UIColor(white: 2 / 3, alpha: 1)
    public static let white: UIColor = UIColor(white: 1, alpha: 1)
    public static let red: UIColor = UIColor(red: 1, green: 0, blue: 0, alpha: 1)
    public static let green: UIColor = UIColor(red: 0, green: 1, blue: 0, alpha: 1)
    public static let blue: UIColor = UIColor(red: 0, green: 0, blue: 1, alpha: 1)
    public static let cyan: UIColor = UIColor(red: 0, green: 1, blue: 1, alpha: 1)
    public static let yellow: UIColor = UIColor(red: 1, green: 1, blue: 0, alpha: 1)
    public static let magenta: UIColor = UIColor(red: 1, green: 0, blue: 1, alpha: 1)
    public static let orange: UIColor = UIColor(red: 1, green: 0.5, blue: 0, alpha: 1)
    public static let purple: UIColor = UIColor(red: 0.5, green: 0, blue: 0.5, alpha: 1)
    public static let brown: UIColor = UIColor(red: 0.6, green: 0.4, blue: 0.2, alpha: 1)
    public static let clear: UIColor = UIColor(white: 0, alpha: 0)
    public static let darkText: UIColor = UIColor(white: 0, alpha: 1)
    public static let lightText: UIColor = UIColor(white: 1, alpha: 0.6)

    /// The tint of whichever view shows it.
    public static let tintColor: UIColor = UIColor(source: .tint)

    public static var systemRed: UIColor { system("systemRed") }
    public static var systemOrange: UIColor { system("systemOrange") }
    public static var systemYellow: UIColor { system("systemYellow") }
    public static var systemGreen: UIColor { system("systemGreen") }
    public static var systemMint: UIColor { system("systemMint") }
    public static var systemTeal: UIColor { system("systemTeal") }
    public static var systemCyan: UIColor { system("systemCyan") }
    public static var systemBlue: UIColor { system("systemBlue") }
    public static var systemIndigo: UIColor { system("systemIndigo") }
    public static var systemPurple: UIColor { system("systemPurple") }
    public static var systemPink: UIColor { system("systemPink") }
    public static var systemBrown: UIColor { system("systemBrown") }
    public static var systemGray: UIColor { system("systemGray") }
    public static var systemGray2: UIColor { system("systemGray2") }
    public static var systemGray3: UIColor { system("systemGray3") }
    public static var systemGray4: UIColor { system("systemGray4") }
    public static var systemGray5: UIColor { system("systemGray5") }
    public static var systemGray6: UIColor { system("systemGray6") }
    public static var label: UIColor { system("label") }
    public static var secondaryLabel: UIColor { system("secondaryLabel") }
    public static var tertiaryLabel: UIColor { system("tertiaryLabel") }
    public static var quaternaryLabel: UIColor { system("quaternaryLabel") }
    public static var placeholderText: UIColor { system("placeholderText") }
    public static var link: UIColor { system("link") }
    public static var separator: UIColor { system("separator") }
    public static var opaqueSeparator: UIColor { system("opaqueSeparator") }
    public static var systemBackground: UIColor { system("systemBackground") }
    public static var secondarySystemBackground: UIColor { system("secondarySystemBackground") }
    public static var tertiarySystemBackground: UIColor { system("tertiarySystemBackground") }
    public static var systemGroupedBackground: UIColor { system("systemGroupedBackground") }
    public static var secondarySystemGroupedBackground: UIColor { system("secondarySystemGroupedBackground") }
    public static var tertiarySystemGroupedBackground: UIColor { system("tertiarySystemGroupedBackground") }
    public static var systemFill: UIColor { system("systemFill") }
    public static var secondarySystemFill: UIColor { system("secondarySystemFill") }
    public static var tertiarySystemFill: UIColor { system("tertiarySystemFill") }
    public static var quaternarySystemFill: UIColor { system("quaternarySystemFill") }
    public static var groupTableViewBackground: UIColor { systemGroupedBackground }

    /// The colour that Objective-C and Interface Builder call `name`, as in `labelColor`; the suffix is optional.
    package static func systemColor(named name: String) -> UIColor? {
        let name = name.hasSuffix("Color") ? String(name.dropLast("Color".count)) : name
        return systemColors[name] ?? otherColors[name]
    }

    private static func system(_ name: String) -> UIColor {
        guard let color = systemColors[name] else { preconditionFailure("\(name) is missing from SystemColor.all") }
        return color
    }

    private static let systemColors: [String: UIColor] = Dictionary(
        uniqueKeysWithValues: SystemColor.all.map { ($0.name, UIColor(source: .system($0))) })

    private static let otherColors: [String: UIColor] = [
        "black": black, "darkGray": darkGray, "gray": gray, "lightGray": lightGray, "white": white, "red": red,
        "green": green, "blue": blue, "cyan": cyan, "yellow": yellow, "magenta": magenta, "orange": orange,
        "purple": purple, "brown": brown, "clear": clear, "darkText": darkText, "lightText": lightText,
        "groupTableViewBackground": groupTableViewBackground, "tint": tintColor,
        "tableCellGroupedBackground": secondarySystemGroupedBackground,
    ]
}
