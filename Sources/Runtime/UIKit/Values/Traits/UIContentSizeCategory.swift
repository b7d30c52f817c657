/// A Dynamic Type size.
public struct UIContentSizeCategory: RawRepresentable, Hashable, Comparable, Sendable {
    public static let unspecified: Self = Self(rawValue: "_UICTContentSizeCategoryUnspecified")
    public static let extraSmall: Self = Self(suffix: "XS")
    public static let small: Self = Self(suffix: "S")
    public static let medium: Self = Self(suffix: "M")
    public static let large: Self = Self(suffix: "L")
    public static let extraLarge: Self = Self(suffix: "XL")
    public static let extraExtraLarge: Self = Self(suffix: "XXL")
    public static let extraExtraExtraLarge: Self = Self(suffix: "XXXL")
    public static let accessibilityMedium: Self = Self(suffix: "AccessibilityM")
    public static let accessibilityLarge: Self = Self(suffix: "AccessibilityL")
    public static let accessibilityExtraLarge: Self = Self(suffix: "AccessibilityXL")
    public static let accessibilityExtraExtraLarge: Self = Self(suffix: "AccessibilityXXL")
    public static let accessibilityExtraExtraExtraLarge: Self = Self(suffix: "AccessibilityXXXL")

    public static let didChangeNotification: Notification.Name =
        Notification.Name("UIContentSizeCategoryDidChangeNotification")
    public static let newValueUserInfoKey: String = "UIContentSizeCategoryNewValueKey"

    /// The twelve sizes, smallest first.
    package static let all: [Self] = [
        .extraSmall, .small, .medium, .large, .extraLarge, .extraExtraLarge, .extraExtraExtraLarge,
        .accessibilityMedium, .accessibilityLarge, .accessibilityExtraLarge, .accessibilityExtraExtraLarge,
        .accessibilityExtraExtraExtraLarge,
    ]

    public let rawValue: String

    public var isAccessibilityCategory: Bool { self >= .accessibilityMedium }

    public init(rawValue: String) { self.rawValue = rawValue }

    private init(suffix: String) { rawValue = "UICTContentSizeCategory" + suffix }

    public static func < (left: Self, right: Self) -> Bool {
        all.firstIndex(of: left) ?? -1 < all.firstIndex(of: right) ?? -1
    }
}
