/// What `UINavigationBar`, `UIToolbar` and `UITabBar` share. In UIKit each is a direct subclass of `UIView`, so the
/// common code is here and not in a superclass.
@preconcurrency @MainActor
protocol Bar: UIView, BarItemHost {
    associatedtype Manager: UIViewController

    /// The view controller that positions the bar and owns its items, if there is one.
    var manager: Manager? { get }
    /// Whether the manager has found that no content is scrolled under the bar.
    var isAtScrollEdge: Bool { get }

    // The properties that predate `UIBarAppearance`.
    var barStyle: UIBarStyle { get }
    var barTintColor: UIColor? { get }
    var isTranslucent: Bool { get }
    var backgroundImage: UIImage? { get }
    var shadowImage: UIImage? { get }
}

extension Bar {
    /// The `overrideUserInterfaceStyle` of the bar's subviews: a black bar is dark even in light mode.
    var contentStyle: UIUserInterfaceStyle { barStyle == .default ? .unspecified : .dark }

    func itemsDidChange() {
        invalidateSizeAndLayout()
        manager?.viewIfLoaded?.setNeedsLayout()
    }

    /// The result of `sizeThatFits(_:)`. A bar that is given no width spans the screen.
    func size(fitting size: CGSize, height: CGFloat) -> CGSize {
        CGSize(width: size.width > 0 ? size.width : UIScreen.main.bounds.width, height: height)
    }

    /// Returns whether an image for these bar metrics is used, and warns if it is not.
    func usesBackgroundImage(_ image: UIImage?, for barMetrics: UIBarMetrics) -> Bool {
        if barMetrics != .default, image != nil {
            RuntimeLog.unsupported("A bar's background image for bar metrics other than .default")
        }
        return barMetrics == .default
    }

    func layOutBackground(
        _ view: BarBackgroundView, at position: UIBarPosition, standard: UIBarAppearance, scrollEdge: UIBarAppearance?
    ) {
        view.show(
            background(standard: standard, scrollEdge: scrollEdge), behind: self, at: position,
            isManaged: manager != nil)
        view.overrideUserInterfaceStyle = contentStyle
    }

    /// The older properties apply only while the standard appearance has the default background.
    private func background(standard: UIBarAppearance, scrollEdge: UIBarAppearance?) -> BarBackground {
        let metrics = CommonBarMetrics.table[traitCollection]
        var background = standard.background
        if isAtScrollEdge, scrollEdge != nil || metrics.isClearAtScrollEdge {
            background = scrollEdge?.background ?? .clear
        } else if background.effect === BarBackground.chrome, !background.isCustom {
            background.color = barTintColor ?? (isTranslucent ? nil : .systemBackground)
            background.shadowImage = background.shadowImage ?? shadowImage
            background.image = backgroundImage
            if backgroundImage != nil { background.effect = nil }
        }
        return background.isCustom || metrics.drawsSystemBackground ? background : .clear
    }
}
