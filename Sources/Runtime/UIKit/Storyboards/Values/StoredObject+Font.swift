import OnionDocuments

extension StoredObject {
    /// A `<fontDescription>`, or the `<font>` of attributed text. Without one it is the system's 17 pt.
    func font(_ key: String) -> UIFont {
        guard let font = child(key) else { return .systemFont(ofSize: UIFont.labelFontSize) }
        if let style = font["style"] { return .preferredFont(forTextStyle: UIFont.TextStyle(rawValue: style)) }
        let kind = font["type"] ?? font["metaFont"] ?? ""
        let named = font.choice("size", of: Self.namedSizes)
        let size = max(font.length("pointSize") ?? font.length("size") ?? named ?? Self.metaSizes[kind] ?? 13, 1)
        if let name = font["name"] { return UIFont(name: name, size: size) ?? .substitute(forName: name, size: size) }
        if kind == "italicSystem" { return .italicSystemFont(ofSize: size) }
        if let weight = font.choice("weight", of: Self.weights) { return .systemFont(ofSize: size, weight: weight) }
        // `boldSystemFont(ofSize:)` is only semibold, but the widths that Xcode stores for "System Bold" are bold's.
        return .systemFont(ofSize: size, weight: kind.lowercased().contains("bold") ? .bold : .regular)
    }

    private static let weights: [String: UIFont.Weight] = [
        "ultraLight": .ultraLight, "thin": .thin, "light": .light, "regular": .regular, "medium": .medium,
        "semibold": .semibold, "bold": .bold, "heavy": .heavy, "black": .black,
    ]

    /// Sizes that early versions of Xcode gave by name.
    private static let namedSizes: [String: CGFloat] = ["button": 18, "label": 17, "system": 14, "small": 12]

    /// The sizes that the Mac's named fonts have when attributed text gives none.
    private static let metaSizes: [String: CGFloat] = [
        "smallSystem": 11, "smallSystemBold": 11, "miniSystem": 9, "label": 10, "cellTitle": 12, "user": 12,
    ]
}
