/// The content of a trait collection. A trait that is not specified has its type's `unspecified` value, or 0.
package struct TraitValues: Hashable, Sendable {
    package var userInterfaceIdiom: UIUserInterfaceIdiom = .unspecified
    package var userInterfaceStyle: UIUserInterfaceStyle = .unspecified
    package var userInterfaceLevel: UIUserInterfaceLevel = .unspecified
    package var layoutDirection: UITraitEnvironmentLayoutDirection = .unspecified
    package var horizontalSizeClass: UIUserInterfaceSizeClass = .unspecified
    package var verticalSizeClass: UIUserInterfaceSizeClass = .unspecified
    package var preferredContentSizeCategory: UIContentSizeCategory = .unspecified
    package var accessibilityContrast: UIAccessibilityContrast = .unspecified
    package var legibilityWeight: UILegibilityWeight = .unspecified
    package var displayScale: CGFloat = 0
    /// The major version of iOS whose metrics and colours apply.
    package var system: Int = 0

    package static let unspecified: TraitValues = TraitValues()

    /// These values, with those that `overrides` specifies in their place.
    package func overridden(by overrides: TraitValues) -> TraitValues {
        var result = self
        func take<Value: Equatable>(_ trait: WritableKeyPath<TraitValues, Value>) {
            let value = overrides[keyPath: trait]
            if value != Self.unspecified[keyPath: trait] { result[keyPath: trait] = value }
        }
        take(\.userInterfaceIdiom)
        take(\.userInterfaceStyle)
        take(\.userInterfaceLevel)
        take(\.layoutDirection)
        take(\.horizontalSizeClass)
        take(\.verticalSizeClass)
        take(\.preferredContentSizeCategory)
        take(\.accessibilityContrast)
        take(\.legibilityWeight)
        take(\.displayScale)
        take(\.system)
        return result
    }
}
