/// The effect of a `UIVisualEffectView`.
@preconcurrency @MainActor
open class UIVisualEffect: NSObject {
    /// The colour that the effect lays over what is behind it.
    var overlayColor: UIColor? { nil }
    /// How widely it blurs what is behind it, in points.
    var blur: CGFloat { 0 }
}

/// A blur of the content behind a view.
open class UIBlurEffect: UIVisualEffect {
    public enum Style: Int, Sendable {
        case extraLight, light, dark
        case regular = 4
        case prominent
        case systemUltraThinMaterial, systemThinMaterial, systemMaterial, systemThickMaterial, systemChromeMaterial
        case systemUltraThinMaterialLight, systemThinMaterialLight, systemMaterialLight, systemThickMaterialLight
        case systemChromeMaterialLight
        case systemUltraThinMaterialDark, systemThinMaterialDark, systemMaterialDark, systemThickMaterialDark
        case systemChromeMaterialDark
    }

    private let style: Style

    public init(style: Style) { self.style = style }

    public override convenience init() { self.init(style: .regular) }

    override var overlayColor: UIColor? {
        let (isDark, opacity) = Self.classicStyles[style] ?? Self.material(style)
        return UIColor { UIColor(white: isDark ?? ($0.userInterfaceStyle == .dark) ? 0.13 : 0.97, alpha: opacity) }
    }

    override var blur: CGFloat { style == .light ? 30 : 20 }

    /// Whether a style is dark (nil if it follows the traits), and how much of the background it hides.
    private typealias Look = (isDark: Bool?, opacity: CGFloat)

    private static let classicStyles: [Style: Look] = [
        .extraLight: (false, 0.82), .light: (false, 0.3), .dark: (true, 0.73), .regular: (nil, 0.5),
        .prominent: (nil, 0.82),
    ]

    /// The materials come in three runs of five thicknesses: adaptive, light and dark.
    private static func material(_ style: Style) -> Look {
        let (run, thickness) = (style.rawValue - Style.systemUltraThinMaterial.rawValue).quotientAndRemainder(
            dividingBy: 5)
        return ([nil, false, true][run], [0.44, 0.6, 0.78, 0.92, 0.8][thickness])
    }
}

/// Lets the colours behind a blur tint the content. Here the content keeps its own colours.
open class UIVibrancyEffect: UIVisualEffect {
    public init(blurEffect: UIBlurEffect) {
        RuntimeLog.unsupported("UIVibrancyEffect")
    }
}
