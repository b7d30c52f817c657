/// Refuses numbers that layout or drawing cannot work with.
enum NumberCheck {
    /// Attributes that are numbers on every element.
    private static let bounded: Set<String> = [
        "x", "y", "width", "height", "minX", "minY", "maxX", "maxY", "top", "left", "bottom", "right", "leading",
        "trailing", "constant", "priority", "spacing", "alpha", "red", "green", "blue", "white", "pointSize", "size",
        "horizontalHuggingPriority", "verticalHuggingPriority", "horizontalCompressionResistancePriority",
        "verticalCompressionResistancePriority", "placeholderIntrinsicWidth", "placeholderIntrinsicHeight",
        "numberOfLines", "minimumScaleFactor", "minimumFontSize", "preferredMaxLayoutWidth", "lineSpacing",
        "lineHeightMultiple", "minimumLineHeight", "maximumLineHeight", "paragraphSpacing", "paragraphSpacingBefore",
        "headIndent", "firstLineHeadIndent", "tailIndent", "imagePadding", "rowHeight", "sectionHeaderHeight",
        "sectionFooterHeight", "minimumLineSpacing", "minimumInteritemSpacing", "progress", "numberOfPages",
    ]
    /// A control's values are not lengths, so they may be as large as they like.
    private static let unbounded: Set<String> = ["minValue", "maxValue", "minimumValue", "maximumValue", "stepValue"]
    /// Elements whose `value` is a number.
    private static let valued: Set<String> = ["real", "integer", "slider", "stepper"]
    /// Words that stand where numbers usually do: option sets' `top="YES"`, and "no intrinsic size".
    private static let words: Set<String> = ["YES", "NO", "infinite"]

    static func run(on root: Element) throws(UnlocatedError) {
        try root.walk { element throws(UnlocatedError) in
            let faults = element.attributes.compactMap { name, text in
                problem(name, text, of: element).map { "\(name)=\"\(text.prefix(40))\" in <\(element.name)> \($0)" }
            }
            if let message = faults.min() { throw UnlocatedError(.badValue, line: element.line, message) }
        }
    }

    private static func problem(_ name: String, _ text: String, of element: Element) -> String? {
        let isBounded = bounded.contains(name)
        guard isBounded || unbounded.contains(name) || (name == "value" && valued.contains(element.name))
        else { return nil }
        guard let value = Double(text) else {
            if name == "size", element.name == "fontDescription" { return nil }  // early files name it, as in "button"
            let takesWords = name.hasPrefix("placeholder") || ["top", "left", "bottom", "right"].contains(name)
            return takesWords && words.contains(text) ? nil : "is not a number"
        }
        guard value.isFinite else { return "is not a finite number" }
        if isBounded, abs(value) > DocumentLimits.magnitude {
            return "is beyond the limit of \(Int(DocumentLimits.magnitude))"
        }
        return name.hasSuffix("Priority") && !(0...1000).contains(value) ? "is outside 0 to 1000" : nil
    }
}
