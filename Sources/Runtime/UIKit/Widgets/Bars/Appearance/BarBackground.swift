/// What lies behind a bar's items.
@MainActor
struct BarBackground {
    static let material: BarBackground = BarBackground(effect: chrome, shadowColor: hairline)
    static let opaque: BarBackground = BarBackground(color: .systemBackground, shadowColor: hairline)
    static let clear: BarBackground = BarBackground()

    static let chrome: UIBlurEffect = UIBlurEffect(style: .systemChromeMaterial)

    private static let hairline: UIColor = UIColor {
        $0.userInterfaceStyle == .dark ? UIColor(white: 1, alpha: 0.15) : UIColor(white: 0, alpha: 0.3)
    }

    /// The frosted glass under the colour and the image.
    var effect: UIBlurEffect?
    var color: UIColor?
    var image: UIImage?
    var imageMode: UIView.ContentMode = .scaleToFill
    var shadowColor: UIColor?
    var shadowImage: UIImage?
}

/// The settings that bars had before appearance objects, and how the two kinds combine.
@MainActor
struct BarStyling {
    var style: UIBarStyle = .default
    var tint: UIColor?
    var isTranslucent: Bool = true
    var backgroundImage: UIImage?
    var shadowImage: UIImage?

    /// What the bar's own parts override: a black bar is dark whatever the screen is.
    var interfaceStyle: UIUserInterfaceStyle { style == .default ? .unspecified : .dark }

    mutating func setBackgroundImage(_ image: UIImage?, for metrics: UIBarMetrics) {
        if metrics == .default {
            backgroundImage = image
        } else if image != nil {
            RuntimeLog.unsupported("A bar's background image for other metrics than the default")
        }
    }

    /// - Parameter isAtScrollEdge: Whether the bar's controller has found that no content lies under it.
    func background(
        standard: UIBarAppearance, scrollEdge: UIBarAppearance?, isAtScrollEdge: Bool, system: Int
    ) -> BarBackground {
        var background = standard.background
        if isAtScrollEdge, scrollEdge != nil || system >= 15 {
            background = scrollEdge?.background ?? .clear
        } else if background.effect === BarBackground.chrome, background.color == nil, background.image == nil {
            background.color = tint ?? (isTranslucent ? nil : .systemBackground)
            background.shadowImage = background.shadowImage ?? shadowImage
            if let backgroundImage { (background.effect, background.image) = (nil, backgroundImage) }
        }
        // From iOS 26 the items float, and only what the app chose is drawn behind them.
        let isSystemLook = background.color == nil && background.image == nil
        return system >= 26 && isSystemLook ? .clear : background
    }
}
