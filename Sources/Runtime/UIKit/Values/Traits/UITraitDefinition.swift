/// A trait, as a type.
@available(iOS 17, *)
public protocol UITraitDefinition {
    associatedtype Value

    static var defaultValue: Value { get }
}

@available(iOS 17, *)
public typealias UITrait = any UITraitDefinition.Type

/// One of UIKit's own traits. An app's own cannot be set here, and so never changes.
protocol SystemTrait {
    static func value(in traits: TraitValues) -> AnyHashable
}

@available(iOS 17, *)
public struct UITraitUserInterfaceIdiom: UITraitDefinition, SystemTrait {
    public static let defaultValue: UIUserInterfaceIdiom = .unspecified

    static func value(in traits: TraitValues) -> AnyHashable { traits.userInterfaceIdiom }
}

@available(iOS 17, *)
public struct UITraitUserInterfaceStyle: UITraitDefinition, SystemTrait {
    public static let defaultValue: UIUserInterfaceStyle = .unspecified

    static func value(in traits: TraitValues) -> AnyHashable { traits.userInterfaceStyle }
}

@available(iOS 17, *)
public struct UITraitUserInterfaceLevel: UITraitDefinition, SystemTrait {
    public static let defaultValue: UIUserInterfaceLevel = .unspecified

    static func value(in traits: TraitValues) -> AnyHashable { traits.userInterfaceLevel }
}

@available(iOS 17, *)
public struct UITraitLayoutDirection: UITraitDefinition, SystemTrait {
    public static let defaultValue: UITraitEnvironmentLayoutDirection = .unspecified

    static func value(in traits: TraitValues) -> AnyHashable { traits.layoutDirection }
}

@available(iOS 17, *)
public struct UITraitHorizontalSizeClass: UITraitDefinition, SystemTrait {
    public static let defaultValue: UIUserInterfaceSizeClass = .unspecified

    static func value(in traits: TraitValues) -> AnyHashable { traits.horizontalSizeClass }
}

@available(iOS 17, *)
public struct UITraitVerticalSizeClass: UITraitDefinition, SystemTrait {
    public static let defaultValue: UIUserInterfaceSizeClass = .unspecified

    static func value(in traits: TraitValues) -> AnyHashable { traits.verticalSizeClass }
}

@available(iOS 17, *)
public struct UITraitPreferredContentSizeCategory: UITraitDefinition, SystemTrait {
    public static let defaultValue: UIContentSizeCategory = .unspecified

    static func value(in traits: TraitValues) -> AnyHashable { traits.preferredContentSizeCategory }
}

@available(iOS 17, *)
public struct UITraitAccessibilityContrast: UITraitDefinition, SystemTrait {
    public static let defaultValue: UIAccessibilityContrast = .unspecified

    static func value(in traits: TraitValues) -> AnyHashable { traits.accessibilityContrast }
}

@available(iOS 17, *)
public struct UITraitLegibilityWeight: UITraitDefinition, SystemTrait {
    public static let defaultValue: UILegibilityWeight = .unspecified

    static func value(in traits: TraitValues) -> AnyHashable { traits.legibilityWeight }
}

@available(iOS 17, *)
public struct UITraitDisplayScale: UITraitDefinition, SystemTrait {
    public static let defaultValue: CGFloat = 0

    static func value(in traits: TraitValues) -> AnyHashable { traits.displayScale }
}
