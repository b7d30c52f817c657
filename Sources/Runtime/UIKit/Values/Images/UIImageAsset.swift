/// The variants of one image for different traits, such as the light and the dark style.
open class UIImageAsset: NSObject, @unchecked Sendable {
    private var variants: [(traits: UITraitCollection, values: ImageValues)] = []

    public override init() {}

    open func register(_ image: UIImage, with traitCollection: UITraitCollection) {
        unregister(imageWith: traitCollection)
        var values = image.values
        values.registry = nil
        variants.append((traitCollection, values))
        image.join(self)
    }

    open func unregister(imageWith traitCollection: UITraitCollection) {
        variants.removeAll { $0.traits == traitCollection }
    }

    open func image(with traitCollection: UITraitCollection) -> UIImage {
        var values = values(for: traitCollection) ?? ImageValues(content: .empty)
        values.registry = self
        return UIImage(values)
    }

    /// The variant that agrees best, with the style counting most. Of equals, the one that was registered last wins.
    func values(for wanted: UITraitCollection) -> ImageValues? {
        func score(_ traits: UITraitCollection) -> Int {
            func agreement<Trait: Equatable>(_ path: KeyPath<UITraitCollection, Trait>) -> Int {
                traits[keyPath: path] == UITraitCollection()[keyPath: path]
                    ? 1 : traits[keyPath: path] == wanted[keyPath: path] ? 2 : 0
            }
            return [
                agreement(\.userInterfaceStyle), agreement(\.horizontalSizeClass), agreement(\.verticalSizeClass),
                agreement(\.accessibilityContrast), agreement(\.displayScale),
            ].reduce(0) { $0 * 3 + $1 }
        }
        return variants.reversed().max { score($0.traits) < score($1.traits) }?.values.resolved(for: wanted)
    }
}
