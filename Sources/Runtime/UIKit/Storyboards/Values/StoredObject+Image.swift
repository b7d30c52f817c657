import OnionDocuments

extension StoredObject {
    /// An image named by an attribute or an `<imageReference>`. One that the app's bundle lacks is a placeholder of
    /// the size that the file remembers.
    func image(_ key: String) -> UIImage? {
        let reference = child(key)
        guard let name = reference?["image"] ?? self[key] else { return nil }
        let image: UIImage?
        let isSystem = (reference ?? self)["catalog"] == "system"
        let configuration = reference?.choice("symbolScale", of: Self.symbolScales).map {
            UIImage.SymbolConfiguration(scale: $0)
        }
        if !isSystem, let bundle = source.options.bundle,
            let own = UIImage(named: name, in: bundle, with: configuration)
        {
            image = own
        } else if isSystem || resources.symbolSize(named: name) != nil {
            image = UIImage(systemName: name, withConfiguration: configuration)
        } else {
            image = resources.imageSize(named: name).map { UIImage(placeholder: name, size: $0) }
        }
        let modes: [String: UIImage.RenderingMode] = ["template": .alwaysTemplate, "original": .alwaysOriginal]
        return reference?.choice("renderingMode", of: modes).flatMap { image?.withRenderingMode($0) } ?? image
    }

    func symbolConfiguration(_ key: String) -> UIImage.SymbolConfiguration? {
        guard let stored = child(key) else { return nil }
        let parts: [UIImage.SymbolConfiguration?] = [
            stored.child("fontDescription").map { _ in .init(font: stored.font("fontDescription")) },
            stored.length("pointSize").map { .init(pointSize: max($0, 1)) },
            stored.choice("weight", of: Self.symbolWeights).map { .init(weight: $0) },
            stored.choice("scale", of: Self.symbolScales).map { .init(scale: $0) },
        ]
        return parts.reduce(.unspecified) { $0.applying($1) }
    }

    private static let symbolScales: [String: UIImage.SymbolScale] = [
        "small": .small, "medium": .medium, "large": .large,
    ]

    private static let symbolWeights: [String: UIImage.SymbolWeight] = [
        "ultraLight": .ultraLight, "thin": .thin, "light": .light, "regular": .regular, "medium": .medium,
        "semibold": .semibold, "bold": .bold, "heavy": .heavy, "black": .black,
    ]
}
