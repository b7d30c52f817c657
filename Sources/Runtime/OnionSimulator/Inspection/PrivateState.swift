import UIKit

// What the checks may know of the runtime's private state.
extension UIViewController {
    /// The last appearance method that UIKit called, or `didDisappear` before the first.
    package var lastAppearance: RuntimeEvent.Appearance { appearance.phase.callback }

    /// Whether a `beginAppearanceTransition` still waits for its end.
    package var isInAppearanceTransition: Bool { appearance.openTransitions > 0 }
}

extension UIView {
    /// The active constraints that mention the view, wherever they are held.
    package var mentioningConstraints: [NSLayoutConstraint] { layoutItem.references.ordered }

    /// Those of the view's left, top, width and height that its constraints leave open.
    package var undeterminedAttributes: [NSLayoutConstraint.Attribute] {
        solvedEngine.undeterminedAttributes(of: layoutItem)
    }

    /// Whether it is a bar that a navigation or tab controller has placed.
    package var isManagedBar: Bool {
        let owner = nearestController
        if let navigation = owner as? UINavigationController {
            return self === navigation.navigationBar || self === navigation.toolbar
        }
        return self === (owner as? UITabBarController)?.tabBar
    }

    /// Where a bar paints its background, in its own coordinates. Nil if it paints none.
    package var barBackgroundFrame: CGRect? {
        guard let background = subviews.first(where: { $0 is any BarBackdrop }) else { return nil }
        let parts = [background] + background.subviews.prefix(1)
        let isPainted = parts.contains {
            ($0.layer.backgroundColor?.alpha ?? 0) > 0 || ($0 as? UIImageView)?.image != nil
        }
        return isPainted ? background.frame : nil
    }
}

extension UIWindow {
    /// The view controller at which the questions about the status bar start.
    package var statusBarOwner: UIViewController? { rootViewController.map(SystemChrome.owner) }
}

extension Device {
    /// What the camera takes out of the screen when the device is upright.
    package var cutoutFrame: CGRect? { ScreenCutout(self)?.frame }
}
