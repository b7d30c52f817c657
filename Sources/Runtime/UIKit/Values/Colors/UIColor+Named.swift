extension UIColor {
    /// As in UIKit, each of these class properties returns the same object every time.
    enum Constant {
        static let black: UIColor = UIColor(white: 0, alpha: 1)
        static let darkGray: UIColor = UIColor(white: 1 / 3, alpha: 1)
        static let gray: UIColor = UIColor(white: 0.5, alpha: 1)
        static let lightGray: UIColor = UIColor(white: 2 / 3, alpha: 1)
        static let white: UIColor = UIColor(white: 1, alpha: 1)
        static let red: UIColor = UIColor(red: 1, green: 0, blue: 0, alpha: 1)
        static let green: UIColor = UIColor(red: 0, green: 1, blue: 0, alpha: 1)
        static let blue: UIColor = UIColor(red: 0, green: 0, blue: 1, alpha: 1)
        static let cyan: UIColor = UIColor(red: 0, green: 1, blue: 1, alpha: 1)
        static let yellow: UIColor = UIColor(red: 1, green: 1, blue: 0, alpha: 1)
        static let magenta: UIColor = UIColor(red: 1, green: 0, blue: 1, alpha: 1)
        static let orange: UIColor = UIColor(red: 1, green: 0.5, blue: 0, alpha: 1)
        static let purple: UIColor = UIColor(red: 0.5, green: 0, blue: 0.5, alpha: 1)
        static let brown: UIColor = UIColor(red: 0.6, green: 0.4, blue: 0.2, alpha: 1)
        static let clear: UIColor = UIColor(white: 0, alpha: 0)
        static let darkText: UIColor = UIColor(white: 0, alpha: 1)
        static let lightText: UIColor = UIColor(white: 1, alpha: 0.6)
        static let tintColor: UIColor = UIColor(source: .tint)
    }

    /// The colour that Objective-C and Interface Builder call `name`, as in `labelColor`; the suffix is optional.
    package static func systemColor(named name: String) -> UIColor? {
        let name = name.hasSuffix("Color") ? String(name.dropLast("Color".count)) : name
        return systemColors[name] ?? otherColors[name]
    }

    static func system(_ name: String) -> UIColor {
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
