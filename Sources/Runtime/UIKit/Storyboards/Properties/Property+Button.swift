import OnionDocuments

extension Property {
    static let control: [Property] = [
        .choice(
            "contentHorizontalAlignment", \UIControl.contentHorizontalAlignment,
            [
                "center": .center, "left": .left, "right": .right, "leading": .leading, "trailing": .trailing,
                "fill": .fill,
            ]),
        .choice(
            "contentVerticalAlignment", \UIControl.contentVerticalAlignment,
            ["center": .center, "top": .top, "bottom": .bottom, "fill": .fill]),
    ]

    static let button: [Property] = [
        Property("buttonType") { (button: UIButton, stored) in
            button.setType(stored.choice("buttonType", of: buttonTypes) ?? .custom)
        },
        Property("fontDescription") { (button: UIButton, stored) in
            let standard = UIFont.systemFont(ofSize: button.buttonType == .custom ? 18 : 15)
            button.titleLabel?.font = stored.child("fontDescription") == nil ? standard : stored.font("fontDescription")
        },
        Property("lineBreakMode") { (button: UIButton, stored) in
            let mode = NSLineBreakMode.storedNames.first { $0.key == stored["lineBreakMode"] }?.value
            button.titleLabel?.lineBreakMode = mode ?? .byTruncatingMiddle
            if mode == .byWordWrapping || mode == .byCharWrapping { button.titleLabel?.numberOfLines = 0 }
        },
        // These attributes have the names of two of the states.
        .flag("selected", \UIButton.isSelected, default: false),
        .flag("highlighted", \UIButton.isHighlighted, default: false),
        state("normal", .normal), state("highlighted", .highlighted), state("selected", .selected),
        state("disabled", .disabled),
        Property("configuration") { (button: UIButton, stored) in
            button.configuration = stored.child("configuration").map { configuration(from: $0) }
        },
    ]

    private static let buttonTypes: [String: UIButton.ButtonType] = [
        "system": .system, "roundedRect": .system, "detailDisclosure": .detailDisclosure, "infoLight": .infoLight,
        "infoDark": .infoDark, "contactAdd": .contactAdd, "close": .close,
    ]

    private static func state(_ key: String, _ state: UIControl.State) -> Property {
        Property(key) { (button: UIButton, stored) in
            // Xcode leaves the title "Button" behind when a button gets a configuration, and shows the latter's.
            guard let values = stored.child(key), key != "normal" || stored.child("configuration") == nil else {
                return
            }
            button.setTitle(values.element.string("title"), for: state)
            button.setAttributedTitle(values.attributedString("attributedTitle"), for: state)
            button.setTitleColor(values.color("titleColor"), for: state)
            button.setBackgroundImage(values.image("backgroundImage"), for: state)
            button.setTitleShadowColor(values.color("titleShadowColor"), for: state)
            // The information and add buttons bring an image of their own.
            if let image = values.image("image") { button.setImage(image, for: state) }
            if let symbols = values.symbolConfiguration("preferredSymbolConfiguration") {
                button.setPreferredSymbolConfiguration(symbols, forImageIn: state)
            }
        }
    }

    private static func configuration(from stored: StoredObject) -> UIButton.Configuration {
        typealias Configuration = UIButton.Configuration
        let styles: [String: Configuration] = ["gray": .gray(), "tinted": .tinted(), "filled": .filled()]
        let sizes: [String: Configuration.Size] = ["mini": .mini, "small": .small, "large": .large]
        let corners: [String: Configuration.CornerStyle] = [
            "fixed": .fixed, "small": .small, "medium": .medium, "large": .large, "capsule": .capsule,
        ]
        let edges: [String: NSDirectionalRectEdge] = ["top": .top, "bottom": .bottom, "trailing": .trailing]
        let alignments: [String: Configuration.TitleAlignment] = [
            "leading": .leading, "center": .center, "trailing": .trailing,
        ]

        var result = stored.choice("style", of: styles) ?? .plain()
        let attributed = stored.attributedString("attributedTitle").flatMap { $0.length > 0 ? $0 : nil }
        result.title = stored.element.string("title") ?? attributed?.string
        result.titleFont =
            stored.child("titleFontDescription").map { _ in stored.font("titleFontDescription") }
            ?? attributed?.attribute(.font, at: 0, effectiveRange: nil) as? UIFont
        result.subtitle = stored.element.string("subtitle")
        result.titleAlignment = stored.choice("titleAlignment", of: alignments) ?? .automatic
        result.image = stored.image("image")
        result.imagePlacement = stored.choice("imagePlacement", of: edges) ?? .leading
        result.imagePadding = stored.length("imagePadding") ?? 0
        result.preferredSymbolConfigurationForImage = stored.symbolConfiguration("preferredSymbolConfigurationForImage")
        result.buttonSize = stored.choice("buttonSize", of: sizes) ?? .medium
        result.cornerStyle = stored.choice("cornerStyle", of: corners) ?? .dynamic
        result.baseForegroundColor = stored.color("baseForegroundColor")
        result.baseBackgroundColor = stored.color("baseBackgroundColor")
        if let insets = stored.directionalInsets("contentInsets") { result.contentInsets = insets }
        if let background = stored.child("background") {
            result.background.backgroundColor = background.color("backgroundColor")
            result.background.strokeColor = background.color("strokeColor")
            result.background.strokeWidth = background.length("strokeWidth") ?? 1
            result.background.cornerRadius = background.length("cornerRadius") ?? result.background.cornerRadius
        }
        return result
    }
}
