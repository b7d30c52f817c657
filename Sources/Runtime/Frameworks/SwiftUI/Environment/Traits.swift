public enum ColorScheme: CaseIterable, Sendable { case light, dark }
public enum ColorSchemeContrast: CaseIterable, Sendable { case standard, increased }
public enum LayoutDirection: CaseIterable, Sendable { case leftToRight, rightToLeft }
public enum UserInterfaceSizeClass: Sendable { case compact, regular }
public enum LegibilityWeight: Sendable { case regular, bold }
public enum Visibility: CaseIterable, Sendable { case automatic, visible, hidden }
public enum ScenePhase: Comparable, Sendable { case background, inactive, active }

public enum DynamicTypeSize: Comparable, CaseIterable, Sendable {
    case xSmall, small, medium, large, xLarge, xxLarge, xxxLarge
    case accessibility1, accessibility2, accessibility3, accessibility4, accessibility5

    public init?(_ uiSizeCategory: UIContentSizeCategory) {
        guard let index = UIContentSizeCategory.all.firstIndex(of: uiSizeCategory) else { return nil }
        self = Self.allCases[index]
    }

    public var isAccessibilitySize: Bool { self >= .accessibility1 }

    var index: Int { Self.allCases.firstIndex(of: self) ?? 0 }
}

public enum ContentSizeCategory: Comparable, CaseIterable, Sendable {
    case extraSmall, small, medium, large, extraLarge, extraExtraLarge, extraExtraExtraLarge
    case accessibilityMedium, accessibilityLarge, accessibilityExtraLarge, accessibilityExtraExtraLarge,
        accessibilityExtraExtraExtraLarge

    public var isAccessibilityCategory: Bool { self >= .accessibilityMedium }
}

extension UIContentSizeCategory {
    public init(_ dynamicTypeSize: DynamicTypeSize?) {
        self = dynamicTypeSize.map { Self.all[$0.index] } ?? .unspecified
    }
}

extension UIUserInterfaceStyle {
    public init(_ colorScheme: ColorScheme?) { self = colorScheme.map { $0 == .dark ? .dark : .light } ?? .unspecified }
}

/// The values that are UIKit's traits. The hosting view supplies them, and a view may override each.
extension EnvironmentValues {
    private enum TraitsKey: EnvironmentKey {
        static var defaultValue: UITraitCollection { .current }
    }

    private enum OverridesKey: EnvironmentKey {
        static let defaultValue: [UITraitCollection] = []
    }

    var traits: UITraitCollection { self[TraitsKey.self] }

    /// Takes the traits of a screen, under the overrides that it inherits.
    mutating func adopt(_ traits: UITraitCollection) {
        self[TraitsKey.self] =
            self[OverridesKey.self].isEmpty ? traits : UITraitCollection(traitsFrom: [traits] + self[OverridesKey.self])
    }

    /// What a UIKit view needs in order to look as the environment says.
    var traitOverrides: UITraitCollection { UITraitCollection(traitsFrom: self[OverridesKey.self]) }

    private mutating func override(_ trait: UITraitCollection) {
        self[OverridesKey.self].append(trait)
        self[TraitsKey.self] = UITraitCollection(traitsFrom: [traits, trait])
    }

    public var colorScheme: ColorScheme {
        get { traits.userInterfaceStyle == .dark ? .dark : .light }
        set { override(UITraitCollection(userInterfaceStyle: UIUserInterfaceStyle(newValue))) }
    }

    public var dynamicTypeSize: DynamicTypeSize {
        get { DynamicTypeSize(traits.preferredContentSizeCategory) ?? .large }
        set { override(UITraitCollection(preferredContentSizeCategory: UIContentSizeCategory(newValue))) }
    }

    public var sizeCategory: ContentSizeCategory {
        get { ContentSizeCategory.allCases[dynamicTypeSize.index] }
        set { dynamicTypeSize = DynamicTypeSize.allCases[ContentSizeCategory.allCases.firstIndex(of: newValue) ?? 0] }
    }

    public var layoutDirection: LayoutDirection {
        get { traits.layoutDirection == .rightToLeft ? .rightToLeft : .leftToRight }
        set { override(UITraitCollection(layoutDirection: newValue == .rightToLeft ? .rightToLeft : .leftToRight)) }
    }

    public var horizontalSizeClass: UserInterfaceSizeClass? {
        get { traits.horizontalSizeClass == .regular ? .regular : .compact }
        set { override(UITraitCollection(horizontalSizeClass: newValue == .regular ? .regular : .compact)) }
    }

    public var verticalSizeClass: UserInterfaceSizeClass? {
        get { traits.verticalSizeClass == .compact ? .compact : .regular }
        set { override(UITraitCollection(verticalSizeClass: newValue == .compact ? .compact : .regular)) }
    }

    public var displayScale: CGFloat {
        get { max(traits.displayScale, 1) }
        set { override(UITraitCollection(displayScale: newValue)) }
    }

    public var pixelLength: CGFloat { 1 / displayScale }
    public var colorSchemeContrast: ColorSchemeContrast {
        traits.accessibilityContrast == .high ? .increased : .standard
    }
    public var legibilityWeight: LegibilityWeight? { traits.legibilityWeight == .bold ? .bold : .regular }
    public var accessibilityReduceMotion: Bool { UIAccessibility.isReduceMotionEnabled }
    public var accessibilityReduceTransparency: Bool { UIAccessibility.isReduceTransparencyEnabled }
    public var accessibilityVoiceOverEnabled: Bool { UIAccessibility.isVoiceOverRunning }
    public var accessibilityDifferentiateWithoutColor: Bool { false }
}

extension View {
    public func colorScheme(_ colorScheme: ColorScheme) -> some View { environment(\.colorScheme, colorScheme) }
    public func dynamicTypeSize(_ size: DynamicTypeSize) -> some View { environment(\.dynamicTypeSize, size) }

    public func dynamicTypeSize(_ range: some RangeExpression<DynamicTypeSize>) -> some View {
        let allowed = DynamicTypeSize.allCases.filter(range.contains)
        return transformingEnvironment { environment in
            guard let first = allowed.first, let last = allowed.last, !allowed.contains(environment.dynamicTypeSize)
            else { return }
            environment.dynamicTypeSize = min(max(environment.dynamicTypeSize, first), last)
        }
    }
}

/// A number that grows with Dynamic Type.
@propertyWrapper
public struct ScaledMetric<Value: BinaryFloatingPoint>: DynamicProperty {
    @Environment(\.dynamicTypeSize) private var size: DynamicTypeSize
    private let value: Value
    private let style: Font.TextStyle

    public init(wrappedValue: Value, relativeTo textStyle: Font.TextStyle = .body) {
        value = wrappedValue
        style = textStyle
    }

    public var wrappedValue: Value {
        let traits = UITraitCollection(preferredContentSizeCategory: UIContentSizeCategory(size))
        return Value(
            UIFontMetrics(forTextStyle: style.uiStyle).scaledValue(for: CGFloat(value), compatibleWith: traits))
    }
}

extension ScaledMetric: Sendable where Value: Sendable {}
