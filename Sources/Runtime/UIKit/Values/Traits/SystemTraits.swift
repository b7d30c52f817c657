@available(iOS 17, *)
public struct UITraitUserInterfaceIdiom: UITraitDefinition, SystemTrait {
    public static let defaultValue: UIUserInterfaceIdiom = .unspecified
    public static let affectsColorAppearance: Bool = true

    static var field: WritableKeyPath<TraitValues, UIUserInterfaceIdiom> { \.userInterfaceIdiom }
}

@available(iOS 17, *)
public struct UITraitUserInterfaceStyle: UITraitDefinition, SystemTrait {
    public static let defaultValue: UIUserInterfaceStyle = .unspecified
    public static let affectsColorAppearance: Bool = true

    static var field: WritableKeyPath<TraitValues, UIUserInterfaceStyle> { \.userInterfaceStyle }
}

@available(iOS 17, *)
public struct UITraitUserInterfaceLevel: UITraitDefinition, SystemTrait {
    public static let defaultValue: UIUserInterfaceLevel = .unspecified
    public static let affectsColorAppearance: Bool = true

    static var field: WritableKeyPath<TraitValues, UIUserInterfaceLevel> { \.userInterfaceLevel }
}

@available(iOS 17, *)
public struct UITraitLayoutDirection: UITraitDefinition, SystemTrait {
    public static let defaultValue: UITraitEnvironmentLayoutDirection = .unspecified

    static var field: WritableKeyPath<TraitValues, UITraitEnvironmentLayoutDirection> { \.layoutDirection }
}

@available(iOS 17, *)
public struct UITraitHorizontalSizeClass: UITraitDefinition, SystemTrait {
    public static let defaultValue: UIUserInterfaceSizeClass = .unspecified

    static var field: WritableKeyPath<TraitValues, UIUserInterfaceSizeClass> { \.horizontalSizeClass }
}

@available(iOS 17, *)
public struct UITraitVerticalSizeClass: UITraitDefinition, SystemTrait {
    public static let defaultValue: UIUserInterfaceSizeClass = .unspecified

    static var field: WritableKeyPath<TraitValues, UIUserInterfaceSizeClass> { \.verticalSizeClass }
}

@available(iOS 17, *)
public struct UITraitPreferredContentSizeCategory: UITraitDefinition, SystemTrait {
    public static let defaultValue: UIContentSizeCategory = .unspecified

    static var field: WritableKeyPath<TraitValues, UIContentSizeCategory> { \.preferredContentSizeCategory }
}

@available(iOS 17, *)
public struct UITraitAccessibilityContrast: UITraitDefinition, SystemTrait {
    public static let defaultValue: UIAccessibilityContrast = .unspecified
    public static let affectsColorAppearance: Bool = true

    static var field: WritableKeyPath<TraitValues, UIAccessibilityContrast> { \.accessibilityContrast }
}

@available(iOS 17, *)
public struct UITraitLegibilityWeight: UITraitDefinition, SystemTrait {
    public static let defaultValue: UILegibilityWeight = .unspecified

    static var field: WritableKeyPath<TraitValues, UILegibilityWeight> { \.legibilityWeight }
}

@available(iOS 17, *)
public struct UITraitDisplayScale: UITraitDefinition, SystemTrait {
    public static let defaultValue: CGFloat = 0

    static var field: WritableKeyPath<TraitValues, CGFloat> { \.displayScale }
}

@available(iOS 17, *)
public struct UITraitForceTouchCapability: UITraitDefinition, SystemTrait {
    public static let defaultValue: UIForceTouchCapability = .unknown

    static var field: WritableKeyPath<TraitValues, UIForceTouchCapability> { \.forceTouchCapability }
}

@available(iOS 17, *)
public struct UITraitDisplayGamut: UITraitDefinition, SystemTrait {
    public static let defaultValue: UIDisplayGamut = .unspecified
    public static let affectsColorAppearance: Bool = true

    static var field: WritableKeyPath<TraitValues, UIDisplayGamut> { \.displayGamut }
}

@available(iOS 17, *)
public struct UITraitActiveAppearance: UITraitDefinition, SystemTrait {
    public static let defaultValue: UIUserInterfaceActiveAppearance = .unspecified
    public static let affectsColorAppearance: Bool = true

    static var field: WritableKeyPath<TraitValues, UIUserInterfaceActiveAppearance> { \.activeAppearance }
}

extension TraitValues {
    static var systemTraits: [UITrait] {
        [
            UITraitUserInterfaceIdiom.self, UITraitUserInterfaceStyle.self, UITraitUserInterfaceLevel.self,
            UITraitLayoutDirection.self, UITraitHorizontalSizeClass.self, UITraitVerticalSizeClass.self,
            UITraitPreferredContentSizeCategory.self, UITraitAccessibilityContrast.self, UITraitLegibilityWeight.self,
            UITraitDisplayScale.self, UITraitForceTouchCapability.self, UITraitDisplayGamut.self,
            UITraitActiveAppearance.self,
        ]
    }
}
