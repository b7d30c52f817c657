import OnionDocuments

extension Property {
    static let label: [Property] = [
        Property("fontDescription") { (label: UILabel, stored) in
            // Every label has this in the file, so the default font is no choice of the app's.
            let font = stored.font("fontDescription")
            if label.font != font { label.font = font }
        },
        Property("textColor") { (label: UILabel, stored) in label.textColor = stored.color("textColor") ?? .label },
        .color("highlightedColor", \UILabel.highlightedTextColor),
        Property("shadowOffset") { (label: UILabel, stored) in
            label.shadowOffset = stored.element.size("shadowOffset") ?? CGSize(width: 0, height: -1)
        },
        .choice("textAlignment", \UILabel.textAlignment, NSTextAlignment.storedNames),
        Property("text", "attributedText") { (label: UILabel, stored) in
            if let text = stored.attributedString("attributedText") {
                label.attributedText = text
            } else {
                label.text = stored.element.string("text")
            }
        },
        // After the text, since it overrides the text's own paragraph style.
        .choice("lineBreakMode", \UILabel.lineBreakMode, NSLineBreakMode.storedNames),
        .integer("numberOfLines", \UILabel.numberOfLines, default: 1),
        Property("adjustsFontSizeToFit", "minimumScaleFactor", "minimumFontSize") { (label: UILabel, stored) in
            let factor = stored.length("minimumFontSize").map { min($0 / label.font.pointSize, 1) }
            label.adjustsFontSizeToFitWidth = stored["adjustsFontSizeToFit"] != "NO"
            label.minimumScaleFactor = stored.length("minimumScaleFactor") ?? factor ?? 0
        },
    ]

    static let imageView: [Property] = [
        Property("preferredSymbolConfiguration") { (view: UIImageView, stored) in
            view.preferredSymbolConfiguration = stored.symbolConfiguration("preferredSymbolConfiguration")
        }
    ]
}
